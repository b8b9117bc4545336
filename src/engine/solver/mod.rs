//! The exact solver. It answers one question: can side 0 force a win within so many plies?
//!
//! The net only orders moves. Every cut-off is sound, and work that is stopped
//! half way stores nothing, so an answer is right whatever the budget or table.

mod bounds;
mod ordering;
mod table;

pub use table::Known;

use super::budget::{Budget, Stopped};
use super::net::Net;
use super::node::{Child, Ending, Frame, Node, Tree};
use crate::rules::BigRules;
use bounds::{Bounds, Tally};
use table::{Address, Table};

/// As a limit: however long the game lasts.
pub const ANY_PLIES: u8 = 99;
/// As an answer: there is no forced win within the limit.
pub const NO_WIN: u8 = 127;

/// A shorter proof is quicker to redo than to fetch from memory.
const FEWEST_PLIES_STORED: u8 = 5;

#[derive(Clone, Copy)]
struct Move {
    child: Child,
    tally: Tally,
    hash: u32,
}

pub struct Solver {
    table: Table,
    bounds: Option<Bounds>,
    /// The moves of every node on the current path.
    moves: Vec<Move>,
}

/// The answer for a node that needs no search, if it is one.
#[inline(always)]
fn evident(
    tree: &Tree,
    bounds: &Bounds,
    frame: &Frame,
    attacking: bool,
    tally: &Tally,
    plies: u8,
) -> Option<u8> {
    if let Some(ending) = tree.ending(frame) {
        let wanted = if attacking { Ending::Lost } else { Ending::Won };
        Some(if ending == wanted { 0 } else { NO_WIN })
    } else if tree.wins_at_once(frame) {
        Some(if attacking && plies >= 1 { 1 } else { NO_WIN })
    } else {
        (plies == 0 || !bounds.may_win(tally, frame, attacking, plies)).then_some(NO_WIN)
    }
}

impl Known {
    #[inline]
    fn answer(&self, plies: u8) -> Option<u8> {
        if self.within <= plies {
            Some(self.within)
        } else {
            (self.not_within >= plies).then_some(NO_WIN)
        }
    }
}

/// A limit that the game cannot reach is no limit, and proofs under it serve every later question.
#[inline]
fn effective(plies: u8, tally: &Tally) -> u8 {
    if plies >= tally.longest() {
        ANY_PLIES
    } else {
        plies
    }
}

#[inline]
fn worth_storing(plies: u8, tally: &Tally) -> bool {
    plies.min(tally.longest()) >= FEWEST_PLIES_STORED
}

impl Solver {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            bounds: None,
            moves: Vec::new(),
        }
    }

    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// What the table holds about `node`.
    pub fn recall(&self, tree: &Tree, node: &Node) -> Known {
        self.table.get(&Address::new(&node.frame, tree.rules))
    }

    /// Some number of plies, at most `plies`, within which side 0 forces a win, or [`NO_WIN`].
    pub fn wins_within(
        &mut self,
        net: &mut Net,
        budget: &mut Budget,
        node: &Node,
        plies: u8,
    ) -> Result<u8, Stopped> {
        let (tree, attacking) = (net.tree, node.frame.turn() == 0);
        self.bounds.take_if(|bounds| bounds.rules != tree.rules);
        let bounds = &*self.bounds.get_or_insert_with(|| Bounds::new(&tree));
        let tally = bounds.tally(node);
        if let Some(answer) = evident(&tree, bounds, &node.frame, attacking, &tally, plies) {
            return Ok(answer);
        }
        self.moves.clear();
        let mut run = Run {
            table: &mut self.table,
            moves: &mut self.moves,
            bounds,
            tree,
            net,
            budget,
        };
        let hash = Address::new(&node.frame, tree.rules).hash;
        if attacking {
            run.prove::<true>(node, &tally, hash, plies)
        } else {
            run.prove::<false>(node, &tally, hash, plies)
        }
    }
}

struct Run<'a> {
    table: &'a mut Table,
    moves: &'a mut Vec<Move>,
    bounds: &'a Bounds,
    tree: Tree,
    net: &'a mut Net,
    budget: &'a mut Budget,
}

/// The answer at one node, as its moves' answers come in. Side 0 needs one
/// move that wins; side 1 needs one that does not lose.
struct Answer<const ATTACKING: bool>(u8);

