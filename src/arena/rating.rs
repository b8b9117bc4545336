//! A rating from games against opponents whose ratings are known.

use super::statistics::{Tally, Z_95, score_at};
use std::f64::consts::LN_10;

/// An Elo rating, and the half-width of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub value: f64,
    pub margin: f64,
}

impl Rating {
    pub fn interval(self) -> [f64; 2] {
        [self.value - self.margin, self.value + self.margin]
    }
}

/// The rating at which these results, each with its opponent's rating, are the expected ones.
/// One drawn game is added, shared among the opponents, so that a clean sweep has a rating.
///
/// The margin is the spread of the points that pairs of games gave, over the points that one more
/// Elo is worth. As in [`Tally::score`], it counts a further pair won and one lost.
pub fn performance(results: &[(f64, Tally)]) -> Option<Rating> {
    let sum = |of: &dyn Fn(f64, &Tally) -> f64| {
        let each = results.iter().map(|(opponent, tally)| of(*opponent, tally));
        each.sum::<f64>()
    };
    let games = Some(sum(&|_, tally| tally.games() as f64)).filter(|&games| games > 0.0)?;
    let score = (sum(&|_, tally| tally.points()) + 0.5) / (games + 1.0);
    let expected_score = |rating: f64| {
        sum(&|opponent, tally| tally.games() as f64 * score_at(rating - opponent)) / games
    };
    let [mut low, mut high] = [-10_000.0, 10_000.0];
    while high - low > 1e-3 {
        let middle = f64::midpoint(low, high);
        if expected_score(middle) < score {
            low = middle;
        } else {
            high = middle;
        }
    }
    let value = f64::midpoint(low, high);
    let variance = 2.0 + sum(&|opponent, tally| tally.squared_error(score_at(value - opponent)));
    let points_an_elo = sum(&|opponent, tally| {
        let expected = score_at(value - opponent);
        tally.games() as f64 * expected * (1.0 - expected) * LN_10 / 400.0
    });
    let margin = Z_95 * variance.sqrt() / points_an_elo;
    Some(Rating { value, margin })
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn the_interval_holds_the_true_rating_nineteen_times_in_twenty() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let mut holds = || {
            let results = [800.0, 1000.0, 1250.0].map(|opponent| {
                let mut tally = Tally::default();
                for _ in 0..60 {
                    tally.add(2 * u8::from(random.random_bool(score_at(1100.0 - opponent))));
                }
                (opponent, tally)
            });
            let [low, high] = performance(&results).unwrap().interval();
            (low..high).contains(&1100.0)
        };
        let held = (0..1000).filter(|_| holds()).count();
        assert!((935..=975).contains(&held), "{held}");
    }

    #[test]
    fn a_clean_sweep_has_a_rating_and_a_wide_interval() {
        let mut tally = Tally::default();
        assert!(performance(&[(400.0, tally)]).is_none());
        (0..4).for_each(|_| tally.add(2));
        // 4.5 points in 5 games are odds of 9 to 1.
        let rating = performance(&[(400.0, tally)]).unwrap();
        assert_eq!(rating.value.round(), 782.0);
        assert!(rating.margin > 500.0);
    }
}
