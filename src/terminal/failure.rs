//! Why a subcommand stops early.

use super::referee_error::RefereeError;
use crate::arena::ArenaError;
use crate::notation::ReadError;
use std::io::{self, Write};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Not a fault: the program ends quietly.
    #[error("the input has ended")]
    InputEnded,
    /// All that there is to say has been printed. This is the exit status.
    #[error("it stopped early")]
    Reported(u8),
    #[error("give a game or position, or --variant for the empty board")]
    NoGame,
    #[error("{0}{advice}", advice = advice(.0))]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Referee(#[from] RefereeError),
    #[error("line {number}: {cause}")]
    OnLine { number: usize, cause: Box<Self> },
    #[error("{player} has no rating, as it forfeits every game: it {forfeit}")]
    Unrated { player: String, forfeit: String },
    #[error(transparent)]
    Arena(ArenaError),
    /// The command line asks for what cannot be.
    #[error("{0}")]
    Usage(&'static str),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    /// The same fault, with its place in the input.
    pub fn on_line(self, number: usize) -> Self {
        let cause = Box::new(self);
        Self::OnLine { number, cause }
    }

    pub fn report(&self, errors: &mut dyn Write) {
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(errors, "error: {self}");
    }
}

impl From<ArenaError> for Failure {
    fn from(error: ArenaError) -> Self {
        match error {
            ArenaError::Io(error) => Self::Io(error),
            other => Self::Arena(other),
        }
    }
}

/// The option that would let the text be read.
fn advice(error: &ReadError) -> &'static str {
    match error {
        ReadError::InGame { cause, .. } => advice(cause),
        ReadError::VariantNeeded => ": add --variant classic, nested, ultimate or ultimate-count",
        ReadError::IllegalMove {
            legal_from_zero: true,
            ..
        } => ": add --zero-based",
        _ => "",
    }
}
