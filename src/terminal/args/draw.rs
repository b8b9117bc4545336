//! The options of `draw`.

use super::{Budget, Input, Threads};
use clap::Args;

const EXAMPLES: &str = "\
With no TEXT it reads standard input, and prints a line of SVG for each position.

Examples:
  ninefold draw x...o.... > board.svg
  ninefold draw --variant ultimate --hints 55 46 19 > hints.svg";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Draw {
    #[command(flatten)]
    pub input: Input,
    /// Write the value of every legal move on its cell
    #[arg(long)]
    pub hints: bool,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub threads: Threads,
}
