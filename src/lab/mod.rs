//! The workshop behind the engine: self-play, training, matches and benchmarks.

/// `println!`, except that it does not panic when the reader has gone.
macro_rules! say {
    ($($part:tt)*) => {
        $crate::lab::support::say_line(format_args!($($part)*))
    };
}

mod adam;
mod book;
mod calibration;
mod ladder;
mod matches;
mod nested;
mod outside;
mod proofs;
mod puzzles;
mod speed;
mod statistics;
mod support;
mod training;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(name = "lab", about = "Self-play, training, matches and benchmarks")]
enum Command {
    /// Train a net from nothing, by rounds of self-play and training
    Retrain(training::Retrain),
    /// Add self-play games to a file
    Selfplay(training::SelfPlay),
    /// Train a net on files of games
    Train(training::Train),
    /// Fit the search's constants by self-play, or measure a change to them
    Tune(training::Tune),
    /// Fit the chances of a win, a draw and a loss to games, or check them on others
    #[command(subcommand)]
    Calibrate(calibration::Calibrate),
    /// Grow the opening book
    Book(book::MakeBook),
    /// Play two engines against each other
    Match(matches::Match),
    /// Time fixed work of the search or the solver
    Bench(speed::Bench),
    /// Time the counting of move sequences
    Perft(speed::Perft),
    /// Give every move its exact value, checked against a file's values or timed beside another solver
    Solve(proofs::Solve),
    /// Tabulate how much the hints prove at the turns of played games
    Reach(proofs::Reach),
    /// Play each level against the one below, and work out the ratings
    Ladder(ladder::Ladder),
    /// Mine puzzles from the engine's own games, or prove a file of them
    #[command(subcommand)]
    Puzzles(puzzles::Puzzles),
    /// Write and check the proof that solves Nested, or remake its solver's net and table
    #[command(subcommand)]
    Nested(nested::Nested),
}

/// Runs the command on the command line.
///
/// # Errors
/// Whatever stopped it, with its cause.
pub fn run() -> Result<()> {
    match Command::parse() {
        Command::Retrain(command) => command.run(),
        Command::Train(command) => command.run(),
        Command::Selfplay(command) => command.run(),
        Command::Tune(command) => command.run(),
        Command::Calibrate(command) => command.run(),
        Command::Book(command) => command.run(),
        Command::Match(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Perft(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Reach(command) => command.run(),
        Command::Ladder(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Nested(command) => command.run(),
    }
}
