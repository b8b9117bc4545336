//! Why a subcommand stops early.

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
    #[error("{0}")]
    BadInput(String),
    /// The command line asks for what cannot be.
    #[error("{0}")]
    Usage(&'static str),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    /// The same fault, with its place in the input.
    pub fn on_line(self, number: usize) -> Self {
        Self::BadInput(format!("line {number}: {self}"))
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
            other => Self::BadInput(other.to_string()),
        }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let cause = match &error {
            ReadError::InGame { cause, .. } => cause,
            cause => cause,
        };
        Self::BadInput(match cause {
            ReadError::VariantNeeded => {
                format!("{error}: add --variant classic, nested, ultimate or ultimate-count")
            }
            ReadError::IllegalMove {
                legal_from_zero: true,
                ..
            } => format!("{error}: add --zero-based"),
            _ => error.to_string(),
        })
    }
}
