//! Every reason is true of the board, and most errors get one.

use super::{cell, played_games, reviewed, shipped_puzzles, truths, vectors::replay};
use ninefold::coach::{Assessment, Drawing, Finding, Judgement, Kind, Lines, Reason};
use ninefold::{Board, Cell, Engine, Limits, Player, Position, Square};

#[track_caller]
fn check(reason: &Reason, position: Position, line: &[Cell], rival: &[Cell]) {
    let truths = truths::sentences(position, line, rival);
    let is_true = reason.kind == Kind::Line || truths.contains(&reason.sentence);
    assert!(is_true, "{reason:?}\n{position}\n{line:?}\n{truths:#?}");
    let marks = &reason.drawing.marks;
    let turns = [position.turn(), position.turn().other()]
        .into_iter()
        .cycle();
    assert!(
        !marks.is_empty()
            && line
                .iter()
                .copied()
                .zip(turns)
                .take(marks.len())
                .eq(marks.iter().copied())
    );
    assert!(
        reason
            .drawing
            .cells
            .iter()
            .all(|&it| !position.is_occupied(it))
    );
    assert!(
        reason
            .drawing
            .sends
            .iter()
            .all(|(from, to)| from.square() == *to)
    );
}

/// Checks what is said of a mistake and of the better move, and gives the first.
#[track_caller]
fn explained(
    engine: &mut Engine,
    position: Position,
    assessment: &Assessment,
    limits: Limits,
) -> Reason {
    let hints = [assessment.played(), assessment.better().unwrap()];
    let [played, better] = hints.map(|it| engine.explain(&position, it.cell, limits).unwrap().line);
    let lines = Lines {
        played: &played,
        better: &better,
    };
    let against = Reason::for_mistake(position, assessment, lines, None).unwrap();
    check(&against, position, &played, &better);
    let in_favour = Reason::for_better(position, assessment, lines, None).unwrap();
    check(&in_favour, position, &better, &played);
    against
}

/// The mistakes in every `step`th game.
fn mistakes(step: usize, limits: Option<Limits>) -> Vec<(Judgement, Reason)> {
    let mut mistakes = Vec::new();
    for game in played_games().step_by(step) {
        let mut engine = Engine::new();
        for Finding {
            position,
            assessment,
            ..
        } in reviewed(&mut engine, &game, limits).findings()
        {
            let reason = explained(
                &mut engine,
                position,
                &assessment,
                limits.unwrap_or(Limits::NONE),
            );
            mistakes.push((assessment.judgement(), reason));
        }
    }
    mistakes
}

#[test]
fn the_reasons_of_quick_reviews_are_true() {
    let mistakes = mistakes(9, Some(Limits::nodes(10_000)));
    assert!(mistakes.iter().filter(|it| it.1.kind != Kind::Line).count() >= 10);
}

#[test]
#[ignore = "reviews 60 games in full"]
fn four_errors_in_five_get_a_true_reason() {
    let mut errors = mistakes(1, None);
    errors.retain(|it| it.0 == Judgement::Error);
    let all = errors.len();
    errors.retain(|it| it.1.kind != Kind::Line);
    let with_reason = errors.len();
    let of_a_line = ["With best play", "missed a way", "missed a win"];
    errors.retain(|it| !of_a_line.iter().any(|words| it.1.sentence.contains(words)));
    let at_once = errors.len();
    println!("{all} proven errors, {with_reason} with a reason, {at_once} seen within two marks");
    assert!(all >= 20 && 100 * with_reason >= 80 * all);
}

#[test]
fn every_move_of_a_puzzle_gets_a_true_reason() {
    let (mut engine, mut kinds) = (Engine::new(), Vec::new());
    for position in shipped_puzzles().iter().step_by(17).map(|it| it.position()) {
        let hints = engine.analyze(&position, Limits::NONE);
        for hint in hints.iter().take(9) {
            let explanation = engine.explain(&position, hint.cell, Limits::NONE).unwrap();
            let why = Reason::for_line(position, &explanation, None).unwrap();
            check(&why, position, &explanation.line, &[]);
            let assessment = Assessment::new(position, hint.cell, &hints).unwrap();
            if assessment.judgement().is_mistake() {
                kinds.push(explained(&mut engine, position, &assessment, Limits::NONE).kind);
            }
        }
    }
    kinds.sort();
    kinds.dedup();
    assert!(kinds.len() >= 9, "{kinds:?}");
}

fn reason(variant: &str, moves: &str, played: &str, you: Option<Player>) -> Reason {
    let (mut engine, position) = (Engine::new(), *replay(variant, moves).board());
    let hints = engine.analyze(&position, Limits::NONE);
    let assessment = Assessment::new(position, cell(played), &hints).unwrap();
    let line = engine
        .explain(&position, cell(played), Limits::NONE)
        .unwrap()
        .line;
    Reason::for_mistake(
        position,
        &assessment,
        Lines {
            played: &line,
            better: &[],
        },
        you,
    )
    .unwrap()
}

#[test]
fn a_missed_block_is_named_and_drawn() {
    let reason = reason("classic", "11 22 12", "33", Some(Player::O));
    assert_eq!(
        reason.sentence,
        "X can answer at the top-right cell and win the game."
    );
    assert_eq!(reason.kind, Kind::Block);
    let marks = vec![(cell("33"), Player::O), (cell("13"), Player::X)];
    assert_eq!(
        reason.drawing,
        Drawing {
            marks,
            ..Drawing::default()
        }
    );
}

#[test]
fn a_missed_win_does_not_give_the_cell_away() {
    let reason = reason("classic", "11 21 12 22", "33", Some(Player::X));
    assert_eq!(reason.sentence, "You missed a chance to win the game.");
    assert_eq!(reason.drawing.marks, [(cell("33"), Player::X)]);
    assert_eq!(
        (reason.drawing.cells, reason.drawing.grids),
        (vec![], Vec::<Square>::new())
    );
}

#[test]
fn the_check_refuses_what_is_not_so() {
    let position = *replay("ultimate", "55").board();
    let truths = truths::sentences(position, &[cell("46"), cell("19")], &[cell("44")]);
    let safe = "At the top-right of the centre grid, O sends X to the top-right grid, which one mark cannot take.";
    assert_eq!(truths, [safe]);
}
