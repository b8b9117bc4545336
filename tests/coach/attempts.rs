//! Playing the shipped puzzles: every right answer is accepted, and every wrong one refuted.

use super::{cell, shipped_puzzles, vectors::replay};
use ninefold::coach::{Attempt, Goal, Progress};
use ninefold::{Board, Cell, Engine, Limits, Outcome, Verdict};

fn tried(engine: &mut Engine, attempt: &Attempt, cell: Cell) -> Attempt {
    let mut attempt = attempt.clone();
    attempt.play(cell).unwrap();
    while let Some(question) = attempt.question() {
        attempt.answer(
            question.position,
            &engine.analyze(&question.position, question.limits),
        );
    }
    attempt
}

fn meets(goal: Goal, verdict: Verdict) -> bool {
    match goal {
        Goal::Draw => verdict.score() >= 0.5,
        Goal::Win => verdict.score() == 1.0,
        Goal::WinIn(most) => verdict.score() == 1.0 && verdict.plies() <= Some(most),
    }
}

/// Tries every move at every turn, and goes on by the slowest that is right if `dawdles`.
/// Gives the number of right moves beside the solution's.
fn try_every_move(engine: &mut Engine, mut attempt: Attempt, dawdles: bool) -> usize {
    let (player, mut others) = (attempt.start().turn(), 0);
    while *attempt.progress() != Progress::Solved {
        let position = attempt.position();
        let mut right = Vec::new();
        for hint in engine.analyze(&position, Limits::NONE) {
            let next = tried(engine, &attempt, hint.cell);
            let after = position.play(hint.cell).unwrap();
            let replies = engine.analyze(&after, Limits::NONE);
            let best = replies
                .iter()
                .map(|it| it.verdict)
                .max_by(|a, b| a.compare(*b));
            let worth = |reply: Cell| replies.iter().find(|it| it.cell == reply).unwrap().verdict;
            if meets(attempt.goal(), hint.verdict) {
                assert!(matches!(
                    next.progress(),
                    Progress::Playing | Progress::Solved
                ));
                let added = &next.played()[attempt.played().len()..];
                assert_eq!(added[0], hint.cell);
                assert!(added.get(1).is_none_or(|&reply| Some(worth(reply)) == best));
                right.push((hint.verdict.plies(), next));
            } else {
                let Progress::Refuted(verdict, reason) = next.progress() else {
                    panic!("{} is not refuted: {next:?}", hint.cell);
                };
                let marks = &reason.drawing.marks;
                assert_eq!(
                    (verdict.score(), marks[0].0),
                    (hint.verdict.score(), hint.cell)
                );
                assert_eq!(
                    marks.get(1).map(|it| worth(it.0).score()),
                    best.map(Verdict::score)
                );
                assert_eq!(next.played(), attempt.played());
            }
        }
        assert!(!attempt.played().is_empty() || right.len() == 1);
        others += right.len() - 1;
        let solution = attempt.solution().to_vec();
        let preference = |(plies, next): &(Option<u8>, Attempt)| match dawdles {
            true => plies.unwrap_or(0),
            false => solution.starts_with(next.played()).into(),
        };
        attempt = right.into_iter().max_by_key(preference).unwrap().1;
    }
    let is_won = attempt.position().outcome() == Some(Outcome::Win(player));
    assert!(is_won || attempt.goal() == Goal::Draw);
    others
}

fn try_puzzles(step: usize) {
    let (mut engine, mut others) = (Engine::new(), 0);
    for puzzle in shipped_puzzles().iter().step_by(step) {
        for dawdles in [false, true] {
            let attempt = Attempt::new(puzzle.position(), puzzle.goal, &puzzle.solution);
            others += try_every_move(&mut engine, attempt, dawdles);
        }
    }
    assert!(others > 0, "no attempt left the solution");
}

#[test]
fn right_moves_are_accepted_and_wrong_ones_refuted_in_a_sample() {
    try_puzzles(19);
}

#[test]
#[ignore = "tries every move of every puzzle"]
fn right_moves_are_accepted_and_wrong_ones_refuted() {
    try_puzzles(1);
}

fn classic(moves: &str, goal: Goal, solution: &str) -> Attempt {
    let solution: Vec<_> = solution.split(' ').map(cell).collect();
    Attempt::new(*replay("classic", moves).board(), goal, &solution)
}

#[test]
fn a_win_that_is_too_slow_is_said_to_be() {
    let attempt = classic("11 21 12 33", Goal::WinIn(1), "13");
    let slow = tried(&mut Engine::new(), &attempt, cell("22"));
    let Progress::Refuted(_, reason) = slow.progress() else {
        panic!("{slow:?}");
    };
    assert!(
        reason
            .sentence(None)
            .ends_with("and your win takes 3 marks, not 1.")
    );
}

#[test]
fn revealing_goes_back_to_the_solution() {
    let attempt = classic("11 21 12 33", Goal::Win, "13");
    let mut astray = tried(&mut Engine::new(), &attempt, cell("22"));
    assert_eq!(
        (astray.played().len(), astray.progress()),
        (2, &Progress::Playing)
    );
    assert_eq!(astray.reveal(), Some(cell("13")));
    assert_eq!(astray, attempt);
}
