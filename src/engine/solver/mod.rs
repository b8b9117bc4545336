//! The exact solver. It answers one question: can side 0 force a win within so many plies?
//!
//! The net only orders moves. Every cut-off is sound, and work that is stopped
//! half way stores nothing, so an answer is right whatever the budget or table.

mod bounds;
mod table;

pub use table::Known;

use super::budget::{Budget, Stopped};
use super::net::{Net, Reading};
use super::node::{Child, Ending, Frame, Node, Tree};
use crate::rules::BigRules;
use bounds::{Bounds, Tally};
use table::{Address, Table};

/// As a limit: however long the game lasts.
pub const ANY_PLIES: u8 = 99;
/// As an answer: there is no forced win within the limit.
pub const NO_WIN: u8 = 127;

pub static KNOBS: std::sync::LazyLock<[i32; 16]> = std::sync::LazyLock::new(|| {
    let mut k = [4, 7, 60, 20, 100, 100, 60, 20, 0, 0, 0, 0, 0, 0, 0, 0];
    #[cfg(not(target_arch = "wasm32"))]
    for p in std::env::var("K")
        .unwrap_or_default()
        .split(',')
        .filter(|p| !p.is_empty())
    {
        let (i, v) = p.split_once('=').unwrap();
        k[i.parse::<usize>().unwrap()] = v.parse().unwrap();
    }
    k
});

#[derive(Clone, Copy)]
struct Move {
    child: Child,
    tally: Tally,
    address: Address,
    order: i32,
}

pub struct Solver {
    table: Table,
    bounds: Option<Bounds>,
    /// The moves of every node on the current path.
    moves: Vec<Move>,
}

