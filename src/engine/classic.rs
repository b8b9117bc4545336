//! Classic, solved outright.

use super::board::classes::{PATTERNS, pattern_number};
use super::jobs::levels::randomness;
use crate::protocol::{Explanation, Hint, Level, Verdict};
use crate::rules::{Board, Cell, ClassicBoard, Outcome, Step};
use rand::{Rng, seq::IndexedRandom};
use std::sync::OnceLock;

/// Boards look the same to the solver whoever is to move.
fn number(board: &ClassicBoard) -> usize {
    pattern_number([board.marks(board.turn()), board.marks(board.turn().other())])
}

/// The verdict of the best move on an unfinished board.
fn value(board: &ClassicBoard) -> Verdict {
    static VALUES: [OnceLock<Verdict>; PATTERNS] = [const { OnceLock::new() }; PATTERNS];
    *VALUES[number(board)].get_or_init(|| {
        best(&hints(board)).map_or(Verdict::Draw { plies: Some(0) }, |hint| hint.verdict)
    })
}

fn best(hints: &[Hint]) -> Option<&Hint> {
    hints
        .iter()
        .rev()
        .max_by(|a, b| a.verdict.compare(b.verdict))
}

fn verdict(board: &ClassicBoard, cell: Cell) -> Verdict {
    let after = board.step(cell);
    match after.outcome() {
        Some(Outcome::Win(_)) => Verdict::Win {
            plies: 1,
            exact: true,
        },
        Some(Outcome::Draw) => Verdict::Draw { plies: Some(1) },
        None => match value(&after) {
            Verdict::Win { plies, exact } => Verdict::Loss {
                plies: plies + 1,
                exact,
            },
            Verdict::Loss { plies, exact } => Verdict::Win {
                plies: plies + 1,
                exact,
            },
            draw => Verdict::Draw {
                plies: draw.plies().map(|plies| plies + 1),
            },
        },
    }
}

pub fn hints(board: &ClassicBoard) -> Vec<Hint> {
    board
        .legal_moves()
        .into_iter()
        .map(Cell::from)
        .map(|cell| Hint::new(cell, verdict(board, cell)))
        .collect()
}

/// By rung: the plies that a level always sees, and its chances of seeing two plies and all.
const SIGHT: [(u8, f64, f64); 10] = [
    (1, 0.3, 0.0),
    (1, 0.55, 0.0),
    (1, 0.7, 0.1),
    (1, 0.85, 0.2),
    (1, 0.95, 0.35),
    (2, 1.0, 0.5),
    (2, 1.0, 0.7),
    (2, 1.0, 0.85),
    (2, 1.0, 0.95),
    (9, 1.0, 1.0),
];

/// A lower level errs as people do: it fails to look far enough ahead.
pub fn choose(board: &ClassicBoard, level: Level, seed: u64) -> Option<Cell> {
    let mut random = randomness(seed, number(board) as u64);
    let (always, two_plies, everything) = SIGHT[usize::from(level.rung()) - 1];
    let sight = match random.random::<f64>() {
        luck if luck < everything => 9,
        luck if luck < two_plies => always.max(2),
        _ => always,
    };
    let mut seen = hints(board);
    for hint in seen
        .iter_mut()
        .filter(|hint| hint.verdict.plies() > Some(sight))
    {
        hint.verdict = Verdict::Draw { plies: None };
    }
    let top = best(&seen)?.verdict;
    seen.retain(|hint| hint.verdict.compare(top).is_eq());
    seen.choose(&mut random).map(|hint| hint.cell)
}

pub fn explain(board: &ClassicBoard, cell: Cell) -> Explanation {
    let next = |(board, _): &(ClassicBoard, Cell)| {
        best(&hints(board)).map(|hint| (board.step(hint.cell), hint.cell))
    };
    let line = std::iter::successors(Some((board.step(cell), cell)), next)
        .map(|(_, cell)| cell)
        .collect();
    Explanation {
        verdict: verdict(board, cell),
        line,
    }
}
