//! Nested's outcome solver, as an engine's threads share it.

use super::solver::OutcomeSolver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An engine's outcome solver, which is made when Nested first needs it.
#[derive(Clone)]
pub struct SharedOutcomeSolver {
    solver: Arc<Mutex<Option<OutcomeSolver>>>,
    table_bytes: usize,
}

impl SharedOutcomeSolver {
    /// Its table is in proportion to that of the distance solver.
    pub fn beside(proof_bytes: usize) -> Self {
        Self {
            solver: Arc::default(),
            table_bytes: (proof_bytes / 3).max(1 << 16),
        }
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut OutcomeSolver) -> T) -> T {
        work(locked(&self.solver).get_or_insert_with(|| OutcomeSolver::new(self.table_bytes)))
    }

    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn forget(&self) {
        locked(&self.solver)
            .iter_mut()
            .for_each(OutcomeSolver::forget);
    }
}
