//! Counting work, and cutting it into slices.
//!
//! Slices are measured in nodes, never in time, so that sliced work under a
//! node limit gives the same answer on every machine.

use crate::protocol::Limits;
use web_time::Instant;

/// The slice or the budget ran out. What was finished is in the tables, so asking again carries on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// The most nodes between two chances to read a message: some tens of milliseconds.
pub const SLICE: u64 = 120_000;

const NODES_BETWEEN_CLOCK_READS: u64 = 1024;

/// Only for planning how to divide a time limit.
const TYPICAL_NODES_PER_MILLI: u64 = 8_000;

#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    started: Instant,
    /// The part of the limits that may be used so far, in hundredths.
    percent: u64,
    spent: u64,
    slice_end: u64,
    next_check: u64,
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            started: Instant::now(),
            percent: 100,
            spent: 0,
            slice_end: u64::MAX,
            next_check: 0,
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn is_timed(&self) -> bool {
        self.limits.millis.is_some()
    }

    /// Roughly how many nodes the limits allow in all.
    pub fn planned_nodes(&self) -> u64 {
        let by_time = self
            .limits
            .millis
            .map(|millis| millis.saturating_mul(TYPICAL_NODES_PER_MILLI));
        self.limits
            .nodes
            .into_iter()
            .chain(by_time)
            .min()
            .unwrap_or(u64::MAX)
    }

    /// Holds back all but `percent` of the limits.
    pub fn release(&mut self, percent: u64) {
        self.percent = percent;
        self.next_check = 0;
    }

    /// Starts a slice of at most `nodes`.
    pub fn slice(&mut self, nodes: u64) -> &mut Self {
        self.slice_end = self.spent.saturating_add(nodes);
        self.next_check = 0;
        self
    }

    pub fn is_used_up(&self) -> bool {
        let late = |millis: u64| {
            self.started.elapsed().as_micros() >= u128::from(millis) * u128::from(self.percent * 10)
        };
        self.spent >= self.node_limit() || self.limits.millis.is_some_and(late)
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

    fn node_limit(&self) -> u64 {
        self.limits
            .nodes
            .map_or(u64::MAX, |nodes| nodes.saturating_mul(self.percent) / 100)
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        if self.spent > self.slice_end || self.is_used_up() {
            return Err(Stopped);
        }
        self.next_check = (self.spent + NODES_BETWEEN_CLOCK_READS)
            .min(self.slice_end)
            .min(self.node_limit());
        Ok(())
    }
}
