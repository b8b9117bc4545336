//! What the solver has proven: one transposition table for all threads.
//!
//! An entry holds its whole position, and a bucket is read and written under a
//! sequence lock. So a hash collision or a race can lose an entry, which costs
//! time, but can never give a wrong answer.
//!
//! The table grows a few buckets at a time (linear hashing): it takes only the
//! memory that it needs, and no proof ever waits for a resize.

use super::distance::{Distance, Known};
use crate::engine::board::node::{Frame, mix};
use crate::rules::BigRules;
use std::alloc::{Layout, alloc};
use std::ptr::NonNull;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, fence};
use std::sync::{Mutex, OnceLock};

const WAYS: usize = 3;
/// Memory is taken this many buckets at a time.
const SEGMENT: usize = 1 << 15;
/// The buckets that one call of [`ProofTable::grow`] adds.
pub const GROWTH: usize = 1 << 9;
/// The table stops growing while the system still has this much to give, since the program aborts
/// if any other allocation fails. Asking would be taking in WebAssembly, whose memory never shrinks.
const HEADROOM: usize = if cfg!(target_arch = "wasm32") {
    0
} else {
    48 << 20
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub known: Known,
    /// Log2 of the nodes that it took.
    pub work: u8,
}

/// ```text
/// | work: 5 bits | unused: 5 | at most: 7 | at least: 7 | context: 8 |
/// ```
type Word = u32;
const CONTEXT: Word = 255;
/// The contexts that one rule set takes: ten targets, for either turn.
const CONTEXTS_PER_RULES: Word = 20;
const _: () = assert!(
    BigRules::ALL.len() as Word * CONTEXTS_PER_RULES <= CONTEXT,
    "a proof's key has no room for so many rule sets"
);
const AT_LEAST_SHIFT: u32 = 8;
const AT_MOST_SHIFT: u32 = 15;
const WORK_SHIFT: u32 = 27;

impl Entry {
    pub const EMPTY: Self = Self {
        known: Known::NOTHING,
        work: 0,
    };

    #[inline]
    fn pack(self, context: Word) -> Word {
        context
            | Word::from(self.known.at_least.bits()) << AT_LEAST_SHIFT
            | Word::from(self.known.at_most.bits()) << AT_MOST_SHIFT
            | Word::from(self.work.min(31)) << WORK_SHIFT
    }

    #[inline]
    fn unpack(word: Word) -> Self {
        let field = |shift: u32| (word >> shift) as u8 & 127;
        Self {
            known: Known {
                at_least: Distance::plies(field(AT_LEAST_SHIFT)),
                at_most: Distance::plies(field(AT_MOST_SHIFT)),
            },
            work: field(WORK_SHIFT),
        }
    }
}

/// A position, ready for looking up.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    key: [u64; 2],
    /// The rules, the target and the turn. Never zero, which marks an empty slot.
    context: Word,
    pub hash: u32,
}

impl Address {
    #[inline]
    pub fn new(frame: &Frame, rules: BigRules) -> Self {
        let context = 1 + frame.context() + CONTEXTS_PER_RULES * rules as Word;
        Self {
            key: frame.key,
            context,
            hash: mix(frame.key, context) as u32,
        }
    }
}

#[derive(Debug)]
#[repr(align(64))]
struct Bucket {
    keys: [[AtomicU64; 2]; WAYS],
    words: [AtomicU32; WAYS],
    /// Odd while a thread is writing.
    sequence: AtomicU32,
}

impl Bucket {
    #[inline]
    fn key(&self, way: usize) -> [u64; 2] {
        self.keys[way].each_ref().map(|half| half.load(Relaxed))
    }

    #[inline]
    fn set(&self, way: usize, key: [u64; 2], word: Word) {
        self.keys[way][0].store(key[0], Relaxed);
        self.keys[way][1].store(key[1], Relaxed);
        self.words[way].store(word, Relaxed);
    }

    #[inline]
    fn find(&self, address: &Address) -> Option<(usize, Word)> {
        (0..WAYS).find_map(|way| {
            let key = self.key(way);
            let word = self.words[way].load(Relaxed);
            let difference = (key[0] ^ address.key[0])
                | (key[1] ^ address.key[1])
                | u64::from(word & CONTEXT ^ address.context);
            (difference == 0).then_some((way, word))
        })
    }

    /// `None` also if another thread wrote meanwhile.
    #[inline]
    fn read(&self, address: &Address) -> Option<Word> {
        let before = self.sequence.load(Acquire);
        let (_, word) = self.find(address)?;
        fence(Acquire);
        (self.sequence.load(Relaxed) == before & !1).then_some(word)
    }

    /// Does nothing if another thread is writing.
    #[inline]
    fn write(&self, change: impl FnOnce()) {
        let even = self.sequence.load(Relaxed) & !1;
        if self
            .sequence
            .compare_exchange(even, even + 1, Acquire, Relaxed)
            .is_ok()
        {
            fence(Release);
            change();
            self.sequence.store(even.wrapping_add(2), Release);
        }
    }
}

#[derive(Debug)]
pub struct ProofTable {
    segments: Box<[OnceLock<Box<Segment>>]>,
    /// The buckets in use.
    length: AtomicUsize,
    /// The buckets that it may grow to.
    most: AtomicUsize,
    growing: Mutex<()>,
}

impl ProofTable {
    /// A table that can grow to `bytes`, and takes none until it does.
    pub fn new(bytes: usize) -> Self {
        let most = (bytes / size_of::<Bucket>()).clamp(1, 1 << 30);
        Self {
            segments: (0..most.div_ceil(SEGMENT))
                .map(|_| OnceLock::new())
                .collect(),
            length: AtomicUsize::new(0),
            most: AtomicUsize::new(most),
            growing: Mutex::new(()),
        }
    }

