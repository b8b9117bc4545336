//! The search's transposition table. It keeps only part of each hash, so it is no use for proofs.

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub score: i16,
    pub depth: i16,
    pub best: u8,
    pub bound: Bound,
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    check: u32,
    age: u16,
    entry: Entry,
}

/// Two slots to a bucket: the first keeps the deepest entry, the second the latest.
#[derive(Debug, Default)]
pub struct Table {
    buckets: Vec<[Slot; 2]>,
    age: u16,
}

const FEWEST_BUCKETS: u64 = 1 << 6;
const MOST_BUCKETS: u64 = 1 << 18;

impl Table {
    /// Gets ready for a search of about `nodes`. A small search gets a table that stays in the cache.
    pub fn prepare(&mut self, nodes: u64, keep: bool) {
        let wanted = (nodes / 4)
            .clamp(FEWEST_BUCKETS, MOST_BUCKETS)
            .next_power_of_two() as usize;
        self.age = self.age.wrapping_add(1);
        if !keep || self.buckets.len() < wanted {
            self.buckets.clear();
            // Growing in steps would leave holes in the worker's memory.
            self.buckets.reserve_exact(MOST_BUCKETS as usize);
            self.buckets.resize(wanted, Default::default());
        }
    }

    #[inline]
    fn locate(&self, hash: u64) -> (usize, u32) {
        (
            hash as usize & (self.buckets.len() - 1),
            (hash >> 32) as u32 | 1,
        )
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        let (place, check) = self.locate(hash);
        self.buckets[place]
            .iter()
            .find(|slot| slot.check == check)
            .map(|slot| slot.entry)
    }

    #[inline]
    pub fn put(&mut self, hash: u64, entry: Entry) {
        let (place, check) = self.locate(hash);
        let [deepest, latest] = &mut self.buckets[place];
        let slot = Slot {
            check,
            age: self.age,
            entry,
        };
        if deepest.check == check {
            *deepest = slot;
        } else if deepest.age != self.age || deepest.entry.depth <= entry.depth {
            *latest = std::mem::replace(deepest, slot);
        } else {
            *latest = slot;
        }
    }
}
