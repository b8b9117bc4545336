//! The exact solver. It answers one question: can the attacker force a win within so many plies?
//!
//! The net only orders moves. Every cut-off is sound, and work that is stopped half way
//! stores no bound, so an answer is right whatever the budget, the table or the threads.

mod attack;
mod bounds;
mod busy;
mod distance;
mod history;
mod ordering;
mod prover;
mod race;
mod shortening;
mod table;
#[cfg(all(test, feature = "lab"))]
mod tests;

pub use attack::Attack;
pub use distance::{Distance, Known};
pub use shortening::Effort;

use crate::engine::budget::{Budget, Stopped};
use crate::engine::nested::shared::SharedOutcomeSolver;
use crate::engine::net::Net;
use bounds::Bounds;
use busy::Busy;
use history::History;
use prover::{Move, Prover};
use shortening::{GivenUp, Shortening};
use std::sync::Arc;
use table::{Address, ProofTable};

/// What the solvers of all threads share.
struct Shared {
    table: ProofTable,
    busy: Busy,
}

/// One thread's solver.
pub struct DistanceSolver {
    shared: Arc<Shared>,
    /// The moves of every node on the current path.
    moves: Vec<Move>,
    history: History,
    given_up: GivenUp,
    /// Entries stored since the table last grew.
    stored: usize,
}

impl DistanceSolver {
    /// Its table grows with its proofs, up to `table_bytes`.
    pub fn new(table_bytes: usize) -> Self {
        Self::sharing(Arc::new(Shared {
            table: ProofTable::new(table_bytes),
            busy: Busy::default(),
        }))
    }

    /// A solver for another thread, with the same table.
    pub fn helper(&self) -> Self {
        Self::sharing(Arc::clone(&self.shared))
    }

    fn sharing(shared: Arc<Shared>) -> Self {
        Self {
            shared,
            moves: Vec::new(),
            history: History::default(),
            given_up: GivenUp::default(),
            stored: 0,
        }
    }

    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn forget(&mut self) {
        self.shared.table.clear();
        *self = Self::sharing(Arc::clone(&self.shared));
    }

    /// `wanted`, or no limit if the table is too small to carry a proof from slice to slice.
    pub fn longest_slice(&self, wanted: u64) -> u64 {
        if self.shared.table.most_entries() < 2 * wanted {
            u64::MAX
        } else {
            wanted
        }
    }

    /// What the table holds about `attack`, and what a race shows.
    pub fn recall(&self, attack: &Attack) -> Known {
        let address = Address::new(&attack.node.frame, attack.rules);
        let raced = Known {
            at_most: attack.race().unwrap_or(Distance::NEVER),
            ..Known::NOTHING
        };
        attack.narrowed(self.shared.table.get(&address).known.and(raced))
    }

    /// Bounds that decide whether the attacker forces a win within `limit`.
    pub fn solve(
        &mut self,
        net: &mut Net,
        budget: &mut Budget,
        attack: &Attack,
        limit: Distance,
    ) -> Result<Known, Stopped> {
        let (mut prover, _) = self.prover(net, budget);
        let bound = prover.decide(&attack.node, limit)?;
        Ok(attack.narrowed(Known::from_deciding(bound, limit)))
    }

    /// Under Nested, a bound within `limit` on the attacker's win, if so much `effort` finds one.
    pub fn shorten(
        &mut self,
        net: &mut Net,
        outcomes: &SharedOutcomeSolver,
        budget: &mut Budget,
        attack: &Attack,
        limit: Distance,
        effort: Effort,
    ) -> Result<Option<Known>, Stopped> {
        let (prover, given_up) = self.prover(net, budget);
        let found = outcomes.with(|outcomes| {
            Shortening {
                prover,
                outcomes,
                given_up,
                effort,
            }
            .run(&attack.node, limit)
        })?;
        Ok(found.map(|bound| attack.narrowed(Known::from_deciding(bound, limit))))
    }

    fn prover<'a>(
        &'a mut self,
        net: &'a mut Net,
        budget: &'a mut Budget,
    ) -> (Prover<'a>, &'a mut GivenUp) {
        self.moves.clear();
        let prover = Prover {
            table: &self.shared.table,
            busy: (Arc::strong_count(&self.shared) > 1).then_some(&self.shared.busy),
            bounds: Bounds::of(net.movegen.rules),
            movegen: net.movegen,
            moves: &mut self.moves,
            history: &mut self.history,
            stored: &mut self.stored,
            net,
            budget,
        };
        (prover, &mut self.given_up)
    }
}
