//! A match's score, its interval, Elo, and the sequential test.

use std::fmt;

/// The half-width of a 95% interval, in standard errors.
pub const Z_95: f64 = 1.96;

/// The evidence that ends a sequential test with 5% errors of each kind: ln(0.95 / 0.05).
pub const SPRT_BOUND: f64 = 2.944;

/// Where a sequential test stands.
#[derive(Clone, Copy)]
pub struct Sprt {
    /// The log-likelihood ratio of the gain against no gain.
    pub llr: f64,
    /// `None` while more games are needed.
    pub is_stronger: Option<bool>,
}

/// One player's results against another. The two games of a pair share an opening, so it is the pairs
/// that are independent.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// How many games gave 0, 1 and 2 half points.
    games: [usize; 3],
    /// How many pairs gave 0 to 4 half points.
    pairs: [usize; 5],
    unpaired: Option<u8>,
}

impl Tally {
    /// Adds the next game.
    pub fn add(&mut self, half_points: u8) {
        self.games[usize::from(half_points)] += 1;
        match self.unpaired.take() {
            Some(first) => self.pairs[usize::from(first + half_points)] += 1,
            None => self.unpaired = Some(half_points),
        }
    }

    /// Wins, draws and losses.
    pub fn record(&self) -> [usize; 3] {
        [self.games[2], self.games[1], self.games[0]]
    }

    pub fn games(&self) -> usize {
        self.games.iter().sum()
    }

    pub fn points(&self) -> f64 {
        self.games[2] as f64 + self.games[1] as f64 / 2.0
    }

    /// How far the points of each pair, and of a last game without one, are from a score of
    /// `expected`: squared, and summed.
    pub fn squared_error(&self, expected: f64) -> f64 {
        let error =
            |half_points: u8, games: f64| (f64::from(half_points) / 2.0 - games * expected).powi(2);
        let pairs = (0..).zip(self.pairs);
        let pairs = pairs.map(|(half_points, count)| count as f64 * error(half_points, 2.0));
        pairs.sum::<f64>() + self.unpaired.map_or(0.0, |game| error(game, 1.0))
    }

    /// The sequential probability ratio test of a gain of `elo` against none, with the pairs'
    /// scores taken as normal. It waits for a pair's end, and for enough pairs to give a variance.
    pub fn sprt(&self, elo: f64) -> Sprt {
        let pairs = self.pairs.iter().sum::<usize>() as f64;
        let mean = self.points() / self.games().max(1) as f64;
        let variance = (self.squared_error(mean) / 4.0 / (pairs - 1.0).max(1.0)).max(1e-3);
        let gain = score_at(elo) - 0.5;
        let llr = pairs * gain * (2.0 * (mean - 0.5) - gain) / (2.0 * variance);
        let is_ready = pairs >= 20.0 && self.unpaired.is_none();
        Sprt {
            llr,
            is_stronger: (is_ready && llr.abs() >= SPRT_BOUND).then_some(llr > 0.0),
        }
    }

    /// The score from 0 to 1, and the ends of its 95% interval.
    ///
    /// The interval is the normal one over the pairs, after adding a pair won and a pair lost, as
    /// Agresti and Coull do for a proportion. Without those, a match with one result throughout
    /// would claim to be exact.
    pub fn score(&self) -> [f64; 3] {
        let score = self.points() / self.games().max(1) as f64;
        let mut counts = self.pairs;
        for half_points in [0, 4].into_iter().chain(self.unpaired.map(|game| 2 * game)) {
            counts[usize::from(half_points)] += 1;
        }
        let sum = |of: &dyn Fn(f64) -> f64| {
            let each = (0..)
                .zip(counts)
                .map(|(half_points, count)| count as f64 * of(f64::from(half_points) / 4.0));
            each.sum::<f64>()
        };
        let count = sum(&|_| 1.0);
        let mean = sum(&|pair| pair) / count;
        let margin = Z_95 * (sum(&|pair| (pair - mean).powi(2)) / (count - 1.0) / count).sqrt();
        [
            score,
            (mean - margin).clamp(0.0, score),
            (mean + margin).clamp(score, 1.0),
        ]
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.record();
        write!(f, "W-D-L {wins}-{draws}-{losses}")
    }
}

/// The difference in rating that gives this score. No difference gives 0 or 1.
pub fn elo(score: f64) -> Option<f64> {
    Some(400.0 * (score / (1.0 - score)).log10()).filter(|elo| elo.is_finite())
}

/// The expected score of a player that is `elo` stronger.
pub fn score_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(games: &[u8], times: usize) -> [f64; 3] {
        let mut tally = Tally::default();
        games
            .repeat(times)
            .into_iter()
            .for_each(|game| tally.add(game));
        tally.score().map(|score| (score * 1000.0).round() / 1000.0)
    }

    #[test]
    fn intervals_match_hand_calculation() {
        // 51 pairs of 1, 50 of 1/2 and one of 0: mean 0.7451, variance 0.06803.
        assert_eq!(score(&[2, 2, 2, 0], 50), [0.75, 0.694, 0.796]);
        assert_eq!(score(&[2], 200), [1.0, 0.971, 1.0]);
        assert_eq!(score(&[2], 1), [1.0, 0.013, 1.0]);
        assert_eq!(elo(0.75).map(f64::round), Some(191.0));
        assert_eq!((elo(0.0), elo(1.0)), (None, None));
    }

    #[test]
    fn evidence_matches_hand_calculation() {
        // Pairs of 1, 1/2, 1 and 1/2 have mean 3/4 and variance 1/12; 70.44 Elo is a score of 0.6.
        let mut tally = Tally::default();
        for game in [2, 2, 2, 0, 2, 2, 1, 1] {
            tally.add(game);
        }
        let sprt = tally.sprt(70.44);
        assert!((sprt.llr - 0.96).abs() < 1e-3 && sprt.is_stronger.is_none());
    }

    #[test]
    fn the_sequential_test_errs_about_once_in_twenty() {
        use rand::{Rng, SeedableRng};
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for (truth, is_stronger) in [(0.0, false), (50.0, true)] {
            let mut conclude = || {
                let mut tally = Tally::default();
                loop {
                    tally.add(2 * u8::from(random.random_bool(score_at(truth))));
                    if let Some(conclusion) = tally.sprt(50.0).is_stronger {
                        return conclusion;
                    }
                }
            };
            let errors = (0..1000).filter(|_| conclude() != is_stronger).count();
            assert!((20..=70).contains(&errors), "{errors}");
        }
    }
}
