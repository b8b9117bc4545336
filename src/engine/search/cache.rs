//! One thread's evaluation cache: for a position and a grid, what each move there looks worth.
//!
//! Each iteration walks much of the last one's tree again, and finds its moves evaluated here,
//! each score moved part of the way to what a search of that move found.

use crate::engine::board::node::{Frame, mix};
use crate::engine::net::Evaluation;
use crate::engine::prefetch::prefetch;
use crate::rules::{Square, SquareSet};

const UNKNOWN: i16 = i16::MIN;
const SPREAD_STEP: i32 = 4;

/// The moves of one grid, by square.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Line {
    check: u32,
    scores: [i16; 9],
    spreads: [u8; 9],
}

impl Line {
    pub const EMPTY: Self = Self {
        check: 0,
        scores: [UNKNOWN; 9],
        spreads: [0; 9],
    };

    #[inline]
    pub fn get(&self, square: usize) -> Option<Evaluation> {
        (self.scores[square] != UNKNOWN).then(|| Evaluation {
            score: self.scores[square].into(),
            spread: i32::from(self.spreads[square]) * SPREAD_STEP,
        })
    }

    /// The squares that have no score yet.
    #[inline]
    pub fn unknown(&self) -> SquareSet {
        SquareSet::from_bits(
            (0..9)
                .map(|i| u16::from(self.scores[i] == UNKNOWN) << i)
                .sum(),
        )
    }

    #[inline]
    pub fn set(&mut self, square: usize, Evaluation { score, spread }: Evaluation) {
        self.scores[square] = score as i16;
        self.spreads[square] = (spread / SPREAD_STEP).min(u8::MAX.into()) as u8;
    }
}

/// A move's worth does not depend on where else the mover could have played.
/// If there is nowhere else, this is also the position's own hash.
#[inline]
pub fn hash(frame: &Frame, grid: Square) -> u64 {
    mix(frame.key, (grid.index() * 2 + frame.turn()) as u32)
}

#[derive(Debug)]
pub struct Cache(Vec<Line>);

impl Default for Cache {
    fn default() -> Self {
        Self(vec![Line::EMPTY])
    }
}

impl Cache {
    /// Starts a search that wants `bytes`, a power of two.
    pub fn prepare(&mut self, bytes: usize, keep: bool) {
        let wanted = bytes / size_of::<Line>();
        if !keep || self.0.len() < wanted {
            self.0.clear();
            self.0.resize(wanted, Line::EMPTY);
        }
    }

    #[inline]
    fn place(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.0[self.place(hash)]);
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Line {
        let line = self.0[self.place(hash)];
        let check = (hash >> 32) as u32;
        let fresh = Line {
            check,
            ..Line::EMPTY
        };
        if line.check == check { line } else { fresh }
    }

    /// `line` came from [`Cache::get`] with the same hash.
    #[inline]
    pub fn put(&mut self, hash: u64, line: &Line) {
        let place = self.place(hash);
        self.0[place] = *line;
    }
}
