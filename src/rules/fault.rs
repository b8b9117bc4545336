//! Why no game could have led to a position.

use super::{Player, Square, Variant};
use std::fmt;

/// One thing wrong with a [`Setup`](super::Setup).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupFault {
    /// One side has two marks or more beyond the other's.
    #[error("X has {x} marks and O has {o}, but players alternate")]
    MarkCounts {
        /// How many marks X has.
        x: usize,
        /// How many marks O has.
        o: usize,
    },
    /// The side to move, given here, is a mark ahead.
    #[error("{0} has more marks, so it cannot be {0}'s turn")]
    WrongTurn(Player),
    /// Both sides have won the game.
    #[error("both sides have a line")]
    BothHaveLines,
    /// Both sides have won this grid.
    #[error("both sides have a line in grid {}", .0.index() + 1)]
    BothHaveLinesIn(Square),
    /// No mark of the side that moved last can have ended the game.
    #[error("play went on after the game had ended")]
    PlayAfterEnd,
    /// No one mark can have made all the lines of this grid.
    #[error("play went on in grid {} after it was decided", .0.index() + 1)]
    PlayAfterEndIn(Square),
    /// A grid is said to be won, drawn or undecided, and its cells say otherwise.
    #[error("the state of grid {} contradicts its cells, which {cells}", grid.index() + 1)]
    #[non_exhaustive]
    GridState {
        /// The grid.
        grid: Square,
        /// What its cells say, in words.
        cells: &'static str,
    },
    /// The player is sent to this grid, which is decided.
    #[error("the player is sent to grid {}, which is closed", .0.index() + 1)]
    SentToClosed(Square),
    /// The player is sent to this grid, in a variant with no sending.
    #[error("the player is sent to grid {}, but {} sends nobody anywhere", .0.index() + 1, .1)]
    NoSending(Square, Variant),
    /// A Classic position has marks outside the top-left grid.
    #[error("some marks are off the 3x3 board")]
    OffBoard,
}

/// All that is wrong with a [`Setup`](super::Setup). It displays as a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImpossiblePosition(pub(super) Vec<SetupFault>);

impl ImpossiblePosition {
    /// The faults: at least one.
    pub fn faults(&self) -> &[SetupFault] {
        &self.0
    }
}

impl fmt::Display for ImpossiblePosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faults: Vec<_> = self.0.iter().map(ToString::to_string).collect();
        f.write_str(&faults.join("; "))
    }
}

impl std::error::Error for ImpossiblePosition {}
