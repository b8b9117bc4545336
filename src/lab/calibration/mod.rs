//! Making the chances mean what they say: estimates are set against games played on from them.

mod check;
mod fit;
mod play;
mod trial;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Calibrate {
    /// Analyse fresh positions, play games on from their estimated moves, and add them to a file of trials
    Play(play::Play),
    /// Print the factors that fit some trials best
    Fit(fit::Fit),
    /// Set the built-in chances against trials that they were not fitted to
    Check(check::Check),
}

impl Calibrate {
    pub fn run(&self) -> Result<()> {
        match self {
            Self::Play(command) => command.run(),
            Self::Fit(command) => command.run(),
            Self::Check(command) => command.run(),
        }
    }
}
