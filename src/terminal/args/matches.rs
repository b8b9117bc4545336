//! The options of `match`.

use crate::protocol::{Level, Limits};
use crate::rules::Variant;
use clap::{Args, value_parser};
use std::{fmt, str::FromStr, time::Duration};

/// CodinGame's time for a turn.
const DEFAULT_MILLIS: u64 = 100;

const EXAMPLES: &str = "\
A program is started by the shell for each game, and speaks the CodinGame protocol:
see `ninefold help bot`. If it crashes, runs out of time or plays an illegal move,
it loses that game and the match goes on.

Examples:
  ninefold match 'run:python3 bot.py' hard --games 200 --jobs 2
  ninefold match run:./new run:./old --games 1000 --time-ms 50 --json
  ninefold match medium easy --variant nested --games 20";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Match {
    /// Whose score is given: easy, medium, hard, best, 1 to 10, or run:COMMAND
    pub a: Entrant,
    /// Its opponent, in the same form
    pub b: Entrant,
    /// How many games; each opening is played twice, once from each side
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    pub jobs: u16,
    /// Milliseconds for each move [default: 100; the levels below best keep their own budgets]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// How far a program may overrun that time before it loses
    #[arg(long, value_name = "N", default_value_t = 250)]
    margin_ms: u64,
    /// Nodes for each move of a level, instead of time: the same games on any machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Random moves that begin each pair of games [default: 4, and 1 in classic]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=81))]
    opening_plies: Option<u8>,
    /// Fixes the openings and the levels' choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print the result and every game as one line of JSON
    #[arg(long)]
    pub json: bool,
}

impl Match {
    pub fn limits(&self, level: Level) -> Limits {
        match (self.nodes, self.time_ms) {
            (Some(nodes), _) => Limits::nodes(nodes),
            (None, None) if level != Level::Best => Limits::NONE,
            (None, millis) => Limits::millis(millis.unwrap_or(DEFAULT_MILLIS)),
        }
    }

    /// The longest that a program may take over a move.
    pub fn longest_move(&self) -> Duration {
        Duration::from_millis(
            (self.time_ms.unwrap_or(DEFAULT_MILLIS)).saturating_add(self.margin_ms),
        )
    }

    /// In Classic, two random moves can already lose the game.
    pub fn opening_plies(&self, variant: Variant) -> usize {
        let usual = if variant == Variant::Classic { 1 } else { 4 };
        self.opening_plies.map_or(usual, usize::from)
    }
}

#[derive(Clone)]
pub enum Entrant {
    Level(Level),
    Program(String),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("run:").map(str::trim) {
            Some("") => Err("run: needs a command after it".to_owned()),
            Some(command) => Ok(Self::Program(command.to_owned())),
            None => (text.parse().map(Self::Level))
                .map_err(|unknown| format!("{unknown}, or run:COMMAND for a program")),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Program(command) => write!(f, "run:{command}"),
        }
    }
}
