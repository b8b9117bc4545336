//! Which move to try first: one that is likely to work, and cheap to prove if it does.

use super::bounds::Tally;
use super::distance::Distance;
use crate::engine::board::classes::NEVER;
use crate::engine::board::node::{Child, MoveGen, Node};
use crate::engine::search::log2_in_sixteenths;

/// Places in a node's moves, to be taken best first.
pub struct Queue {
    /// A move's merit above, and its place in the low byte.
    ranks: [i32; 81],
    length: usize,
}

impl Queue {
    const DEFERRED: i32 = i32::MIN;

    /// Places from 0 to `length`, with the merits that `merit` gives them.
    #[inline(always)]
    pub fn new(length: usize, mut merit: impl FnMut(usize) -> i32) -> Self {
        let mut ranks = [0; 81];
        if length > 1 {
            for (place, rank) in ranks[..length].iter_mut().enumerate() {
                *rank = merit(place) << 8 | place as i32;
            }
        }
        Self { ranks, length }
    }

    /// Puts a move that was just taken behind all the others.
    pub fn defer(&mut self, place: usize) {
        self.ranks[self.length] = Self::DEFERRED | place as i32;
        self.length += 1;
    }

    /// The next place, and whether it was deferred.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, bool)> {
        let waiting = &mut self.ranks[..self.length];
        // One pass that carries the best to the end, without branches.
        let (last, rest) = waiting.split_last_mut()?;
        let best = rest.iter_mut().fold(*last, |best, rank| {
            let higher = best.max(*rank);
            *rank = best.min(*rank);
            higher
        });
        self.length -= 1;
        Some(((best & 255) as usize, best & !255 == Self::DEFERRED))
    }
}

/// What counts against a move, in the net's score points.
pub struct Penalties {
    /// For each doubling of the replies that it allows.
    replies: i32,
    /// For each ply that the game could still last.
    length: i32,
    /// For each mark that the attacker still needs for a line.
    marks: i32,
    /// For each doubling of the lines that the attacker might still complete.
    lines: i32,
}

impl Penalties {
    #[inline(always)]
    pub fn of(attacking: bool, limit: Distance) -> Self {
        let [replies, length, marks, lines] = match (attacking, limit) {
            (true, Distance::EVENTUALLY) => [70, 70, 300, 0],
            (true, _) => [70, 30, 300, 0],
            (false, Distance::EVENTUALLY) => [85, 110, 0, 120],
            (false, _) => [150, 40, -130, 0],
        };
        Self {
            replies,
            length,
            marks,
            lines,
        }
    }

    /// `tally` is that of `child`.
    #[inline(always)]
    pub fn total(&self, movegen: &MoveGen, node: &Node, child: &Child, tally: &Tally) -> i32 {
        let replies = match child.frame.target() {
            Some(grid) => movegen.classes[node.class_after(child, grid)].longest,
            None => tally.longest(),
        };
        let doublings = self.replies * log2_in_sixteenths(replies.into())
            + self.lines * log2_in_sixteenths(tally.lines_within(NEVER - 1) + 1);
        doublings / 16
            + self.length * i32::from(tally.longest())
            + self.marks * i32::from(tally.fewest_marks().min(12))
    }
}
