//! Move ordering: the moves still to try, and the history heuristic.

use crate::engine::board::node::Side;
use crate::rules::Square;

/// A move in one integer that sorts by promise: `| promise 24 | grid 4 | square 4 |`.
#[derive(Clone, Copy, Debug)]
pub struct Move(i32);

impl Move {
    #[inline]
    pub fn new(grid: Square, square: Square) -> Self {
        Self((grid.index() << 4 | square.index()) as i32)
    }

    #[inline]
    pub fn grid(self) -> usize {
        (self.0 >> 4 & 15).min(8) as usize
    }

    #[inline]
    pub fn square(self) -> usize {
        (self.0 & 15).min(8) as usize
    }

    #[inline]
    pub fn number(self) -> u8 {
        (self.grid() * 9 + self.square()) as u8
    }
}

/// The moves that the nodes on the current path have still to try.
#[derive(Debug, Default)]
pub struct MoveStack(Vec<i32>);

impl MoveStack {
    #[inline]
    pub fn height(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn truncate(&mut self, height: usize) {
        self.0.truncate(height);
    }

    #[inline]
    pub fn push(&mut self, candidate: Move, promise: i32) {
        self.0.push(promise << 8 | candidate.0);
    }

    /// Takes the most promising of the moves above `height`.
    #[inline(always)]
    pub fn take_best(&mut self, height: usize) -> Option<Move> {
        let (&mut last, rest) = self.0[height..].split_last_mut()?;
        // One pass that carries the best to the end, without branches.
        let best = rest.iter_mut().fold(last, |best, other| {
            let higher = best.max(*other);
            *other = best.min(*other);
            higher
        });
        self.0.pop();
        Some(Move(best))
    }
}

/// By side and move, how often it has lately been best.
#[derive(Debug)]
pub struct History([[i16; 81]; 2]);

impl Default for History {
    fn default() -> Self {
        Self([[0; 81]; 2])
    }
}

impl History {
    const LIMIT: i32 = 512;

    #[inline]
    pub fn get(&self, side: Side, candidate: Move) -> i32 {
        self.0[side as usize][usize::from(candidate.number())].into()
    }

    /// With gravity: a record moves less the nearer it is to the limit.
    #[inline]
    pub fn reward(&mut self, side: Side, number: u8, bonus: i32) {
        if let Some(record) = self.0[side as usize].get_mut(usize::from(number)) {
            let bonus = bonus.clamp(-Self::LIMIT / 4, Self::LIMIT / 4);
            *record += (bonus - i32::from(*record) * bonus.abs() / Self::LIMIT) as i16;
        }
    }
}
