//! The memory of one thread's search.

use super::accumulators::Accumulators;
use super::cache::{Cache, Line};
use super::ordering::{History, MoveStack};
use super::score::MOST_PLIES;
use super::table::SearchTable;
use super::tuning::Tuning;

const BYTES_PER_NODE: u64 = 16;
const FEWEST_BYTES: usize = 1 << 10;
const IS_WORKER: bool = cfg!(target_arch = "wasm32");
const MOST_TABLE_BYTES: u64 = if IS_WORKER { 8 << 20 } else { 32 << 20 };
/// Each thread has a cache of its own.
const MOST_CACHE_BYTES: usize = if IS_WORKER { 4 << 20 } else { 8 << 20 };

/// What one thread's search keeps between questions. Only the table is shared.
pub struct Searcher {
    pub tuning: Tuning,
    pub(super) table: SearchTable,
    pub(super) cache: Cache,
    cache_bytes: usize,
    pub(super) accumulators: Accumulators,
    /// By ply and grid: the cache's lines for the node on the current path.
    pub(super) lines: Vec<[Line; 9]>,
    pub(super) moves: MoveStack,
    pub(super) history: History,
}

impl Default for Searcher {
    fn default() -> Self {
        Self {
            tuning: Tuning::default(),
            table: SearchTable::default(),
            cache: Cache::default(),
            cache_bytes: FEWEST_BYTES,
            accumulators: Accumulators::default(),
            lines: vec![[Line::EMPTY; 9]; MOST_PLIES],
            moves: MoveStack::default(),
            history: History::default(),
        }
    }
}

impl Searcher {
    /// Gets ready for about `nodes` of work. Unless it may `keep` what it knows, it starts afresh.
    /// A small search gets tables that stay in the processor's cache.
    pub fn prepare(&mut self, nodes: u64, keep: bool) {
        let bytes = 1
            << nodes
                .saturating_mul(BYTES_PER_NODE)
                .clamp(FEWEST_BYTES as u64, MOST_TABLE_BYTES)
                .ilog2();
        self.table.prepare(bytes, keep);
        self.cache_bytes = bytes.min(MOST_CACHE_BYTES);
        self.prepare_own(keep);
    }

    fn prepare_own(&mut self, keep: bool) {
        self.cache.prepare(self.cache_bytes, keep);
        if !keep {
            self.history = History::default();
        }
    }

    /// A searcher for another thread. It shares the table until a [`Searcher::prepare`] enlarges that.
    pub fn helper(&self) -> Self {
        let mut helper = Self {
            tuning: self.tuning,
            table: self.table.clone(),
            cache_bytes: self.cache_bytes,
            ..Self::default()
        };
        helper.prepare_own(false);
        helper
    }
}
