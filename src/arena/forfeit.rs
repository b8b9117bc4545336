//! How a contestant fails to play.

use super::program::Silence;
use crate::notation::Excerpt;
use crate::rules::{Cell, IllegalMove};
use std::io;

/// Why a contestant loses a game unfinished, in words that follow its name.
#[derive(Debug, thiserror::Error)]
pub enum Forfeit {
    #[error("could not be started: {0}")]
    NotStarted(io::Error),
    #[error(transparent)]
    Silent(#[from] Silence),
    #[error(
        "{0}; it seems not to flush its output, or not to end its line, \
         since it answered once its input was closed"
    )]
    Unflushed(Silence),
    #[error("answered {0}, which is not a row and a column")]
    NotAMove(Excerpt),
    /// In the program's own numbers, which its author will look for.
    #[error("played an illegal move, \"{row} {column}\": {rule}")]
    IllegalAnswer {
        row: i64,
        column: i64,
        rule: IllegalMove,
    },
    #[error("played an illegal move, {cell}: {rule}")]
    IllegalMove { cell: Cell, rule: IllegalMove },
    #[error("found no move")]
    NoMove,
}
