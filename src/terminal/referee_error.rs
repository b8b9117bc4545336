//! What is wrong with the input that a referee gives to `bot`.

use crate::notation::Excerpt;
use crate::rules::{IllegalMove, Variant};

/// Rows and columns are in the referee's own numbers.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RefereeError {
    #[error("the line is too long")]
    TooLong,
    #[error("expected {meaning}, not {found}")]
    Unexpected {
        meaning: &'static str,
        found: Excerpt,
    },
    #[error("-1 -1 opens a game, but this one has begun")]
    AlreadyBegun,
    #[error("there must be 1 to {most} moves, not {count}")]
    MoveCount { count: i64, most: usize },
    #[error("{row} {column} is off the board: use 0 to {last}")]
    OffBoard { row: i64, column: i64, last: usize },
    #[error("{row} {column} is illegal in {variant}: {rule}")]
    Illegal {
        row: i64,
        column: i64,
        variant: Variant,
        rule: IllegalMove,
    },
    #[error("no listed move is legal in {0}")]
    NoLegalMove(Variant),
    #[error("{0}; for the 3x3 board, use --variant classic")]
    SeemsClassic(Box<Self>),
}
