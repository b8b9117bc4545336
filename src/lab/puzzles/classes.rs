//! The sorts of puzzle that are counted apart, so that a file has some of each.

use crate::coach::{Goal, Puzzle, is_obvious};
use crate::rules::{Cell, Position, Variant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    WinInOne,
    /// A win in up to five marks whose first move is the obvious one.
    Obvious,
    WinInThree,
    WinInFive,
    WinInSeven,
    WinInTwelve,
    LongerWin,
    Draw,
}

/// How many of each [`Class`], in its order, make a full file.
pub const QUOTAS: [(Variant, [usize; 8]); 4] = [
    (Variant::Ultimate, [25, 25, 75, 100, 100, 125, 90, 110]),
    (Variant::UltimateCount, [5, 5, 20, 25, 25, 35, 25, 20]),
    (Variant::Nested, [10, 10, 30, 35, 35, 35, 25, 0]),
    (Variant::Classic, [5, 3, 8, 2, 0, 0, 0, 4]),
];

impl Class {
    /// `None` if the obvious move starts anything but a short win: that teaches nothing.
    pub fn new(position: Position, goal: Goal, first: Cell, marks: usize) -> Option<Self> {
        Some(match (goal, marks) {
            (Goal::Win | Goal::WinIn(_), 1) => Self::WinInOne,
            (Goal::Win | Goal::WinIn(_), ..=5) if is_obvious(position, first) => Self::Obvious,
            _ if is_obvious(position, first) => return None,
            (Goal::Draw, _) => Self::Draw,
            (_, ..=3) => Self::WinInThree,
            (_, ..=5) => Self::WinInFive,
            (_, ..=7) => Self::WinInSeven,
            (_, ..=12) => Self::WinInTwelve,
            _ => Self::LongerWin,
        })
    }

    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle { goal, solution, .. } = puzzle;
        Self::new(puzzle.position(), *goal, solution[0], solution.len())
    }
}
