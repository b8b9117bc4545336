//! What is the same for every game of a match.

use crate::protocol::{Level, Limits};
use crate::rules::Position;
use std::time::Duration;

/// CodinGame's time for a turn.
const DEFAULT_MILLIS: u64 = 100;

#[derive(Clone, Copy)]
pub struct Conditions {
    pub start: Position,
    /// The random moves that begin each pair of games.
    pub opening_plies: usize,
    pub time_ms: Option<u64>,
    /// How far a program may overrun that time.
    pub margin_ms: u64,
    /// Replaces the time, for levels.
    pub nodes: Option<u64>,
}

impl Conditions {
    pub fn millis_a_move(&self) -> u64 {
        self.time_ms.unwrap_or(DEFAULT_MILLIS)
    }

    pub fn limits(&self, level: Level) -> Limits {
        match (self.nodes, self.time_ms) {
            (Some(nodes), _) => Limits::nodes(nodes),
            (None, None) if level != Level::Best => Limits::NONE,
            (None, _) => Limits::millis(self.millis_a_move()),
        }
    }

    /// The longest that a program may take over a move.
    pub fn longest_move(&self) -> Duration {
        Duration::from_millis(self.millis_a_move().saturating_add(self.margin_ms))
    }
}