    /// Keeps the memory, whose buckets are emptied as they come back into use.
    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn clear(&self) {
        self.length.store(0, Relaxed);
    }

    #[inline]
    fn at(&self, place: usize) -> Option<&Bucket> {
        Some(&self.segments.get(place / SEGMENT)?.get()?.0[place % SEGMENT])
    }

    #[inline]
    fn bucket(&self, hash: u32) -> Option<&Bucket> {
        let last = self.length.load(Acquire).checked_sub(1)?;
        let mask = usize::MAX >> (last | 1).leading_zeros();
        let place = hash as usize & mask;
        self.at(std::hint::select_unpredictable(
            place <= last,
            place,
            place & mask >> 1,
        ))
    }

    /// Starts fetching a position's bucket into the cache.
    #[inline]
    #[allow(unsafe_code)]
    pub fn prefetch(&self, hash: u32) {
        let Some(bucket) = self.bucket(hash) else {
            return;
        };
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
                std::ptr::from_ref(bucket).cast(),
            );
        }
        // Nothing waits for the value, so loads overlap.
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(bucket.sequence.load(Relaxed));
    }

    #[inline(always)]
    pub fn get(&self, address: &Address) -> Entry {
        let word = self
            .bucket(address.hash)
            .and_then(|bucket| bucket.read(address));
        word.map_or(Entry::EMPTY, Entry::unpack)
    }

    /// Replaces the position's entry, or else the cheapest proof in its bucket.
    #[inline]
    pub fn put(&self, address: &Address, entry: Entry) {
        let Some(bucket) = self.bucket(address.hash) else {
            return;
        };
        bucket.write(|| {
            let way = bucket
                .find(address)
                .map_or_else(|| Self::victim(bucket), |(way, _)| way);
            bucket.set(way, address.key, entry.pack(address.context));
        });
    }

    #[inline]
    fn victim(bucket: &Bucket) -> usize {
        let words = bucket.words.each_ref().map(|word| word.load(Relaxed));
        // Work is the top field, so the smallest word is an empty slot or the cheapest proof.
        let way = (0..WAYS).min_by_key(|&way| words[way]).unwrap_or(0);
        // Now and then the others are cheapened, so that the proofs of past games give way in the end.
        if words[way] != 0 && bucket.sequence.load(Relaxed) % 16 == 15 {
            for (slot, word) in bucket.words.iter().zip(words) {
                slot.store(word.checked_sub(1 << WORK_SHIFT).unwrap_or(word), Relaxed);
            }
        }
        way
    }

    pub fn most_entries(&self) -> u64 {
        self.most.load(Relaxed) as u64 * WAYS as u64
    }

    pub fn is_empty(&self) -> bool {
        self.length.load(Relaxed) == 0
    }

    /// Adds [`GROWTH`] buckets, unless the table is as large as it may be or another thread is at it.
    #[cold]
    pub fn grow(&self) {
        let Ok(_alone) = self.growing.try_lock() else {
            return;
        };
        let first = self.length.load(Relaxed);
        let most = self.most.load(Relaxed);
        let end = (first + GROWTH).min(most);
        if first == end {
            return;
        }
        let segment = &self.segments[first / SEGMENT];
        if segment.get().is_none() {
            let Some(buckets) = allocate(first > 0) else {
                self.most.store(first, Relaxed);
                return;
            };
            segment.get_or_init(|| buckets);
        }
        (first..end).for_each(|place| self.split_into(place, first == 0));
        self.length.store(end, Release);
    }

    /// Fills a new bucket with the entries of its buddy that now belong in it.
    fn split_into(&self, place: usize, is_among_the_first: bool) {
        let mask = usize::MAX >> (place | 1).leading_zeros();
        let Some((new, old)) = self.at(place).zip(self.at(place & mask >> 1)) else {
            return;
        };
        // No other thread can reach the new bucket yet. Its count of writes decides when its
        // entries age, so an emptied table acts as a new one only if that starts again too.
        new.sequence.store(0, Relaxed);
        (0..WAYS).for_each(|way| new.words[way].store(0, Relaxed));
        if is_among_the_first {
            return;
        }
        old.write(|| {
            for way in 0..WAYS {
                let key = old.key(way);
                let word = old.words[way].load(Relaxed);
                let moves = mix(key, word & CONTEXT) as usize & mask == place;
                let leaving = word & Word::from(moves).wrapping_neg();
                new.set(way, key, leaving);
                old.words[way].store(word ^ leaving, Relaxed);
            }
        });
    }
}

fn allocate(leave_headroom: bool) -> Option<Box<Segment>> {
    let mut headroom = Vec::<u8>::new();
    headroom
        .try_reserve_exact(if leave_headroom { HEADROOM } else { 0 })
        .ok()?;
    std::hint::black_box(&headroom);
    Segment::zeroed()
}

/// On Linux it is one huge page, which spares most look-ups a walk of the page tables.
#[derive(Debug)]
#[cfg_attr(target_os = "linux", repr(align(0x20_0000)))]
struct Segment([Bucket; SEGMENT]);

impl Segment {
    #[allow(unsafe_code)]
    fn zeroed() -> Option<Box<Self>> {
        // SAFETY: the layout is that of `Self`, which is not empty and is valid as zeroes.
        // The advice concerns only this allocation, and changes none of its contents.
        unsafe {
            let memory = NonNull::new(alloc(Layout::new::<Self>()))?.cast::<Self>();
            #[cfg(target_os = "linux")]
            libc::madvise(
                memory.as_ptr().cast(),
                size_of::<Self>(),
                libc::MADV_HUGEPAGE,
            );
            memory.write_bytes(0, 1);
            Some(Box::from_raw(memory.as_ptr()))
        }
    }
}
