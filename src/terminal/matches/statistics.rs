//! A match's score, its interval, and Elo.

use std::fmt;

/// The half-width of a 95% interval, in standard errors.
pub const Z_95: f64 = 1.96;

/// The first contestant's results. The two games of a pair share an opening, so it is the pairs
/// that are independent.
#[derive(Clone, Default)]
pub struct Tally {
    /// How many games gave 0, 1 and 2 half points.
    games: [usize; 3],
    /// How many pairs gave 0 to 4 half points.
    pub pairs: [usize; 5],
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

    /// The score from 0 to 1, and the ends of its 95% interval.
    ///
    /// The interval is the normal one over the pairs, after adding a pair won and a pair lost, as
    /// Agresti and Coull do for a proportion. Without those, a match with one result throughout
    /// would claim to be exact.
    pub fn score(&self) -> [f64; 3] {
        let [wins, draws, losses] = self.record().map(|count| count as f64);
        let score = (wins + draws / 2.0) / (wins + draws + losses).max(1.0);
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
}
