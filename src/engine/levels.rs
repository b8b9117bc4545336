//! What sets the levels apart. Budgets are in nodes, so a level is the same on a slow phone.

use super::net::LOGIT;
use crate::protocol::Level;
use crate::rules::BigRules;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub nodes: u64,
    pub most_plies: i32,
    /// The spread of the random liking that each move gets, in score points.
    pub whim: i32,
    /// The extra liking for taking a grid, wherever that sends the opponent.
    pub greed: i32,
    /// On Classic: the plies that it always sees, and its chance of seeing two plies and all.
    pub sight: (u8, f64, f64),
}

impl Style {
    pub fn of(level: Level) -> Self {
        let (nodes, most_plies, whim, greed, sight) = match level {
            Level::One => (100, 1, 20 * LOGIT, 6 * LOGIT, (1, 0.3, 0.0)),
            Level::Three => (100, 1, 5 * LOGIT, 3 * LOGIT, (1, 0.7, 0.1)),
            Level::Four => (400, 2, 4 * LOGIT, 2 * LOGIT, (1, 0.85, 0.2)),
            Level::Six => (1_000, 3, 3 * LOGIT / 2, LOGIT / 2, (2, 1.0, 0.5)),
            Level::Seven => (3_000, 4, LOGIT, 0, (2, 1.0, 0.7)),
            Level::Nine => (20_000, i32::MAX, LOGIT / 8, 0, (2, 1.0, 0.95)),
            Level::Easy => (100, 1, 10 * LOGIT, 6 * LOGIT, (1, 0.55, 0.0)),
            Level::Medium => (400, 2, 9 * LOGIT / 4, LOGIT, (1, 0.95, 0.35)),
            Level::Hard => (8_000, i32::MAX, LOGIT / 4, 0, (2, 1.0, 0.85)),
            Level::Best => (4_000_000, i32::MAX, LOGIT / 50, 0, (9, 1.0, 1.0)),
        };
        Self {
            nodes,
            most_plies,
            whim,
            greed,
            sight,
        }
    }

    /// The style for one move. `Hard` now and then lapses into `Medium`, and
    /// more often under Nested, where most moves keep the result.
    pub fn for_move(level: Level, rules: BigRules, random: &mut Pcg32) -> Self {
        let one_in = if rules == BigRules::Nested { 2 } else { 6 };
        let lapses = level == Level::Hard && random.random_ratio(1, one_in);
        Self::of(if lapses { Level::Medium } else { level })
    }

    /// Bell-shaped, and in integers so that every machine draws the same.
    pub fn liking(&self, random: &mut Pcg32) -> i32 {
        (0..3)
            .map(|_| random.random_range(-self.whim..=self.whim))
            .sum::<i32>()
            / 2
    }
}

/// The position is mixed in, so one seed can serve a whole game.
pub fn randomness(seed: u64, position: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed ^ position.rotate_left(32))
}
