//! Asking downward, under Nested: a search for a win that is shorter than the best one known.
//!
//! The [prover](super::prover) must refute every move of the attacker's before it can say no, which
//! is hopeless under a long limit. This search may give up instead. It tries only the attacker's
//! likeliest moves, a few moves deep, and always every reply. A line ends where a race wins in
//! time, or where so many cells have been closed off that the game cannot outlast the limit, and
//! the outcome solver proves that the attacker wins it. So each bound that it finds is proven, and
//! its giving up proves nothing.

use super::bounds::Tally;
use super::distance::{Distance, Known};
use super::prover::Prover;
use super::table::Address;
use crate::engine::board::node::{Child, Node};
use crate::engine::budget::Stopped;
use crate::engine::nested::judge::{Score, WON};
use crate::engine::nested::prospects::score_arrival;
use crate::engine::nested::solver::OutcomeSolver;
use crate::rules::Square;
use std::cmp::Reverse;
use std::collections::HashSet;

/// What speaks for a move of the attacker's, in the outcome solver's points: its score, up to one
/// that is as good as won, and each cell that it closes off or threatens to.
const SAFE_SCORE: Score = 400;
const CLOSED_CELL: i32 = 100;
const THREATENED_CELL: i32 = 50;

/// How hard to look. Each step up looks deeper or wider, and waits longer for an outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(u8);

impl Effort {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// Whether more would be no cheaper than the full search.
    pub fn is_spent(self) -> bool {
        self.0 >= 6
    }

    /// The attacker's moves along a line.
    fn depth(self) -> u8 {
        1 + self.0
    }

    /// The attacker's moves that are tried at a node.
    fn width(self) -> usize {
        2 + usize::from(self.0) / 2
    }

    /// The outcome solver's nodes for the end of a line.
    fn allowance(self) -> u64 {
        200 << self.0
    }
}

/// The questions that were given up, so that a search that was stopped can carry on.
#[derive(Default)]
pub struct GivenUp(HashSet<(u64, Distance, u8, Effort)>);

impl GivenUp {
    const MOST: usize = 50_000;
}

pub struct Shortening<'a> {
    pub prover: Prover<'a>,
    pub outcomes: &'a mut OutcomeSolver,
    pub given_up: &'a mut GivenUp,
    pub effort: Effort,
}

/// A move that no bound settles, with the tally after it.
type Open = (Child, Tally);