/// The answer for a node that needs no search, if it is one.
#[inline(always)]
fn evident(tree: &Tree, bounds: &Bounds, frame: &Frame, tally: &Tally, plies: u8) -> Option<u8> {
    let attacking = frame.turn() == 0;
    if let Some(ending) = tree.ending(frame) {
        let wanted = if attacking { Ending::Lost } else { Ending::Won };
        Some(if ending == wanted { 0 } else { NO_WIN })
    } else if tree.wins_at_once(frame) {
        Some(if attacking && plies >= 1 { 1 } else { NO_WIN })
    } else {
        (plies == 0 || !bounds.may_win(tally, frame, plies)).then_some(NO_WIN)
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
        let tree = net.tree;
        self.bounds.take_if(|bounds| bounds.rules != tree.rules);
        let bounds = &*self.bounds.get_or_insert_with(|| Bounds::new(&tree));
        let tally = bounds.tally(node);
        if let Some(answer) = evident(&tree, bounds, &node.frame, &tally, plies) {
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
            k: *KNOBS,
        };
        let address = Address::new(&node.frame, tree.rules);
        match node.frame.turn() {
            0 => run.prove::<true>(node, &tally, &address, plies),
            _ => run.prove::<false>(node, &tally, &address, plies),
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
    k: [i32; 16],
}

/// The answer at one node, as its moves' answers come in.
struct Verdict<const ATTACKING: bool> {
    plies: u8,
    best: u8,
}

impl<const ATTACKING: bool> Verdict<ATTACKING> {
    /// Takes in a move's answer, and says whether that settles the node.
    #[inline]
    fn settled_by(&mut self, answer: u8, child: &Child) -> bool {
        let settles = ATTACKING == (answer != NO_WIN);
        if settles {
            *self = Self {
                plies: (answer + 1).min(NO_WIN),
                best: child.number(),
            };
        } else if !ATTACKING && answer >= self.plies {
            self.plies = answer + 1;
        }
        settles
    }
}

impl Run<'_> {
    #[inline]
    fn worth_storing(&self, plies: u8, tally: &Tally) -> bool {
        i32::from(plies.min(tally.longest())) >= self.k[0]
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn prove<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        address: &Address,
        plies: u8,
    ) -> Result<u8, Stopped> {
        let plies = effective(plies, tally);
        let stored = self.worth_storing(plies, tally);
        let mut known = if stored {
            self.table.get(address)
        } else {
            Known::NOTHING
        };
        if let Some(answer) = known.answer(plies) {
            return Ok(answer);
        }
        self.budget.spend()?;
        let (first, spent) = (self.moves.len(), self.budget.spent());
        let mut verdict = Verdict::<ATTACKING> {
            plies: if ATTACKING { NO_WIN } else { 0 },
            best: known.best,
        };
        let ahead = if plies == ANY_PLIES { plies } else { plies - 1 };
        if !self.list_moves(node, tally, ahead, &mut verdict)
            && !self.consult_table(first, ahead, &mut verdict)
        {
            self.order_moves::<ATTACKING>(node, tally, first, plies, known.best);
            self.try_moves(node, first, ahead, &mut verdict)?;
        }
        self.moves.truncate(first);
        if stored {
            match verdict.plies {
                NO_WIN => known.not_within = plies,
                within => known.within = within,
            }
            known.best = verdict.best;
            known.work = known
                .work
                .max((self.budget.spent() - spent + 1).ilog2() as u8 / 2);
            self.table.put(address, known);
        }
        Ok(verdict.plies)
    }

    /// Stacks the moves that need a search, unless one that does not settles the node.
    #[inline(always)]
    fn list_moves<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        ahead: u8,
        verdict: &mut Verdict<ATTACKING>,
    ) -> bool {
        for grid in node.frame.playable.iter() {
            for square in self.tree.tries(node, grid).iter() {
                let child = self.tree.child(node, grid, square);
                let tally = self.bounds.after(tally, node, &child);
                match evident(&self.tree, self.bounds, &child.frame, &tally, ahead) {
                    Some(answer) if verdict.settled_by(answer, &child) => return true,
                    Some(_) => {}
                    None => {
                        let address = Address::new(&child.frame, self.tree.rules);
                        if self.worth_storing(ahead, &tally) {
                            self.table.prefetch(&address);
                        }
                        self.moves.push(Move {
                            child,
                            tally,
                            address,
                            order: 0,
                        });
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
        verdict: &mut Verdict<ATTACKING>,
    ) -> bool {
        for place in (first..self.moves.len()).rev() {
            let Move {
                child,
                tally,
                address,
                ..
            } = &self.moves[place];
            if !self.worth_storing(ahead, tally) {
                continue;
            }
            if let Some(answer) = self.table.get(address).answer(effective(ahead, tally)) {
                if verdict.settled_by(answer, child) {
                    return true;
                }
                self.moves.swap_remove(place);
            }
        }
        false
    }

    #[inline(always)]
    fn order_moves<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        tally: &Tally,
        first: usize,
        plies: u8,
        remembered: u8,
    ) {
        let k = self.k;
        let moves = &mut self.moves[first..];
        if moves.len() < 2 {
            return;
        }
        let limited = plies != ANY_PLIES;
        for candidate in moves.iter_mut() {
            let frame = &candidate.child.frame;
            let replies: usize = frame
                .playable
                .iter()
                .map(|grid| {
                    let kind = if grid == candidate.child.grid {
                        candidate.child.kind
                    } else {
                        node.kind(grid)
                    };
                    usize::from(self.tree.kinds[kind].longest)
                })
                .sum();
            let log = ((replies as f32).to_bits() >> 19) as i32 - (127 << 4);
            let marks = i32::from(candidate.tally.fewest_marks().min(12));
            candidate.order = -log * k[if ATTACKING { 2 } else { 6 }] / 16
                - i32::from(candidate.tally.longest()) * k[if ATTACKING { 3 } else { 7 }]
                + marks
                    * if ATTACKING {
                        -k[if limited { 4 } else { 8 }]
                    } else {
                        k[if limited { 5 } else { 9 }]
                    };
            if candidate.child.number() == remembered {
                candidate.order += 400 + k[10];
            }
        }
        if i32::from(plies.min(tally.longest())) >= k[1] {
            let sum = self.net.sum(node, usize::from(ATTACKING));
            for candidate in moves {
                self.budget.count();
                let v = self.net.judge(&sum, node, &candidate.child, Reading::Value);
                let p = self.net.judge(&sum, node, &candidate.child, Reading::Pace);
                candidate.order += if limited {
                    (v * (16 + k[11]) + p * k[12]) / 16
                } else {
                    (v * (16 + k[13]) + p * k[14]) / 16
                };
            }
        }
    }

    #[inline(always)]
    fn try_moves<const ATTACKING: bool>(
        &mut self,
        node: &Node,
        first: usize,
        ahead: u8,
        verdict: &mut Verdict<ATTACKING>,
    ) -> Result<(), Stopped> {
        while let Some(rank) = (self.moves[first..]
            .iter()
            .enumerate()
            .map(|(i, candidate)| candidate.order << 8 | i as i32))
        .max()
        {
            let Move {
                child,
                tally,
                address,
                ..
            } = self.moves.swap_remove(first + (rank & 255) as usize);
            let next = node.enter(&child);
            let answer = if ATTACKING {
                self.prove::<false>(&next, &tally, &address, ahead)
            } else {
                self.prove::<true>(&next, &tally, &address, ahead)
            };
            if verdict.settled_by(answer?, &child) {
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
