//! Which move to try first: one that is likely to work, and cheap to prove if it does.

use super::bounds::Tally;
use super::distance::Distance;
use super::prover::{Move, Prover};
use crate::engine::node::Node;
use crate::engine::search::log2_in_sixteenths;

/// Places in a node's moves, to be taken best first.
pub struct Queue {
    /// A move's merit above, and its place in the low byte.
    ranks: [i32; 81],
    length: usize,
}

impl Queue {
    const DEFERRED: i32 = i32::MIN;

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

/// Nearer the end than this, the net costs more than it saves.
const FEWEST_PLIES_JUDGED: u8 = 10;

/// What counts for the move that last settled the node.
const REMEMBERED: i32 = 400;

/// What counts against a move, in the net's score points.
struct Penalties {
    /// For each doubling of the replies that it allows.
    replies: i32,
    /// For each ply that the game could still last.
    length: i32,
    /// For each mark that side 0 still needs for a line.
    marks: i32,
}

const ATTACK: Penalties = Penalties {
    replies: 60,
    length: 30,
    marks: 300,
};
const DEFENCE: Penalties = Penalties {
    replies: 90,
    length: 60,
    marks: 30,
};
const DELAY: Penalties = Penalties {
    replies: 110,
    length: 40,
    marks: -130,
};

impl Prover<'_> {
    #[inline(always)]
    pub(super) fn rank<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        first: usize,
        ahead: Distance,
        remembered: u8,
    ) -> Queue {
        let moves = &self.moves[first..];
        let mut queue = Queue {
            ranks: [0; 81],
            length: moves.len(),
        };
        if moves.len() < 2 {
            return queue;
        }
        let penalties = match ahead {
            _ if ATTACKING => ATTACK,
            Distance::EVENTUALLY => DEFENCE,
            _ => DELAY,
        };
        for (place, (rank, Move { child, tally, .. })) in
            queue.ranks.iter_mut().zip(moves).enumerate()
        {
            let replies = match child.frame.target() {
                Some(grid) => self.tree.kinds[node.kind_after(child, grid)].longest,
                None => tally.longest(),
            };
            let penalty = penalties.replies * log2_in_sixteenths(replies.into()) / 16
                + penalties.length * i32::from(tally.longest())
                + penalties.marks * i32::from(tally.fewest_marks().min(12));
            let bonus = i32::from(child.number() == remembered) * REMEMBERED;
            *rank = (bonus - penalty) << 8 | place as i32;
        }
        if ahead.bits().min(tally.longest()) >= FEWEST_PLIES_JUDGED {
            let accumulator = self.net.accumulator(node, usize::from(ATTACKING));
            for (rank, Move { child, .. }) in queue.ranks.iter_mut().zip(moves) {
                self.budget.count();
                *rank += self.net.evaluate_move(&accumulator, node, child).score << 8;
            }
        }
        queue
    }
}
