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
    /// A draw saved by the obvious move, which a beginner has yet to learn.
    Block,
}

/// How many of each [`Class`], in its order, make a full file.
pub const QUOTAS: [(Variant, [usize; 9]); 4] = [
    (Variant::Ultimate, [25, 25, 75, 100, 100, 125, 90, 110, 0]),
    (Variant::UltimateCount, [5, 5, 20, 25, 25, 35, 25, 20, 0]),
    (Variant::Nested, [10, 10, 30, 35, 35, 35, 25, 0, 0]),
    (Variant::Classic, [15, 6, 11, 2, 0, 0, 0, 4, 15]),
];

impl Class {
    /// `None` if the obvious move starts a long win: that teaches nothing.
    pub fn new(position: Position, goal: Goal, first: Cell, marks: usize) -> Option<Self> {
        Some(match (goal, marks) {
            (Goal::Win | Goal::WinIn(_), 1) => Self::WinInOne,
            (Goal::Win | Goal::WinIn(_), ..=5) if is_obvious(position, first) => Self::Obvious,
            (Goal::Draw, _) if is_obvious(position, first) => Self::Block,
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
