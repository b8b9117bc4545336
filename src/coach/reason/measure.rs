//! What can be counted for a quiet move, where neither it nor a reply does anything at once.

use super::continuation::Continuation;
use crate::coach::{Theme, facts};
use crate::rules::{Board, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The replies that give away neither a grid nor a free move. Fewer is better.
    SafeReplies,
    /// The opponent's live lines through the grid that they are sent to. Fewer is better.
    TargetLines,
    /// The mover's live lines through the grid played in. More is better.
    GridLines,
    /// The mover's open lines through the cell, within its grid. More is better.
    CellLines,
}

impl Measure {
    /// The most telling first.
    pub const ALL: [Self; 4] = [
        Self::TargetLines,
        Self::SafeReplies,
        Self::GridLines,
        Self::CellLines,
    ];

    /// `None` where it has no meaning.
    pub fn of(self, subject: &Continuation) -> Option<usize> {
        let (before, after, cell) = (subject.position, subject.after(), subject.cell());
        let live_lines = |position, player, grid| {
            facts::live_lines(position, player)
                .filter(|(line, _)| line.squares().contains(&grid))
                .count()
        };
        before.as_big()?;
        Some(match self {
            Self::SafeReplies => {
                facts::sent_to(after)?;
                let replies = facts::moves(after).map(|reply| after.step(reply));
                replies.filter(|&it| facts::is_safe(it)).count()
            }
            Self::TargetLines => live_lines(after, after.turn(), facts::sent_to(after)?),
            Self::GridLines => live_lines(before, before.turn(), cell.grid()),
            Self::CellLines => facts::open_lines(before, before.turn(), cell),
        })
    }

    /// Whether a move that counts `good` has the better of one that counts `bad`.
    pub fn prefers(self, good: usize, bad: usize) -> bool {
        match self {
            Self::SafeReplies | Self::TargetLines => good < bad,
            Self::GridLines | Self::CellLines => good > bad,
        }
    }

    pub fn theme(self) -> Theme {
        match self {
            Self::SafeReplies => Theme::Squeeze,
            Self::TargetLines | Self::GridLines => Theme::LineOfGrids,
            Self::CellLines => Theme::Threat,
        }
    }
}
