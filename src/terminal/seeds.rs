//! Where the computer's variety comes from.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64;
use std::hash::{BuildHasher, RandomState};

/// One seed for each computer move, so that no two games of a run are alike.
pub(super) struct Seeds(Pcg64);

impl Seeds {
    /// Without a seed, it takes the randomness that the system gives to hash maps.
    pub fn new(seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        Self(Pcg64::seed_from_u64(seed))
    }

    pub fn draw(&mut self) -> u64 {
        self.0.next_u64()
    }
}