impl Shortening<'_> {
    /// A number of plies, at most `limit`, in which the attacker is proven to win.
    pub fn run(&mut self, node: &Node, limit: Distance) -> Result<Option<Distance>, Stopped> {
        if self.given_up.0.len() > GivenUp::MOST {
            self.given_up.0.clear();
        }
        if self.prover.table.is_empty() {
            self.prover.table.grow();
        }
        let tally = self.prover.bounds.tally(node);
        let attacking = node.frame.turn() == 0;
        match self
            .prover
            .evident(&node.frame, |it| node.class(it), attacking, &tally, limit)
        {
            Some(bound) => Ok(Some(bound).filter(|&it| it <= limit)),
            None => self.visit(node, &tally, None, limit, self.effort.depth()),
        }
    }

    /// `node` is not evident, and follows a move in `last_grid`. The attacker has `depth` moves left.
    fn visit(
        &mut self,
        node: &Node,
        tally: &Tally,
        last_grid: Option<Square>,
        limit: Distance,
        depth: u8,
    ) -> Result<Option<Distance>, Stopped> {
        let address = Address::new(&node.frame, self.prover.movegen.rules);
        let mut entry = self.prover.table.get(&address);
        if let Some(bound) = entry.known.deciding(limit) {
            return Ok(Some(bound).filter(|&it| it <= limit));
        }
        let question = (node.frame.hash(), limit, depth, self.effort);
        if self.given_up.0.contains(&question) {
            return Ok(None);
        }
        self.prover.budget.spend()?;
        let spent = self.prover.budget.spent();
        let found = if node.frame.turn() == 0 {
            self.attack(node, tally, limit, depth)?
        } else if latest(tally) <= limit {
            self.prove_outcome(node)?.then(|| latest(tally))
        } else {
            self.defend(node, tally, last_grid, limit, depth)?
        };
        if let Some(bound) = found {
            entry.known = entry.known.and(Known::from_deciding(bound, limit));
            entry.work = entry
                .work
                .max((self.prover.budget.spent() - spent + 1).ilog2() as u8);
            self.prover.store(&address, entry);
        } else {
            self.given_up.0.insert(question);
        }
        Ok(found)
    }

    fn attack(
        &mut self,
        node: &Node,
        tally: &Tally,
        limit: Distance,
        depth: u8,
    ) -> Result<Option<Distance>, Stopped> {
        let ahead = limit.after_the_move();
        let (evident, mut open) = self.moves(node, tally, ahead);
        if let Some(bound) = evident.into_iter().min().filter(|&it| it <= ahead) {
            return Ok(Some(bound.before_the_move()));
        }
        open.retain(|(_, after)| depth > 1 || latest(after) <= ahead);
        let mut hopeful = Vec::new();
        for (child, after) in open {
            let score = self.glance(&node.enter(&child));
            if score > 0 {
                let closed_off = i32::from(tally.longest() - after.longest());
                let is_leaf = latest(&after) <= ahead;
                let threats = self.threats(&node.enter(&child));
                let merit = i32::from(score.min(SAFE_SCORE))
                    + CLOSED_CELL * closed_off
                    + THREATENED_CELL * threats;
                hopeful.push((Reverse((is_leaf, merit)), child, after));
            }
        }
        hopeful.sort_by_key(|&(rank, ..)| rank);
        for (_, child, after) in hopeful.into_iter().take(self.effort.width()) {
            if let Some(bound) = self.visit(
                &node.enter(&child),
                &after,
                Some(child.grid),
                ahead,
                depth - 1,
            )? {
                return Ok(Some(bound.before_the_move()));
            }
        }
        Ok(None)
    }

    fn defend(
        &mut self,
        node: &Node,
        tally: &Tally,
        last_grid: Option<Square>,
        limit: Distance,
        depth: u8,
    ) -> Result<Option<Distance>, Stopped> {
        let ahead = limit.after_the_move();
        let (evident, mut open) = self.moves(node, tally, ahead);
        let mut longest = evident.into_iter().max().unwrap_or(Distance::plies(0));
        if longest > ahead {
            return Ok(None);
        }
        // The replies most likely to hold out come first: those that hinder most, and close off least.
        open.sort_by_cached_key(|(child, after)| {
            (
                Some(child.grid) != last_grid,
                self.threats(&node.enter(child)) - i32::from(after.longest()),
                Reverse(after.fewest_marks()),
            )
        });
        for (child, after) in open {
            match self.visit(&node.enter(&child), &after, Some(child.grid), ahead, depth)? {
                Some(bound) => longest = longest.max(bound),
                None => return Ok(None),
            }
        }
        Ok(Some(longest.before_the_move()))
    }

    /// The results of the moves that need no search under the limit `ahead`, and the other moves.
    fn moves(&mut self, node: &Node, tally: &Tally, ahead: Distance) -> (Vec<Distance>, Vec<Open>) {
        let Prover {
            movegen, bounds, ..
        } = self.prover;
        let mut evident = Vec::new();
        let mut open = Vec::new();
        for grid in node.frame.playable.iter() {
            self.prover.budget.count();
            let elsewhere = bounds.without(tally, grid, node.class(grid));
            for square in movegen.tries(node, grid).iter() {
                let child = movegen.child(node, grid, square);
                let after = bounds.with(&elsewhere, grid, child.class);
                let class_at = |it| node.class_after(&child, it);
                match self.prover.evident(
                    &child.frame,
                    class_at,
                    child.frame.turn() == 0,
                    &after,
                    ahead,
                ) {
                    Some(bound) => evident.push(bound),
                    None => open.push((child, after)),
                }
            }
        }
        (evident, open)
    }

    /// The cells that the attacker could close off by taking grids with one mark each.
    fn threats(&self, node: &Node) -> i32 {
        let grids = node
            .classes
            .iter()
            .map(|&class| &self.prover.movegen.classes[class]);
        grids
            .filter(|grid| !grid.takes[0].is_empty())
            .map(|grid| i32::from(grid.longest) - 1)
            .sum()
    }

    /// The outcome solver's opinion of the attacker's move to `node`, with no search.
    fn glance(&mut self, node: &Node) -> Score {
        score_arrival(self.outcomes, node, self.prover.budget, 0)
    }

    fn prove_outcome(&mut self, node: &Node) -> Result<bool, Stopped> {
        let allowance = self.effort.allowance();
        let is_won = score_arrival(self.outcomes, node, self.prover.budget, allowance) == WON;
        if !is_won && self.prover.budget.is_used_up() {
            return Err(Stopped);
        }
        Ok(is_won)
    }
}

/// The most plies that a win could take with the defender to move. The winner moves last.
fn latest(tally: &Tally) -> Distance {
    Distance::plies(tally.longest() & !1)
}
