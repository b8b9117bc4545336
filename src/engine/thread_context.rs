//! One thread's working memory for the 9x9 variants.

use super::nested::shared::SharedOutcomeSolver;
use super::net::{Net, weights::Weights};
use super::search::Searcher;
use super::solver::DistanceSolver;
use crate::rules::BigRules;

pub struct ThreadContext {
    pub net: Net,
    pub searcher: Searcher,
    pub solver: DistanceSolver,
    pub outcomes: SharedOutcomeSolver,
    /// The nets of the variants that it worked on before, which are slow to make again.
    idle_nets: Vec<Net>,
}

impl ThreadContext {
    pub fn new(rules: BigRules, weights: &Weights, proof_bytes: usize) -> Self {
        Self {
            net: Net::new(rules, weights),
            searcher: Searcher::default(),
            solver: DistanceSolver::new(proof_bytes),
            outcomes: SharedOutcomeSolver::beside(proof_bytes),
            idle_nets: Vec::new(),
        }
    }

    /// A context for another thread, which shares this one's tables.
    pub fn helper(&self) -> Self {
        Self {
            net: self.net.clone(),
            searcher: self.searcher.helper(),
            solver: self.solver.helper(),
            outcomes: self.outcomes.clone(),
            idle_nets: Vec::new(),
        }
    }

    /// Readies a helper for the job that `leader` has begun.
    pub fn join(&mut self, leader: &Self) {
        self.change_net(leader.net.movegen.rules, || leader.net.clone());
        self.searcher = leader.searcher.helper();
    }

    /// Empties the tables, so that the next answer owes nothing to the one before.
    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn forget(&mut self) {
        self.solver.forget();
        self.outcomes.forget();
        self.searcher.prepare(0, false);
    }

    /// Changes to the built-in net of other rules. Proofs name their rules, so they stay.
    pub fn switch_to(&mut self, rules: BigRules) {
        self.change_net(rules, || Net::new(rules, &Weights::built_in(rules)));
    }

    fn change_net(&mut self, rules: BigRules, make: impl FnOnce() -> Net) {
        if self.net.movegen.rules != rules {
            let idle = self
                .idle_nets
                .iter()
                .position(|net| net.movegen.rules == rules);
            let net = idle.map_or_else(make, |place| self.idle_nets.swap_remove(place));
            self.idle_nets.push(self.net.replace(net));
            self.searcher.prepare(0, false);
        }
    }
}
