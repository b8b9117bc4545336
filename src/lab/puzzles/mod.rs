//! Mining puzzles from the engine's own games, and proving them again.

mod classes;
mod difficulty;
mod file;
mod finding;
mod lines;
mod mining;
mod proving;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Puzzles {
    /// Add puzzles to a file until it is full, and label them all
    Mine(mining::Mine),
    /// Prove every puzzle of a file
    Verify(proving::Verify),
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Mine(command) => command.run(),
            Self::Verify(command) => command.run(),
        }
    }
}
