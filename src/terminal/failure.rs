//! Why a subcommand stops early.

use crate::notation::ReadError;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// Not a fault: the program ends quietly.
    #[error("the input has ended")]
    InputEnded,
    /// The faults are on standard error already.
    #[error("the input has faults")]
    Reported(ExitCode),
    #[error("{0}")]
    BadInput(String),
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

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::BadInput(match error {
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
