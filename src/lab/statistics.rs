//! Means with their intervals, and Elo.

use crate::arena::statistics::{self, Z_95};

/// The mean of independent measurements.
#[derive(Clone, Copy, Debug)]
pub struct Mean {
    pub value: f64,
    variance: f64,
    count: f64,
}

impl Mean {
    pub fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares = samples
            .iter()
            .map(|sample| (sample - value).powi(2))
            .sum::<f64>();
        Self {
            value,
            variance: squares / (count - 1.0).max(1.0),
            count,
        }
    }

    /// The 95% interval, by the normal approximation.
    pub fn interval(&self) -> [f64; 2] {
        let margin = Z_95 * (self.variance / self.count).sqrt();
        [self.value - margin, self.value + margin]
    }
}

/// The geometric mean of ratios, with its 95% interval.
pub fn describe_ratios(ratios: &[f64]) -> String {
    let mean = Mean::of(&ratios.iter().map(|ratio| ratio.ln()).collect::<Vec<_>>());
    let [low, high] = mean.interval().map(f64::exp);
    format!("{:.2} ({low:.2} to {high:.2})", mean.value.exp())
}

/// Scores of 0 and 1 give -1200 and +1200.
pub fn elo(score: f64) -> f64 {
    statistics::elo(score.clamp(1e-3, 1.0 - 1e-3)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_and_elo_match_hand_calculation() {
        let mean = Mean::of(&[1.0, 0.5, 1.0, 0.5]);
        let [low, high] = mean.interval();
        assert!((low - 0.4671).abs() < 1e-4 && (high - 1.0329).abs() < 1e-4);
        assert!((elo(0.75) - 190.85).abs() < 0.01);
        assert_eq!(describe_ratios(&[4.0, 4.0]), "4.00 (4.00 to 4.00)");
    }
}
