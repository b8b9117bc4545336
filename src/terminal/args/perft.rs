//! The options of `perft`.

use super::joined;
use clap::Args;
use std::ffi::OsString;

const EXAMPLES: &str = "\
Examples:
  ninefold perft --variant classic --depth 9
  ninefold perft --variant ultimate --depth 6 55 46";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Perft {
    /// A list of moves, a position or a link [default: the empty board]
    #[arg(value_name = "TEXT")]
    text: Vec<OsString>,
    /// The number of moves in each sequence
    #[arg(long, value_name = "N")]
    pub depth: u32,
}

impl Perft {
    pub fn text(&self) -> Vec<u8> {
        joined(&self.text)
    }
}
