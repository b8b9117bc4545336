//! The depth-first proof search.
//!
//! Every function here that gives a [`Distance`] for a limit keeps one contract, as fail-soft
//! alpha-beta does. A result within the limit is a number of plies in which the attacker can force
//! a win. A result beyond the limit is a number of plies before which it cannot.

use super::bounds::{Bounds, Tally};
use super::busy::Busy;
use super::distance::{Distance, Known};
use super::history::History;
use super::ordering::{Penalties, Queue};
use super::table::{Address, Entry, GROWTH, ProofTable};
use crate::engine::board::classes::GridClass;
use crate::engine::board::node::{Child, Ending, Frame, MoveGen, Node};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::net::Net;
use crate::rules::Square;

/// A shorter proof is quicker to redo than to fetch from memory.
const FEWEST_PLIES_STORED: u8 = 5;
/// A shorter proof is not worth dividing among threads.
const FEWEST_PLIES_DIVIDED: u8 = 12;
/// Nearer the end than this, the net costs more than it saves.
const FEWEST_PLIES_EVALUATED: u8 = 18;
/// An answer is kept as if it were dear, because the question comes again after an undo.
const WORK_OF_AN_ANSWER: u8 = 16;

#[derive(Clone, Copy)]
pub struct Move {
    child: Child,
    tally: Tally,
    address: Address,
}

pub struct Prover<'a> {
    pub table: &'a ProofTable,
    /// Only when there are other threads.
    pub busy: Option<&'a Busy>,
    pub bounds: &'a Bounds,
    pub movegen: MoveGen,
    pub moves: &'a mut Vec<Move>,
    pub history: &'a mut History,
    pub stored: &'a mut usize,
    pub net: &'a mut Net,
    pub budget: &'a mut Budget,
}

/// The result at one node, as its moves' results come in.
/// The attacker needs one move that wins in time, and the defender one that does not lose in time.
struct NodeResult<const ATTACKING: bool> {
    /// The limit after a move.
    ahead: Distance,
    /// The least so far for the attacker, and the greatest for the defender.
    bound: Distance,
}

impl<const ATTACKING: bool> NodeResult<ATTACKING> {
    #[inline]
    fn new(limit: Distance) -> Self {
        Self {
            ahead: limit.after_the_move(),
            bound: if ATTACKING {
                Distance::NEVER
            } else {
                Distance::plies(0)
            },
        }
    }

    /// Takes in a move's result, and says whether that settles the node.
    #[inline]
    fn is_settled_by(&mut self, bound: Distance) -> bool {
        self.bound = if ATTACKING {
            self.bound.min(bound)
        } else {
            self.bound.max(bound)
        };
        ATTACKING == (bound <= self.ahead)
    }
}

#[inline]
fn plies_left(limit: Distance, tally: &Tally) -> u8 {
    limit.bits().min(tally.longest())
}

