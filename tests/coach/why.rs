//! Why?, and Classic's traps.

use super::{cell, vectors, vectors::replay};
use ninefold::coach::{Trap, Why};
use ninefold::{Board, Cell, Chances, Engine, Hint, Limits, Player, Position, Verdict};

fn classic(moves: &str, asked: &str) -> Why {
    let (mut engine, position) = (Engine::new(), *replay("classic", moves).board());
    let hints = engine.analyze(&position, Limits::NONE);
    let line = engine
        .explain(&position, cell(asked), Limits::NONE)
        .unwrap()
        .line;
    Why::new(position, &hints, cell(asked), &line).unwrap()
}

/// An Ultimate position in which the cells `given` have these percentages, and the rest 50.
fn estimated(moves: &str, given: &[(&str, u16)]) -> (Position, Vec<Hint>) {
    let position = *replay("ultimate", moves).board();
    let hint = |legal: Cell| {
        let percent = given
            .iter()
            .find(|it| cell(it.0) == legal)
            .map_or(50, |it| it.1);
        Hint::new(
            legal,
            Verdict::Estimate {
                permille: 10 * percent,
            },
        )
    };
    (
        position,
        position.legal_moves().into_iter().map(hint).collect(),
    )
}

fn answer(moves: &str, given: &[(&str, u16)], asked: &str) -> String {
    let (position, hints) = estimated(moves, given);
    let why = Why::new(position, &hints, cell(asked), &[]).unwrap();
    assert!(hints.contains(&why.hint));
    why.sentence(Some(position.turn()))
}

#[test]
fn a_move_that_trails_is_told_from_the_best() {
    assert_eq!(
        answer("55 44", &[("11", 60)], "22"),
        "This move lets O threaten to take the centre grid. The best move does not allow that."
    );
    assert_eq!(
        answer("55 44 11 22", &[("46", 70)], "66"),
        "The best move threatens to take the centre grid. This one does not."
    );
}

#[test]
fn where_no_fact_tells_two_moves_apart_it_says_so_with_the_figures_on_show() {
    assert_eq!(
        answer("55", &[("44", 57)], "66"),
        "This gives up about 7 points against the best move. The reason lies deeper than the next few marks."
    );
}

#[test]
fn near_equals_are_called_so() {
    let given = [("44", 57), ("66", 55)];
    assert!(answer("55", &given, "44").starts_with("This is the best move."));
    assert!(answer("55", &given, "66").starts_with("This is about as good as the best move."));
    let tied = [("44", 57), ("66", 57)];
    assert!(answer("55", &tied, "66").starts_with("This is one of the best moves."));
    assert_eq!(
        answer("55", &[("44", 52)], "66"),
        "All moves here are about equal."
    );
}

#[test]
fn a_list_of_moves_gets_the_gist_of_each() {
    let (position, hints) = estimated("55 44 11 22", &[("46", 70), ("64", 68)]);
    let gist = |name| {
        Why::new(position, &hints, cell(name), &[])
            .unwrap()
            .comparison(None)
    };
    assert_eq!(
        ["46", "64", "66"].map(gist),
        [
            "This move threatens to take the centre grid.",
            "About as good.",
            "The best move threatens to take the centre grid."
        ]
    );
}

#[test]
fn an_estimates_line_does_not_change_the_answer() {
    let (position, hints) = estimated("55 44", &[("11", 60)]);
    let why = |line: &[Cell]| Why::new(position, &hints, cell("22"), line);
    assert_eq!(why(&[cell("22"), cell("66")]), why(&[]));
}

#[test]
fn half_a_proof_is_said_in_words() {
    let (position, mut hints) = estimated("55", &[]);
    let mut said = |win, draw, loss, you| {
        hints[0].chances = Chances { win, draw, loss };
        Why::new(position, &hints, hints[0].cell, &[])
            .unwrap()
            .sentence(you)
    };
    assert!(
        said(20, 980, 0, Some(Player::O)).ends_with("With best play you cannot lose after it.")
    );
    assert!(said(0, 980, 20, None).ends_with("Against best play O cannot win after it."));
    assert!(!said(1, 998, 1, None).contains("cannot"));
}

#[test]
fn proven_moves_are_compared_by_outcome_and_then_by_distance() {
    for (moves, asked, expected) in [
        (
            "11",
            "12",
            "This move leads to a forced win for X, by a threat to win in two places at once. The best move holds the draw.",
        ),
        (
            "11 21 12 33",
            "22",
            "This wins, but another move wins sooner. The best move wins the game. This one does not.",
        ),
        (
            "11 12 22",
            "13",
            "This loses, and another move holds out longer. This move lets X win the game at the bottom-right cell. The best move does not allow that.",
        ),
        ("22 11 33 13 12 32 21 23", "31", "This is the only move."),
    ] {
        assert_eq!(classic(moves, asked).sentence(None), expected);
    }
}

#[test]
fn a_corner_opening_leaves_the_most_ways_to_go_wrong() {
    let best = Trap::best(*replay("classic", "").board());
    let cells: Vec<_> = best.iter().map(|it| it.cell).collect();
    assert_eq!(cells, ["11", "13", "31", "33"].map(cell));
    assert_eq!(
        classic("", "11").sentence(Some(Player::X)),
        "Every move here draws. It leaves O with 7 ways to go wrong, out of 8. No move as good leaves more."
    );
    let centre = classic("", "22");
    assert!(
        centre
            .sentence(None)
            .ends_with("4 ways to go wrong, out of 8. Another move as good leaves 7.")
    );
    assert_eq!(centre.drawing().cells, ["12", "21", "23", "32"].map(cell));
    assert_eq!(Trap::all(*replay("ultimate", "55").board()), []);
}

#[test]
fn every_classic_trap_agrees_with_the_engine() {
    let mut engine = Engine::new();
    let mut best_moves = |position: Position| {
        let hints = engine.analyze(&position, Limits::NONE);
        let verdicts = hints.iter().map(|it| it.verdict);
        let best = verdicts.max_by(|a, b| a.compare(*b));
        let score = best.map_or(0.0, Verdict::score);
        let cells = |test: &dyn Fn(Verdict) -> bool| -> Vec<_> {
            let passing = hints.iter().filter(|it| test(it.verdict));
            passing.map(|it| it.cell).collect()
        };
        let right = cells(&|it| Some(it) == best);
        (score, right, cells(&|it| it.score() < score))
    };
    let mut waiting = vec![*vectors::replay("classic", "").board()];
    let mut seen = std::collections::HashSet::new();
    while let Some(position) = waiting.pop() {
        let next = super::board::choices(position);
        waiting.extend(
            next.into_iter()
                .filter(|it| it.outcome().is_none() && seen.insert(*it)),
        );
        let (best, right, _) = best_moves(position);
        let trap = |cell| {
            let after = position.play(cell).unwrap();
            Trap {
                cell,
                wrong_replies: best_moves(after).2,
                replies: after.legal_moves().len(),
            }
        };
        let expected: Vec<_> = right.into_iter().filter(|_| best < 1.0).map(trap).collect();
        assert_eq!(Trap::all(position), expected, "{position}");
    }
    assert_eq!(seen.len(), 4519);
}
