//! From a search score to the score that games from there really give.

use super::score::{LOGIT, SUREST};

/// Search scores, in logits, between which the curve is straight. They crowd near
/// zero because under Nested a slight edge is already nearly a win.
pub const KNOTS: [f32; 19] = [
    -LAST, -4.0, -2.3, -1.3, -0.7, -0.3, -0.16, -0.11, -0.07, 0.0, 0.07, 0.11, 0.16, 0.3, 0.7, 1.3,
    2.3, 4.0, LAST,
];
const LAST: f32 = (SUREST / LOGIT) as f32;

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The true logit at each knot. It is not symmetric, because having the move biases a search.
#[derive(Clone, Copy, Debug)]
pub struct Curve(pub [f32; KNOTS.len()]);

impl Curve {
    pub fn logit(&self, score: i32) -> f32 {
        let given = score.clamp(-SUREST, SUREST) as f32 / LOGIT as f32;
        let below = KNOTS[1..].partition_point(|&knot| knot < given);
        let along = (given - KNOTS[below]) / (KNOTS[below + 1] - KNOTS[below]);
        self.0[below] + (self.0[below + 1] - self.0[below]) * along
    }

    /// From 0 to 1.
    pub fn expected_score(&self, score: i32) -> f32 {
        sigmoid(self.logit(score))
    }
}