impl Prover<'_> {
    pub fn decide(&mut self, node: &Node, limit: Distance) -> Result<Distance, Stopped> {
        let tally = self.bounds.tally(node);
        let attacking = node.frame.turn() == 0;
        if let Some(bound) =
            self.evident(&node.frame, |it| node.class(it), attacking, &tally, limit)
        {
            return Ok(bound);
        }
        if self.table.is_empty() && plies_left(limit, &tally) >= FEWEST_PLIES_STORED {
            self.table.grow();
        }
        let address = Address::new(&node.frame, self.movegen.rules);
        let bound = if attacking {
            self.prove::<true>(node, &tally, &address, limit)
        } else {
            self.prove::<false>(node, &tally, &address, limit)
        }?;
        let mut entry = self.table.get(&address);
        entry.known = entry.known.and(Known::from_deciding(bound, limit));
        entry.work = entry.work.max(WORK_OF_AN_ANSWER);
        self.table.put(&address, entry);
        Ok(bound)
    }

    /// The result for a node that needs no search, if it is one.
    #[inline(always)]
    pub fn evident(
        &self,
        frame: &Frame,
        class_at: impl Fn(Square) -> GridClass,
        attacking: bool,
        tally: &Tally,
        limit: Distance,
    ) -> Option<Distance> {
        let exactly = |wins, plies| {
            Some(if wins {
                Distance::plies(plies)
            } else {
                Distance::NEVER
            })
        };
        if let Some(ending) = self.movegen.ending(frame) {
            exactly(
                ending == if attacking { Ending::Lost } else { Ending::Won },
                0,
            )
        } else if self.movegen.wins_at_once(frame) {
            exactly(attacking, 1)
        } else if limit.bits() >= tally.longest() && self.bounds.must_win(tally, frame, attacking) {
            exactly(true, tally.longest())
        } else {
            let too_late = self
                .bounds
                .too_late(tally, frame, &class_at, attacking, limit);
            if too_late.is_some() || attacking {
                return too_late;
            }
            self.bounds
                .wins_race(tally, class_at)
                .filter(|&plies| plies <= limit)
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn prove<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        address: &Address,
        limit: Distance,
    ) -> Result<Distance, Stopped> {
        let limit = limit.as_limit(tally.longest());
        let is_stored = plies_left(limit, tally) >= FEWEST_PLIES_STORED;
        let mut entry = if is_stored {
            self.table.get(address)
        } else {
            Entry::EMPTY
        };
        if let Some(bound) = entry.known.deciding(limit) {
            return Ok(bound);
        }
        self.budget.spend()?;
        let first = self.moves.len();
        let spent = self.budget.spent();
        let mut outcome = NodeResult::<ATTACKING>::new(limit);
        let is_settled =
            self.list_moves(node, tally, &mut outcome) || self.consult_table(first, &mut outcome);
        let finished = if is_settled {
            Ok(())
        } else {
            self.try_moves(node, tally, first, &mut outcome)
        };
        self.moves.truncate(first);
        let bound = outcome.bound.before_the_move().as_length(tally.longest());
        if is_stored {
            if finished.is_ok() {
                entry.known = entry.known.and(Known::from_deciding(bound, limit));
            }
            // A proof that takes several slices is as dear as all of them.
            entry.work = (self.budget.spent() - spent + (1 << entry.work)).ilog2() as u8;
            self.store(address, entry);
        }
        finished.map(|()| bound)
    }

    #[inline(always)]
    pub fn store(&mut self, address: &Address, entry: Entry) {
        self.table.put(address, entry);
        *self.stored += 1;
        if *self.stored == GROWTH * 3 / 2 {
            *self.stored = 0;
            self.table.grow();
        }
    }

    /// Stacks the moves that need a search, unless one that does not settles the node.
    #[inline(always)]
    fn list_moves<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        outcome: &mut NodeResult<ATTACKING>,
    ) -> bool {
        let movegen = self.movegen;
        let bounds = self.bounds;
        for grid in node.frame.playable.iter() {
            let elsewhere = bounds.without(tally, grid, node.class(grid));
            for square in movegen.tries(node, grid).iter() {
                let child = movegen.child(node, grid, square);
                let tally = bounds.with(&elsewhere, grid, child.class);
                match self.evident(
                    &child.frame,
                    |it| node.class_after(&child, it),
                    !ATTACKING,
                    &tally,
                    outcome.ahead,
                ) {
                    Some(bound) if outcome.is_settled_by(bound) => return true,
                    Some(_) => {}
                    None => {
                        let address = Address::new(&child.frame, movegen.rules);
                        if plies_left(outcome.ahead, &tally) >= FEWEST_PLIES_STORED {
                            self.table.prefetch(address.hash);
                        }
                        self.moves.push(Move {
                            child,
                            tally,
                            address,
                        });
                    }
                }
            }
        }
        false
    }

    /// Drops the moves whose results are known, unless one of them settles the node
    /// (an enhanced transposition cut-off).
    #[inline(always)]
    fn consult_table<const ATTACKING: bool>(
        &mut self,
        first: usize,
        outcome: &mut NodeResult<ATTACKING>,
    ) -> bool {
        for place in (first..self.moves.len()).rev() {
            let next = &self.moves[place];
            if plies_left(outcome.ahead, &next.tally) < FEWEST_PLIES_STORED {
                continue;
            }
            if let Some(bound) = self.table.get(&next.address).known.deciding(outcome.ahead) {
                if outcome.is_settled_by(bound) {
                    return true;
                }
                self.moves.swap_remove(place);
            }
        }
        false
    }

    #[inline(always)]
    fn try_moves<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        first: usize,
        outcome: &mut NodeResult<ATTACKING>,
    ) -> Result<(), Stopped> {
        let ahead = outcome.ahead;
        let mut queue = self.rank::<ATTACKING>(node, tally, first, ahead);
        let busy = self
            .busy
            .filter(|_| plies_left(ahead, tally) >= FEWEST_PLIES_DIVIDED);
        let mut failed = 0_u128;
        let started = self.budget.spent();
        while let Some((place, was_deferred)) = queue.pop() {
            let Move {
                child,
                tally,
                address,
            } = self.moves[first + place];
            if let Some(busy) = busy {
                // The eldest is likely to settle the node, so all threads work on it together.
                if failed != 0 && !was_deferred && busy.contains(address.hash) {
                    queue.defer(place);
                    continue;
                }
                busy.enter(address.hash);
            }
            let wasted = self.budget.spent() - started;
            let next = node.enter(&child);
            let found = if ATTACKING {
                self.prove::<false>(&next, &tally, &address, ahead)
            } else {
                self.prove::<true>(&next, &tally, &address, ahead)
            };
            if let Some(busy) = busy {
                busy.leave(address.hash);
            }
            if outcome.is_settled_by(found?) {
                if failed != 0 {
                    let moves = self.moves[first..].iter().enumerate();
                    let failed = moves.filter(|(place, _)| failed >> place & 1 != 0);
                    self.history
                        .learn(node, &child, failed.map(|(_, it)| &it.child), wasted);
                }
                break;
            }
            failed |= 1 << place;
        }
        Ok(())
    }

    #[inline(always)]
    fn rank<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        first: usize,
        ahead: Distance,
    ) -> Queue {
        let moves = &self.moves[first..];
        let penalties = Penalties::of(ATTACKING, ahead);
        let merit = |Move { child, tally, .. }: &Move| {
            self.history.merit(node, child) - penalties.total(&self.movegen, node, child, tally)
        };
        if plies_left(ahead, tally) < FEWEST_PLIES_EVALUATED || moves.len() < 2 {
            return Queue::new(moves.len(), |place| merit(&moves[place]));
        }
        let accumulator = self.net.accumulator(node, node.frame.mover().other());
        Queue::new(moves.len(), |place| {
            self.budget.count();
            let next = &moves[place];
            merit(next)
                + self
                    .net
                    .evaluate_move(&accumulator, node, &next.child)
                    .score
        })
    }
}
