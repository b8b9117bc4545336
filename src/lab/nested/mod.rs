//! The commands behind the solution of Nested.

mod checker;
mod first_moves;
mod games;
mod model;
mod proof;
mod proving;
mod selfplay;
mod table;
#[cfg(test)]
mod tests;
mod train;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Nested {
    /// Write out the proof that every first move wins
    Prove(proving::Prove),
    /// Verify a written proof, using none of the solver
    Check(proving::Check),
    /// Train the ordering net from nothing
    Train(train::Train),
    /// Make the opening table
    Table(table::MakeTable),
    /// Let the best level move first against the lower levels and random play
    Games(games::Games),
}

impl Nested {
    pub fn run(&self) -> Result<()> {
        match self {
            Self::Prove(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Train(command) => command.run(),
            Self::Table(command) => command.run(),
            Self::Games(command) => command.run(),
        }
    }
}
