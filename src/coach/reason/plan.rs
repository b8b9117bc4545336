//! How a proven line is won.

use super::ideas::Idea;
use crate::coach::{Theme, facts};
use crate::rules::{Board, Line, Player, Position, Square, Step, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// The move after this many others does this: a double threat, a trap or a sacrifice.
    Tactic(usize, Idea),
    /// The winner takes this grid, of the line that wins.
    Grid(Square, Line),
    /// Under the count rule, the winner takes this grid, and ends with so many against so many.
    Count(Square, usize, usize),
    Ending(Ending),
}

impl Plan {
    pub fn theme(self) -> Theme {
        match self {
            Self::Tactic(_, idea) => idea.theme(),
            Self::Grid(..) => Theme::LineOfGrids,
            Self::Count(..) => Theme::GridCount,
            Self::Ending(ending) => ending.theme(),
        }
    }
}

/// How a game ends, where a line of grids is not the whole story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Under Nested the loser comes to a turn with no grid under threat, and every move gives one away.
    NoSafeMove,
    /// Under Nested the winner makes the last move.
    LastMove,
    /// Under the count rule: the winner's grids, and the loser's.
    Count(usize, usize),
}

impl Ending {
    /// `None` unless `winner` has won on the last of the line's `boards`.
    pub fn of(boards: &[Position], winner: Player) -> Option<Self> {
        let end = *boards.last()?;
        end.outcome()?.winner().filter(|&it| it == winner)?;
        let by_line = !end.winning_lines().is_empty();
        let is_stuck = |&board: &Position| {
            let calm = Square::ALL
                .into_iter()
                .all(|grid| facts::takers(board, winner, grid).is_empty());
            let mut choices = facts::moves(board).map(|cell| board.step(cell));
            board.turn() != winner
                && board.outcome().is_none()
                && calm
                && choices.all(facts::can_take)
        };
        let count = |player| facts::held(end, player).len();
        match end.variant() {
            Variant::Nested if boards.iter().any(is_stuck) => Some(Self::NoSafeMove),
            Variant::Nested if !by_line => Some(Self::LastMove),
            Variant::UltimateCount if !by_line => {
                Some(Self::Count(count(winner), count(winner.other())))
            }
            _ => None,
        }
    }

    pub fn theme(self) -> Theme {
        match self {
            Self::NoSafeMove | Self::LastMove => Theme::SafeMoves,
            Self::Count(..) => Theme::GridCount,
        }
    }
}