impl<const ATTACKING: bool> Answer<ATTACKING> {
    const START: Self = Self(if ATTACKING { NO_WIN } else { 0 });

    /// Takes in a move's answer, and says whether that settles the node.
    #[inline]
    fn settled_by(&mut self, answer: u8) -> bool {
        let plies = (answer + 1).min(NO_WIN);
        self.0 = if ATTACKING { plies } else { self.0.max(plies) };
        ATTACKING == (answer != NO_WIN)
    }
}

impl Run<'_> {
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn prove<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        hash: u32,
        plies: u8,
    ) -> Result<u8, Stopped> {
        let plies = effective(plies, tally);
        let (stored, address) = (
            worth_storing(plies, tally),
            Address::hashed(&node.frame, self.tree.rules, hash),
        );
        let mut known = if stored {
            self.table.get(&address)
        } else {
            Known::NOTHING
        };
        if let Some(answer) = known.answer(plies) {
            return Ok(answer);
        }
        if plies == ANY_PLIES && self.bounds.must_win(node, ATTACKING) {
            return Ok(tally.longest());
        }
        self.budget.spend()?;
        let (first, spent) = (self.moves.len(), self.budget.spent());
        let mut answer = Answer::<ATTACKING>::START;
        let ahead = if plies == ANY_PLIES { plies } else { plies - 1 };
        if !self.list_moves(node, tally, ahead, &mut answer)
            && !self.consult_table(first, ahead, &mut answer)
        {
            self.try_moves(node, tally, first, ahead, &mut answer)?;
        }
        self.moves.truncate(first);
        if stored {
            match answer.0 {
                NO_WIN => known.not_within = plies,
                within => known.within = within,
            }
            known.work = known
                .work
                .max((self.budget.spent() - spent + 1).ilog2() as u8);
            self.table.put(&address, known);
        }
        Ok(answer.0)
    }

    /// Stacks the moves that need a search, unless one that does not settles the node.
    #[inline(always)]
    fn list_moves<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        ahead: u8,
        answer: &mut Answer<ATTACKING>,
    ) -> bool {
        let (tree, bounds) = (self.tree, self.bounds);
        for grid in node.frame.playable.iter() {
            let elsewhere = bounds.without(tally, grid, node.kind(grid));
            for square in tree.tries(node, grid).iter() {
                let child = tree.child(node, grid, square);
                let tally = bounds.with(&elsewhere, grid, child.kind);
                match evident(&tree, bounds, &child.frame, !ATTACKING, &tally, ahead) {
                    Some(evident) if answer.settled_by(evident) => return true,
                    Some(_) => {}
                    None => {
                        let hash = Address::new(&child.frame, tree.rules).hash;
                        if worth_storing(ahead, &tally) {
                            self.table.prefetch(hash);
                        }
                        self.moves.push(Move { child, tally, hash });
                    }
                }
            }
        }
        false
    }

    /// Drops the moves whose answers are known, unless one of them settles the node.
    #[inline(always)]
    fn consult_table<const ATTACKING: bool>(
        &mut self,
        first: usize,
        ahead: u8,
        answer: &mut Answer<ATTACKING>,
    ) -> bool {
        for place in (first..self.moves.len()).rev() {
            let Move { child, tally, hash } = &self.moves[place];
            if !worth_storing(ahead, tally) {
                continue;
            }
            let address = Address::hashed(&child.frame, self.tree.rules, *hash);
            if let Some(known) = self.table.get(&address).answer(effective(ahead, tally)) {
                if answer.settled_by(known) {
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
        ahead: u8,
        answer: &mut Answer<ATTACKING>,
    ) -> Result<(), Stopped> {
        let mut queue = self.rank::<ATTACKING>(node, tally, first, ahead);
        while let Some(place) = queue.pop() {
            let Move { child, tally, hash } = self.moves[first + place];
            let next = node.enter(&child);
            let found = if ATTACKING {
                self.prove::<false>(&next, &tally, hash, ahead)
            } else {
                self.prove::<true>(&next, &tally, hash, ahead)
            };
            if answer.settled_by(found?) {
                break;
            }
        }
        Ok(())
    }
}

/// How far apart the possible lengths of a win are. Only on a count of grids can the loser move last.
pub fn stride(rules: BigRules) -> u8 {
    if rules == BigRules::UltimateCount {
        1
    } else {
        2
    }
}
