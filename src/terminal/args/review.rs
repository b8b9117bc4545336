//! The options of `review`.

use super::{Budget, Input, Threads};
use clap::Args;

const EXAMPLES: &str = "\
With no TEXT it reads one game on each line of standard input.

A move is an error if it provably lost a win or a draw, and weak if it is clearly
worse than another by estimates. A position gets up to three looks, each longer
than the last; --time-ms or --nodes sets the length of all three.

Examples:
  ninefold review --variant classic 11 12 22 33 31 21 13
  ninefold review '#variant=ultimate&moves=55-46-19'
  ninefold review --variant ultimate --json < games.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("time_ms", |arg| arg.help("Milliseconds for each look at a position")))]
#[command(mut_arg("nodes", |arg| arg.help("Nodes for each look at a position")))]
pub struct Review {
    #[command(flatten)]
    pub input: Input,
    /// Print one line of JSON for each game
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub threads: Threads,
}
