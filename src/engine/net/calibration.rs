//! From a search score to the score that games from there really give.

use super::weights::{CALIBRATION, Weights};
use super::{LOGIT, SUREST};

/// Search scores, in logits, between which the curve is straight.
pub const KNOTS: [f32; 9] = [
    0.25,
    0.5,
    1.0,
    1.5,
    2.0,
    3.0,
    4.0,
    6.0,
    (SUREST / LOGIT) as f32,
];

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The true logit at each knot. The curve passes through zero, and is the same for both sides.
#[derive(Clone, Copy, Debug)]
pub struct Curve(pub [f32; KNOTS.len()]);

impl Curve {
    pub fn of(weights: &Weights) -> Self {
        Self(std::array::from_fn(|knot| weights[CALIBRATION][knot]))
    }

    pub fn logit(&self, score: i32) -> f32 {
        let size = score.abs().min(SUREST) as f32 / LOGIT as f32;
        let above = KNOTS.partition_point(|&knot| knot < size);
        let (from, low) = above
            .checked_sub(1)
            .map_or((0.0, 0.0), |below| (KNOTS[below], self.0[below]));
        (low + (self.0[above] - low) * (size - from) / (KNOTS[above] - from))
            * score.signum() as f32
    }

    /// From 0 to 1.
    pub fn expected_score(&self, score: i32) -> f32 {
        sigmoid(self.logit(score))
    }
}
