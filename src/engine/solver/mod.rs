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
mod table;
#[cfg(all(test, feature = "lab"))]
mod tests;

pub use attack::Attack;
pub use distance::{Distance, Known};

use super::budget::{Budget, Stopped};
use super::net::Net;
use bounds::Bounds;
use busy::Busy;
use history::History;
use prover::{Move, Prover};
use std::sync::Arc;
use table::{Address, Table};

/// What the solvers of all threads share.
struct Shared {
    table: Table,
    busy: Busy,
}

/// One thread's solver.
pub struct Solver {
    shared: Arc<Shared>,
    /// The moves of every node on the current path.
    moves: Vec<Move>,
    history: History,
    /// Entries stored since the table last grew.
    stored: usize,
}

impl Solver {
    /// Its table grows with its proofs, up to `table_bytes`.
    pub fn new(table_bytes: usize) -> Self {
        Self::sharing(Arc::new(Shared {
            table: Table::new(table_bytes),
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
            stored: 0,
        }
    }

    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn forget(&mut self) {
        self.shared.table.clear();
        (self.history, self.stored) = (History::default(), 0);
    }

    /// `wanted`, or no limit if the table is too small to carry a proof from slice to slice.
    pub fn longest_slice(&self, wanted: u64) -> u64 {
        if self.shared.table.most_entries() < 2 * wanted {
            u64::MAX
        } else {
            wanted
        }
    }

    /// What the table holds about `attack`.
    pub fn recall(&self, attack: &Attack) -> Known {
        let address = Address::new(&attack.node.frame, attack.rules);
        attack.narrowed(self.shared.table.get(&address).known)
    }

    /// Bounds that decide whether the attacker forces a win within `limit`.
    pub fn solve(
        &mut self,
        net: &mut Net,
        budget: &mut Budget,
        attack: &Attack,
        limit: Distance,
    ) -> Result<Known, Stopped> {
        self.moves.clear();
        let mut prover = Prover {
            table: &self.shared.table,
            busy: (Arc::strong_count(&self.shared) > 1).then_some(&self.shared.busy),
            bounds: Bounds::of(attack.rules),
            tree: net.tree,
            moves: &mut self.moves,
            history: &mut self.history,
            stored: &mut self.stored,
            net,
            budget,
        };
        let bound = prover.decide(&attack.node, limit)?;
        Ok(attack.narrowed(Known::from_deciding(bound, limit)))
    }
}
