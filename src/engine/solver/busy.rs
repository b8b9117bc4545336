//! The positions that threads are proving now, so that others try their siblings first (ABDADA).
//!
//! It affects only the order of moves, so a collision or a race does no harm.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const SLOTS: usize = 1 << 12;

pub struct Busy([AtomicU32; SLOTS]);

impl Default for Busy {
    fn default() -> Self {
        Self([const { AtomicU32::new(0) }; SLOTS])
    }
}

impl Busy {
    #[inline]
    fn slot(&self, hash: u32) -> &AtomicU32 {
        &self.0[hash as usize % SLOTS]
    }

    #[inline]
    pub fn contains(&self, hash: u32) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    #[inline]
    pub fn enter(&self, hash: u32) {
        self.slot(hash).store(hash, Relaxed);
    }

    #[inline]
    pub fn leave(&self, hash: u32) {
        self.slot(hash).store(0, Relaxed);
    }
}
