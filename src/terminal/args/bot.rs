//! The options of `bot`.

use super::Budget;
use crate::protocol::Level;
use clap::{Args, value_parser};

const EXAMPLES: &str = "\
Each turn it reads the opponent's `row col` (from 0; `-1 -1` if it opens), a count,
and that many allowed `row col`, each on a line. It answers with one of those.

Examples:
  ninefold bot
  ninefold bot --variant ultimate --level medium --seed 7
  printf '%s\\n' '-1 -1' 2 '4 4' '0 0' | ninefold bot --time-ms 20";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("time_ms", |arg| arg.help("Milliseconds for each move [default: 90]")))]
pub struct Bot {
    /// How well it plays: easy, medium, hard, best, or 1 to 10
    #[arg(long, default_value = "best")]
    pub level: Level,
    /// Makes it play the same way each time, given --nodes
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Threads to think on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    pub threads: u16,
    #[command(flatten)]
    pub budget: Budget,
}
