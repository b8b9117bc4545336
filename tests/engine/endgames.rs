use crate::vectors::{replay, rows};
use crate::written;
use ninefold::{Board, Cell, Engine, Explanation, Level, Limits, Outcome, Position, Verdict};
use std::ops::RangeInclusive;

pub fn endgames(open_cells: RangeInclusive<usize>) -> Vec<(Position, &'static str)> {
    let wanted = rows(include_str!("../vectors/endgames.tsv"))
        .filter(|row| open_cells.contains(&row[2].parse().unwrap()));
    let endgames: Vec<_> = wanted
        .map(|row| (*replay(row[0], row[1]).board(), row[3]))
        .collect();
    assert!(!endgames.is_empty());
    endgames
}

fn check_values(open_cells: RangeInclusive<usize>) {
    let mut engine = Engine::new();
    for (board, values) in endgames(open_cells) {
        assert_eq!(
            written(&engine.analyze(&board, Limits::NONE)),
            values,
            "{} {board}",
            board.variant()
        );
    }
}

#[test]
fn every_value_up_to_thirty_open_cells_is_exact() {
    check_values(0..=30);
}

#[test]
#[ignore = "about a minute"]
fn every_larger_value_is_exact() {
    check_values(31..=81);
}

pub fn check_line(board: &Position, Explanation { verdict, line, .. }: &Explanation) {
    let end = line
        .iter()
        .fold(*board, |board, &cell| board.play(cell).unwrap());
    let promised = match verdict {
        Verdict::Win { .. } => Outcome::Win(board.turn()),
        Verdict::Loss { .. } => Outcome::Win(board.turn().other()),
        Verdict::Draw { .. } => Outcome::Draw,
        Verdict::Estimate { .. } => return,
    };
    assert_eq!(end.outcome(), Some(promised), "{board} {verdict} {line:?}");
    let fits = |plies| {
        if verdict.is_exact() {
            line.len() == usize::from(plies)
        } else {
            line.len() <= usize::from(plies)
        }
    };
    assert!(
        verdict.plies().is_none_or(fits),
        "{board} {verdict} {line:?}"
    );
}

#[test]
fn the_line_behind_every_exact_hint_keeps_its_promise() {
    let mut engine = Engine::new();
    for (board, _) in endgames(0..=24) {
        for hint in engine.analyze(&board, Limits::NONE) {
            let explanation = engine.explain(&board, hint.cell, Limits::NONE).unwrap();
            assert_eq!(
                (explanation.verdict, explanation.line[0]),
                (hint.verdict, hint.cell)
            );
            check_line(&board, &explanation);
        }
    }
}

#[test]
fn lines_behind_bounds_and_estimates_are_legal_and_honest() {
    let mut engine = Engine::new();
    let mut bounds = 0;
    let mut estimates = 0;
    for (board, _) in endgames(27..=30) {
        let explanation = engine
            .explain(&board, board.legal_moves()[0], Limits::nodes(3000))
            .unwrap();
        check_line(&board, &explanation);
        bounds += usize::from(explanation.verdict.is_proven() && !explanation.verdict.is_exact());
        estimates += usize::from(!explanation.verdict.is_proven());
    }
    assert!(
        bounds > 0 && estimates > 0,
        "{bounds} bounds, {estimates} estimates"
    );
}

#[test]
fn best_play_counts_an_exact_hint_down_to_the_promised_end() {
    let mut engine = Engine::new();
    for (mut board, _) in endgames(0..=25) {
        let mut promised: Option<Verdict> = None;
        while board.outcome().is_none() {
            // Hints first: a few of these positions take more than the level's budget to prove.
            let hints = engine.analyze(&board, Limits::NONE);
            let cell = engine
                .choose(&board, Level::Best, 1, Limits::nodes(200_000))
                .unwrap();
            let played = hints.iter().find(|hint| hint.cell == cell).unwrap().verdict;
            assert!(
                hints
                    .iter()
                    .all(|hint| hint.verdict.compare(played).is_le()),
                "{board}: {cell}"
            );
            assert!(
                promised.is_none_or(|promised| promised == played),
                "{board}: {cell}"
            );
            promised = Some(match played {
                Verdict::Win { plies, exact } => Verdict::Loss {
                    plies: plies - 1,
                    exact,
                },
                Verdict::Loss { plies, exact } => Verdict::Win {
                    plies: plies - 1,
                    exact,
                },
                draw => draw,
            });
            board = board.play(cell).unwrap();
        }
        let left = promised.unwrap();
        let winner = [(1.0, board.turn()), (0.0, board.turn().other())]
            .into_iter()
            .find(|(score, _)| *score == left.score());
        assert_eq!(
            (left.plies().unwrap_or(0), board.outcome().unwrap().winner()),
            (0, winner.map(|(_, player)| player))
        );
    }
}

#[test]
fn proofs_are_remembered_and_best_honours_them_without_any_budget() {
    let mut engine = Engine::new();
    for (board, values) in endgames(22..=27) {
        let hints = engine.analyze(&board, Limits::NONE);
        assert_eq!(
            written(&engine.analyze(&board, Limits::nodes(2000))),
            values
        );
        let cell = engine
            .choose(&board, Level::Best, 1, Limits::nodes(1))
            .unwrap();
        let played = hints.iter().find(|hint| hint.cell == cell).unwrap().verdict;
        assert!(
            hints
                .iter()
                .all(|hint| hint.verdict.score() <= played.score()),
            "{board}: {cell}"
        );
    }
}

#[test]
fn a_short_win_is_proven_early_in_a_game() {
    // X has grids 1 and 2, and O has left grid 3 alone.
    let game = replay("nested", "11 41 12 44 13 47 14 71 15 74 16 77");
    let hints = Engine::new().analyze(game.board(), Limits::nodes(400_000));
    let centre = hints
        .iter()
        .find(|hint| hint.cell.to_string() == "28")
        .unwrap();
    assert!(
        matches!(centre.verdict, Verdict::Win { .. }),
        "{}",
        written(&hints)
    );
}

#[test]
fn a_sure_win_in_the_opening_has_a_line_to_the_end() {
    // Marking a whole diagonal first wins Nested, by answering every intrusion.
    let game = replay("nested", "22 25 55 26");
    let mut engine = Engine::new();
    let explanation = engine
        .explain(
            game.board(),
            Cell::new(7, 7).unwrap(),
            Limits::nodes(50_000),
        )
        .unwrap();
    assert!(
        matches!(explanation.verdict, Verdict::Win { .. }),
        "{}",
        explanation.verdict
    );
    check_line(game.board(), &explanation);
}
