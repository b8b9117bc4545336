//! The options of `analyze`.

use super::{Budget, Input, Threads};
use clap::Args;

const EXAMPLES: &str = "\
With no TEXT it reads one on each line of standard input.

Hints (N counts the marks to the end of the game, the hinted move included):
  W7, L12      a proven win or loss in exactly N
  W≤9, L≤14    a proven win or loss within N
  D6, D        a proven draw
  62%          not proven: the expected score, a draw counting half

Examples:
  ninefold analyze x...o....
  ninefold analyze --lines x...o...x
  ninefold analyze --variant nested --time-ms 5000 55 14 41
  ninefold analyze '#variant=ultimate&moves=55-46-19'
  ninefold analyze 'https://uttt.ai/init?actions=x40o38'
  ninefold analyze --variant ultimate --json --nodes 100000 < games.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Analyze {
    #[command(flatten)]
    pub input: Input,
    /// Print one line of JSON for each position
    #[arg(long)]
    pub json: bool,
    /// Add the line of play behind each best move, or in JSON behind every move
    #[arg(long)]
    pub lines: bool,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub threads: Threads,
}
