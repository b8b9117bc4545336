//! Counting work, and cutting it into slices.
//!
//! Slices are measured in nodes, never in time, so that sliced work under a
//! node limit gives the same answer on every machine.

use crate::protocol::Limits;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use web_time::Instant;

/// The slice or the budget ran out. What was finished is in the tables, so asking again carries on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// The most nodes between two chances to read a message: some tens of milliseconds.
pub const SLICE: u64 = 120_000;

const NODES_BETWEEN_CLOCK_READS: u64 = 1024;

/// Only for planning how to divide a time limit.
const TYPICAL_NODES_PER_MILLI: u64 = 8_000;

/// Lets one thread stop another's slice.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }
}

#[derive(Debug)]
pub struct Budget {
    nodes: u64,
    planned_nodes: u64,
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
    spent: u64,
    next_check: u64,
}

impl Budget {
    /// The clock starts now.
    pub fn new(limits: Limits) -> Self {
        let nodes = limits.nodes.unwrap_or(u64::MAX);
        let by_time = |millis: u64| nodes.min(millis.saturating_mul(TYPICAL_NODES_PER_MILLI));
        let from_now = |millis| Instant::now().checked_add(Duration::from_millis(millis));
        Self {
            nodes,
            planned_nodes: limits.millis.map_or(nodes, by_time),
            deadline: limits.millis.and_then(from_now),
            cancel: None,
            spent: 0,
            next_check: 0,
        }
    }

    /// At most `nodes` of what is left, with the same deadline. [`Budget::charge`] pays for it.
    pub fn slice(&self, nodes: u64) -> Self {
        let nodes = nodes.min(self.nodes.saturating_sub(self.spent));
        Self {
            nodes,
            planned_nodes: nodes,
            deadline: self.deadline,
            cancel: self.cancel.clone(),
            spent: 0,
            next_check: 0,
        }
    }

    pub fn charge(&mut self, nodes: u64) {
        self.spent += nodes;
    }

    /// A way to end this budget from another thread.
    pub fn canceller(&mut self) -> Cancel {
        self.cancel.get_or_insert_default().clone()
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }

    /// Roughly how many nodes the limits allow in all.
    pub fn planned_nodes(&self) -> u64 {
        self.planned_nodes
    }

    /// Roughly how many a search will get before the solver settles a game of at most `longest` plies.
    pub fn nodes_for_searching(&self, longest: u8) -> u64 {
        self.planned_nodes.min(4 << (longest * 2 / 5))
    }

    pub fn is_used_up(&self) -> bool {
        self.spent >= self.nodes
            || self
                .cancel
                .as_ref()
                .is_some_and(|cancel| cancel.0.load(Relaxed))
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }

    #[inline]
    pub fn count(&mut self) {
        self.spent += 1;
    }

    /// Counts a node, and says whether to go on.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Stopped> {
        self.count();
        if self.spent < self.next_check {
            Ok(())
        } else {
            self.check()
        }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        if self.is_used_up() {
            return Err(Stopped);
        }
        self.next_check = (self.spent + NODES_BETWEEN_CLOCK_READS).min(self.nodes);
        Ok(())
    }
}
