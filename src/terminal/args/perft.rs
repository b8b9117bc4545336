//! The options of `perft`.

use super::Input;
use clap::Args;

const EXAMPLES: &str = "\
With no TEXT it counts from the empty board.

Examples:
  ninefold perft --variant classic --depth 9
  ninefold perft --variant ultimate --depth 6 55 46";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Perft {
    #[command(flatten)]
    pub input: Input,
    /// The number of moves in each sequence
    #[arg(long, value_name = "N")]
    pub depth: u32,
}
