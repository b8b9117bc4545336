//! The transposition table, which threads share without locks: an entry is one atomic word.
//! It keeps only part of each hash, so it is no use for proofs.
//!
//! ```text
//! | check 24 | age 4 | depth 11 | bound 2 | best move 7 | score 16 |
//! ```

use crate::engine::prefetch::prefetch;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: i32,
    pub depth: i32,
    /// A move's number, or [`NO_MOVE`].
    pub best: u8,
    pub bound: Bound,
}

pub const NO_MOVE: u8 = 127;
const DEEPEST: i32 = (1 << 11) - 1;
const AGES: u64 = 16;

impl Entry {
    #[inline]
    fn packed(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.best) << 16
            | (self.bound as u64) << 23
            | (self.depth.min(DEEPEST) as u64) << 25
    }

    #[inline]
    fn unpacked(word: u64) -> Self {
        Self {
            score: (word as i16).into(),
            best: (word >> 16) as u8 & NO_MOVE,
            bound: match word >> 23 & 3 {
                0 => Bound::Upper,
                1 => Bound::Lower,
                _ => Bound::Exact,
            },
            depth: (word >> 25) as i32 & DEEPEST,
        }
    }
}

/// The first word keeps the deepest entry, the second the latest. It never straddles cache lines.
#[derive(Debug, Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

/// A clone shares the entries.
#[derive(Clone, Debug)]
pub struct SearchTable {
    buckets: Arc<[Bucket]>,
    /// A smaller search uses only the first buckets. Freeing the rest and taking them again
    /// would leave holes in the worker's memory, which never shrinks.
    used: usize,
    age: u64,
}

impl Default for SearchTable {
    fn default() -> Self {
        Self {
            buckets: Arc::new([Bucket::default()]),
            used: 1,
            age: 0,
        }
    }
}

/// Never zero, which is the check of an empty word.
#[inline]
fn check(hash: u64) -> u64 {
    hash >> 40 | 1
}

impl SearchTable {
    /// Starts a search that wants `bytes`, a power of two.
    pub fn prepare(&mut self, bytes: usize, keep: bool) {
        let wanted = bytes / size_of::<Bucket>();
        if keep && wanted <= self.used {
            self.age = (self.age + 1) % AGES;
            return;
        }
        if self.buckets.len() < wanted {
            // The old table goes first, so that the new one can take its memory.
            *self = Self::default();
            self.buckets = (0..wanted).map(|_| Bucket::default()).collect();
        } else {
            let words = self.buckets[..wanted].iter().flat_map(|bucket| &bucket.0);
            words.for_each(|word| word.store(0, Relaxed));
        }
        self.used = wanted;
        self.age = 0;
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.buckets[hash as usize & (self.used - 1)].0
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.bucket(hash)
            .iter()
            .map(|word| word.load(Relaxed))
            .find(|word| word >> 40 == check(hash))
            .map(Entry::unpacked)
    }

    #[inline]
    pub fn put(&self, hash: u64, entry: Entry) {
        let [deepest, latest] = self.bucket(hash);
        let word = check(hash) << 40 | self.age << 36 | entry.packed();
        let old = deepest.load(Relaxed);
        if old >> 40 == check(hash) {
            deepest.store(word, Relaxed);
        } else if (old >> 36) % AGES != self.age || Entry::unpacked(old).depth <= entry.depth {
            latest.store(old, Relaxed);
            deepest.store(word, Relaxed);
        } else {
            latest.store(word, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deep_entry_outlasts_shallow_ones_until_the_next_search_and_a_clone_sees_it() {
        let entry = |depth| Entry {
            score: -19_990,
            depth,
            best: 80,
            bound: Bound::Lower,
        };
        let mut table = SearchTable::default();
        let [deep, first, second] = [2 << 40, 4 << 40, 6 << 40];
        table.put(deep, entry(DEEPEST));
        table.put(first, entry(16));
        table.clone().put(second, entry(32));
        let found = [deep, first, second].map(|hash| table.get(hash));
        assert_eq!(found, [Some(entry(DEEPEST)), None, Some(entry(32))]);

        table.prepare(size_of::<Bucket>(), true);
        table.put(first, entry(16));
        table.put(second, entry(32));
        assert_eq!(table.get(deep), None);
    }

    #[test]
    fn a_fresh_search_of_any_size_finds_nothing_old_and_takes_no_new_memory() {
        let entry = Entry {
            score: 7,
            depth: 16,
            best: 40,
            bound: Bound::Exact,
        };
        let hashes = || (0..64).map(|place| (place + 1) << 41 | place);
        let found = |table: &SearchTable| hashes().filter_map(|hash| table.get(hash)).count();
        let mut table = SearchTable::default();
        table.prepare(64 * size_of::<Bucket>(), false);
        let memory = Arc::clone(&table.buckets);
        for (buckets, keep, holds) in [(64, false, 64), (4, false, 8), (64, true, 64)] {
            table.prepare(buckets * size_of::<Bucket>(), keep);
            assert_eq!(found(&table), 0);
            hashes().for_each(|hash| table.put(hash, entry));
            assert_eq!(found(&table), holds);
            assert!(Arc::ptr_eq(&memory, &table.buckets));
        }
    }
}
