//! The options that say how long and how widely the engine thinks.

use crate::engine::Engine;
use crate::protocol::Limits;
use clap::{Args, value_parser};

/// A limit of time, of nodes, of both or of neither.
#[derive(Args, Clone, Copy, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct Budget {
    /// Milliseconds for each position [default: 1000]
    #[arg(long, value_name = "N")]
    pub time_ms: Option<u64>,
    /// Nodes for each position: the same answer on any machine
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
}

impl Budget {
    /// How long hints take unless a budget is given.
    pub const FOR_HINTS: Limits = Limits::millis(1000);

    /// The limits that were given, or else `default`.
    pub fn or(self, default: Limits) -> Limits {
        self.given().unwrap_or(default)
    }

    /// The limits, if any was given.
    pub fn given(self) -> Option<Limits> {
        match (self.nodes, self.time_ms) {
            (None, None) => None,
            (None, Some(millis)) => Some(Limits::millis(millis)),
            (Some(nodes), None) => Some(Limits::nodes(nodes)),
            (Some(nodes), Some(millis)) => Some(Limits::nodes(nodes).and_millis(millis)),
        }
    }
}

#[derive(Args, Clone, Copy)]
pub struct Threads {
    /// Threads to think on [default: every core if time is the only limit, and otherwise 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

impl Threads {
    /// An engine for work within `limits`. By default, a limit of nodes stays repeatable.
    pub fn engine(self, limits: Limits) -> Engine {
        let is_timed = limits.millis.is_some() && limits.nodes.is_none();
        let every_core = 0;
        let usual = if is_timed { every_core } else { 1 };
        Engine::new().with_threads(self.threads.map_or(usual, usize::from))
    }
}
