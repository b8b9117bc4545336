//! What the solver has proven. Each entry holds its whole position, so a hash
//! collision can cost time but can never give a wrong answer.
//!
//! The table grows a bucket at a time (linear hashing): a small proof stays in
//! the cache, and no proof ever waits for a resize.

use super::NO_WIN;
use crate::engine::node::{Frame, mix};
use crate::rules::BigRules;

const WAYS: usize = 3;
const FIRST_BUCKETS: usize = 1 << 10;

/// What is known of side 0's chances in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    /// It can force a win within this many plies, or [`NO_WIN`] if no win is known.
    pub within: u8,
    /// It cannot force a win within this many.
    pub not_within: u8,
    /// Log2 of the nodes that it took.
    pub work: u8,
}

impl Known {
    pub const NOTHING: Self = Self {
        within: NO_WIN,
        not_within: 0,
        work: 0,
    };

    #[inline]
    fn pack(self, context: u8) -> u32 {
        u32::from_le_bytes([context, self.within, self.not_within, self.work])
    }

    #[inline]
    fn unpack(word: u32) -> Self {
        let [_, within, not_within, work] = word.to_le_bytes();
        Self {
            within,
            not_within,
            work,
        }
    }
}

/// A position, ready for looking up.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    key: [u64; 2],
    /// Never zero, which marks an empty slot.
    context: u8,
    pub hash: u32,
}

impl Address {
    #[inline]
    pub fn new(frame: &Frame, rules: BigRules) -> Self {
        let address = Self::hashed(frame, rules, 0);
        Self {
            hash: mix(address.key, address.context.into()) as u32,
            ..address
        }
    }

    /// As [`Address::new`], when the hash is already known.
    #[inline]
    pub fn hashed(frame: &Frame, rules: BigRules, hash: u32) -> Self {
        Self {
            key: frame.key,
            context: frame.context() as u8 | (rules as u8 + 1) << 5,
            hash,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Bucket {
    keys: [[u64; 2]; WAYS],
    words: [u32; WAYS],
}

fn context(word: u32) -> u8 {
    word as u8
}

impl Bucket {
    #[inline]
    fn find(&self, address: &Address) -> Option<usize> {
        let differs = |way: usize| {
            (self.keys[way][0] ^ address.key[0])
                | (self.keys[way][1] ^ address.key[1])
                | u64::from(context(self.words[way]) ^ address.context)
        };
        (0..WAYS).find(|&way| differs(way) == 0)
    }
}

#[derive(Debug)]
pub struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// The smallest power of two above the last bucket's place, less one.
    mask: usize,
    evictions: u32,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let mut table = Self {
            buckets: Vec::new(),
            most_buckets: (bytes / size_of::<Bucket>()).max(1),
            mask: 0,
            evictions: 0,
        };
        // All at once, because WebAssembly memory never shrinks and moving the table would double it.
        while table.buckets.try_reserve_exact(table.most_buckets).is_err()
            && table.most_buckets > FIRST_BUCKETS
        {
            table.most_buckets /= 2;
        }
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets
            .resize(FIRST_BUCKETS.min(self.most_buckets), Bucket::default());
        (self.mask, self.evictions) = (self.buckets.len().next_power_of_two() - 1, 0);
    }

    #[inline]
    fn place(&self, hash: u32) -> usize {
        let place = hash as usize & self.mask;
        std::hint::select_unpredictable(place < self.buckets.len(), place, place & self.mask >> 1)
    }

    /// Starts fetching a position's bucket into the cache.
    #[inline]
    #[allow(unsafe_code)]
    pub fn prefetch(&self, hash: u32) {
        let bucket = &self.buckets[self.place(hash)];
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
                std::ptr::from_ref(bucket).cast(),
            );
        }
        #[cfg(not(target_arch = "x86_64"))]
        // SAFETY: the pointer comes from a reference. Nothing waits for the value, so loads overlap.
        unsafe {
            std::ptr::read_volatile(&raw const bucket.words[0]);
        }
    }

    #[inline]
    pub fn get(&self, address: &Address) -> Known {
        let bucket = &self.buckets[self.place(address.hash)];
        bucket
            .find(address)
            .map_or(Known::NOTHING, |way| Known::unpack(bucket.words[way]))
    }

    #[inline]
    pub fn put(&mut self, address: &Address, known: Known) {
        let place = self.place(address.hash);
        let bucket = &mut self.buckets[place];
        if let Some(way) = bucket.find(address) {
            bucket.words[way] = known.pack(address.context);
            return;
        }
        // Work is the top field, so the smallest word is an empty slot or the cheapest proof.
        let way = (1..WAYS).fold(0, |least, way| {
            if bucket.words[way] < bucket.words[least] {
                way
            } else {
                least
            }
        });
        (bucket.keys[way], bucket.words[way]) = (address.key, known.pack(address.context));
        if self.buckets.len() < self.most_buckets {
            self.split();
        } else {
            self.age(place);
        }
    }

    fn split(&mut self) {
        let new_place = self.buckets.len();
        self.mask = (new_place + 1).next_power_of_two() - 1;
        let (old, mut new) = (
            &mut self.buckets[new_place & self.mask >> 1],
            Bucket::default(),
        );
        for way in 0..WAYS {
            let moves = mix(old.keys[way], context(old.words[way]).into()) as usize & self.mask
                == new_place;
            let leaving = old.words[way] & u32::from(moves).wrapping_neg();
            (new.keys[way], new.words[way]) = (old.keys[way], leaving);
            old.words[way] ^= leaving;
        }
        self.buckets.push(new);
    }

    /// Now and then cheapens a bucket's proofs, so that those of past games give way in the end.
    fn age(&mut self, place: usize) {
        self.evictions = self.evictions.wrapping_add(1);
        if self.evictions.is_multiple_of(8) {
            for word in &mut self.buckets[place].words {
                *word = word.checked_sub(1 << 24).unwrap_or(*word);
            }
        }
    }
}
