//! A bounded table whose entries hold their whole key, so that a look-up is never wrong.
//!
//! ```text
//! entry   | work | payload: PAYLOAD_BITS | key: KEY_BITS |
//!          \________ the value _________/
//! ```
//!
//! A full bucket gives up the entry that took least work. The table starts small and doubles
//! while there is memory, so a short proof stays in the cache and clearing costs little.

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 9;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([u128; WAYS]);

/// A value is never zero, since that marks an empty slot.
pub struct FullKeyTable<const KEY_BITS: u32, const PAYLOAD_BITS: u32> {
    /// As many as a power of two.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// The entries added since the table last doubled or aged.
    added: usize,
}

#[inline]
fn hash(key: u128) -> usize {
    let low = key as u64;
    let high = (key >> 64) as u64;
    let mixed = low.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ high.wrapping_mul(0xC2B2_AE3D_27D4_EB4F);
    ((mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 32) as usize
}

impl<const KEY_BITS: u32, const PAYLOAD_BITS: u32> FullKeyTable<KEY_BITS, PAYLOAD_BITS> {
    const KEY: u128 = (1 << KEY_BITS) - 1;

    pub fn new(bytes: usize) -> Self {
        let mut table = Self {
            buckets: Vec::new(),
            most_buckets: 1 << (bytes / size_of::<Bucket>()).max(1).ilog2(),
            added: 0,
        };
        // WebAssembly memory never shrinks, so there each move of the table would leave a hole.
        if cfg!(target_arch = "wasm32") {
            let _ = table.buckets.try_reserve_exact(table.most_buckets);
        }
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets
            .resize(FIRST_BUCKETS.min(self.most_buckets), Bucket::default());
        self.added = 0;
    }

    #[inline]
    fn place(&self, key: u128) -> usize {
        hash(key) & (self.buckets.len() - 1)
    }

    /// Reads the buckets of all these keys, so that their cache misses overlap.
    #[inline]
    pub fn prefetch(&self, keys: impl Iterator<Item = u128>) {
        std::hint::black_box(keys.fold(0, |all, key| {
            all ^ self.buckets[self.place(key)].0[0] as u32
        }));
    }

    #[inline]
    pub fn get(&self, key: u128) -> Option<u32> {
        let bucket = &self.buckets[self.place(key)].0;
        let entry = bucket.iter().find(|&entry| entry & Self::KEY == key)?;
        Some((entry >> KEY_BITS) as u32).filter(|&value| value != 0)
    }

    #[inline]
    pub fn put(&mut self, key: u128, value: u32) {
        let place = self.place(key);
        let bucket = &mut self.buckets[place].0;
        let entry = key | u128::from(value) << KEY_BITS;
        if let Some(old) = bucket.iter_mut().find(|old| **old & Self::KEY == key) {
            *old = entry;
            return;
        }
        // Among equals the choice follows the key, so that no entry is safe for its payload's sake.
        let first = hash(key) >> 30;
        let cost = |way: &usize| {
            let value = (bucket[*way] >> KEY_BITS) as u32;
            (value >> PAYLOAD_BITS) + u32::from(value != 0)
        };
        let cheapest = (0..WAYS).map(|step| (first + step) % WAYS).min_by_key(cost);
        bucket[cheapest.unwrap_or(0)] = entry;
        self.added += 1;
        if self.added > self.buckets.len() {
            self.make_room();
        }
    }

    fn make_room(&mut self) {
        if self.buckets.len() < self.most_buckets {
            self.double();
        } else if self.added > 64 * WAYS * self.buckets.len() {
            self.age();
        }
    }

    #[cold]
    fn double(&mut self) {
        let half = self.buckets.len();
        if self.buckets.try_reserve_exact(half).is_err() {
            self.most_buckets = half;
            return;
        }
        self.buckets.resize(2 * half, Bucket::default());
        let (old, new) = self.buckets.split_at_mut(half);
        for (old, new) in old.iter_mut().zip(new) {
            for (entry, slot) in old.0.iter_mut().zip(&mut new.0) {
                if hash(*entry & Self::KEY) & half != 0 {
                    std::mem::swap(entry, slot);
                }
            }
        }
        self.added = 0;
    }

    /// Halves all work, so that the dear entries of past games give way in the end.
    #[cold]
    fn age(&mut self) {
        for entry in self.buckets.iter_mut().flat_map(|bucket| &mut bucket.0) {
            let work = *entry >> (KEY_BITS + PAYLOAD_BITS);
            *entry -= work.div_ceil(2) << (KEY_BITS + PAYLOAD_BITS);
        }
        self.added = 0;
    }
}
