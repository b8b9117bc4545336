//! Who wins a sum of nine summands: a search over multisets, with a table.
//!
//! The cut-offs are those of ordinary combinatorial games. Nimbers add by xor. A game without
//! labels cancels its inverse, since the second player copies each move. A sum lies between the
//! totals of its summands' bounds, and the outcome of `n↑ + ∗s` is known.

use super::algebra::Side;
use super::summands::{POWER_BITS, Summand, Summands, Ups};
use super::table::FullKeyTable;

pub type Sum = [Summand; 9];

/// The powers, then two bits of nimber, the mover, and a 1 so that no key is zero.
const KEY_BITS: u32 = POWER_BITS + 4;

struct Move {
    sum: Sum,
    key: u128,
    /// What it seems to gain for the mover.
    gain: i16,
}

pub struct Sums {
    summands: &'static Summands,
    /// The log of the work, and below it whether Left wins.
    table: FullKeyTable<KEY_BITS, 1>,
    /// The moves still to try at every sum on the current path.
    moves: Vec<Move>,
    /// The sums searched so far.
    pub nodes: u64,
}

impl Ups {
    #[inline]
    fn left_wins(self, mover: Side) -> bool {
        match (self.ups, self.star) {
            (0, 0) => mover == Side::Right,
            (0, _) | (-1 | 1, 1) => mover == Side::Left,
            (ups, _) => ups > 0,
        }
    }
}

impl Sums {
    pub fn new(summands: &'static Summands, bytes: usize) -> Self {
        Self {
            summands,
            table: FullKeyTable::new(bytes),
            moves: Vec::new(),
            nodes: 0,
        }
    }

    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn forget(&mut self) {
        self.table.clear();
    }

    #[inline]
    pub fn left_wins(&mut self, sum: &Sum, mover: Side) -> bool {
        self.evident(sum, mover)
            .unwrap_or_else(|| self.look_up(sum, self.key(sum, mover), mover))
    }

    #[inline]
    fn recall(&self, key: u128) -> Option<bool> {
        Some(self.table.get(key)? & 1 == 1)
    }

    #[inline]
    fn look_up(&mut self, sum: &Sum, key: u128, mover: Side) -> bool {
        self.recall(key)
            .unwrap_or_else(|| self.search(sum, key, mover))
    }

    #[inline]
    fn evident(&self, sum: &Sum, mover: Side) -> Option<bool> {
        let mut bounds = [Ups::default(); 2];
        let mut threats = 0;
        for &summand in sum {
            let entry = &self.summands[summand];
            threats += entry.threats;
            for (total, bound) in bounds.iter_mut().zip(entry.bounds) {
                total.ups += bound.ups;
                total.star ^= bound.star;
            }
        }
        if threats > u8::from(mover == Side::Left) || !bounds[1].left_wins(mover) {
            Some(false)
        } else {
            bounds[0].left_wins(mover).then_some(true)
        }
    }

    #[inline]
    fn key(&self, sum: &Sum, mover: Side) -> u128 {
        let (powers, nimber) = sum.iter().fold((0, 0), |(powers, nimber), &summand| {
            let entry = &self.summands[summand];
            (powers + entry.powers, nimber ^ entry.nimber)
        });
        powers | u128::from(nimber | (mover as u8) << 2 | 8) << POWER_BITS
    }

    /// The same game with its nimbers in one place, and inverses cancelled.
    fn simplified(&self, mut sum: Sum) -> Sum {
        for place in 1..9 {
            let (earlier, rest) = sum.split_at_mut(place);
            let summand = rest[0];
            let inverse = self.summands[summand].inverse;
            if summand.is_nimber() {
                if let Some(nimber) = earlier
                    .iter_mut()
                    .find(|other| other.is_nimber() && other.0 != 0)
                {
                    nimber.0 ^= summand.0;
                    rest[0] = Summand::ZERO;
                }
            } else if inverse != Summand::ZERO
                && let Some(other) = earlier.iter_mut().find(|other| **other == inverse)
            {
                *other = Summand::ZERO;
                rest[0] = Summand::ZERO;
            }
        }
        sum
    }

    #[inline(never)]
    fn search(&mut self, sum: &Sum, key: u128, mover: Side) -> bool {
        let before = self.nodes;
        let first = self.moves.len();
        self.nodes += 1;
        let mover_wins =
            self.list_moves(&self.simplified(*sum), mover) || self.try_moves(first, mover);
        self.moves.truncate(first);
        let left_wins = mover_wins == (mover == Side::Left);
        let work = (self.nodes - before).ilog2() + 1;
        self.table.put(key, work << 1 | u32::from(left_wins));
        left_wins
    }

    /// Stacks the moves that need a search, unless one evidently wins. Under a threat, Left must answer it.
    fn list_moves(&mut self, sum: &Sum, mover: Side) -> bool {
        let summands = self.summands;
        let is_left = mover == Side::Left;
        let threat = sum
            .iter()
            .position(|&summand| summands[summand].threats > 0);
        for place in threat.map_or(0..9, |place| place..place + 1) {
            if sum[..place].contains(&sum[place]) {
                continue;
            }
            let entry = &summands[sum[place]];
            for &option in &entry.options[mover as usize] {
                let mut sum = *sum;
                sum[place] = option;
                match self.evident(&sum, mover.other()) {
                    Some(left_wins) if left_wins == is_left => return true,
                    Some(_) => {}
                    None => {
                        let key = self.key(&sum, mover.other());
                        let gain = summands[option].worth - entry.worth;
                        self.moves.push(Move {
                            sum,
                            key,
                            gain: if is_left { gain } else { -gain },
                        });
                    }
                }
            }
        }
        false
    }

    fn try_moves(&mut self, first: usize, mover: Side) -> bool {
        let wanted = mover == Side::Left;
        self.table
            .prefetch(self.moves[first..].iter().map(|next| next.key));
        if self.moves[first..]
            .iter()
            .any(|next| self.recall(next.key) == Some(wanted))
        {
            return true;
        }
        while let Some(best) = (first..self.moves.len()).max_by_key(|&place| self.moves[place].gain)
        {
            let next = self.moves.swap_remove(best);
            if self.look_up(&next.sum, next.key, mover.other()) == wanted {
                return true;
            }
        }
        false
    }
}
