//! Why text is refused.

use super::fault::{Excerpt, Fault, PictureFault};
use crate::rules::{IllegalMove, ImpossiblePosition, Setup};

/// The most bytes that one game or position may take.
pub(crate) const LIMIT: usize = 64 * 1024;

/// Why text gives no game. Each message names the cause and, where there is one, the place.
///
/// ```
/// use ninefold::Game;
/// let error = "#variant=nested&moves=55-55".parse::<Game>().unwrap_err();
/// assert_eq!(error.to_string(), "move 2, 55: that cell is taken");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text is over 64 KiB.
    #[error("the text is too long: one game or position may take 64 KiB")]
    TooLong,
    /// The text fits several variants, and the reader was given none of them.
    #[error("the text does not say which variant it is")]
    VariantNeeded,
    /// The text is in no known notation, or contradicts what the reader was told.
    #[error(transparent)]
    Unreadable(#[from] Fault),
    /// No game could have led to the position.
    #[error("impossible position: {0}")]
    Impossible(#[from] ImpossiblePosition),
    /// The rules forbid one of the moves.
    #[error("move {number}, {text}: {reason}{}", if *legal_from_zero { FROM_ZERO } else { "" })]
    #[non_exhaustive]
    IllegalMove {
        /// Its place in the list, from 1.
        number: usize,
        /// The move as it was written.
        text: String,
        /// The rule that it breaks.
        reason: IllegalMove,
        /// Whether the game would be legal with [`Reader::zero_based`](super::Reader::zero_based).
        legal_from_zero: bool,
    },
    /// A drawn 9x9 board is not yet a position: it lacks the turn or the grid to play in, or is impossible.
    #[error("{cause}")]
    #[non_exhaustive]
    Picture {
        /// What the picture shows, with a guess for the rest.
        setup: Box<Setup>,
        /// What it lacks.
        cause: PictureFault,
    },
    /// One of several games is faulty.
    #[error("game {number}: {cause}")]
    InGame {
        /// Its place in the text, from 1.
        number: usize,
        /// What is wrong with it.
        cause: Box<ReadError>,
    },
}

const FROM_ZERO: &str = ", but the game is legal if rows and columns count from 0";

pub(super) fn unreadable<T>(fault: Fault) -> Result<T, ReadError> {
    Err(fault.into())
}

pub(super) fn unknown_form<T>(text: &str) -> Result<T, ReadError> {
    unreadable(Fault::UnknownForm(Excerpt::of(text.trim())))
}
