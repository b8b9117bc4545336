//! AdamW, with each weight held to the range that its file can store.

use crate::engine::net::weights::{BLOCKS, WEIGHT_COUNT, Weights};

const WEIGHT_DECAY: f32 = 0.03;

pub struct Adam {
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new() -> Self {
        Self {
            mean: vec![0.0; WEIGHT_COUNT],
            square: vec![0.0; WEIGHT_COUNT],
            steps: 0,
        }
    }

    pub fn step(&mut self, weights: &mut Weights, gradients: &Weights, rate: f32) {
        self.steps += 1;
        let corrected =
            rate * (1.0 - 0.995f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        for block in BLOCKS {
            let (steps, bytes) = block.precision();
            let largest = ((1 << (8 * bytes - 1)) - 1) as f32 / steps;
            let kept = if block.rows > 1 {
                1.0 - rate * WEIGHT_DECAY
            } else {
                1.0
            };
            let moments = self.mean[block.range()]
                .iter_mut()
                .zip(&mut self.square[block.range()]);
            for ((weight, gradient), (mean, square)) in weights.0[block.range()]
                .iter_mut()
                .zip(&gradients[block])
                .zip(moments)
            {
                // The tiny terms keep a dead unit's moments from going subnormal, which is slow.
                *mean += 0.1 * (gradient - *mean) + 1e-30;
                *square += 0.005 * (gradient * gradient - *square) + 1e-30;
                *weight = (*weight * kept - corrected * *mean / (square.sqrt() + 1e-8))
                    .clamp(-largest, largest);
            }
        }
    }
}
