//! Muon for the inner matrices and AdamW for the rest, with each weight held to the range that its
//! file can store.

use super::model::matrix;
use crate::engine::net::weights::{BLOCKS, Block, OUTPUT, Weights};
use crate::lab::adam::Adam;
use ndarray::{Array2, ArrayView2};

const EPSILON: f32 = 1e-8;
const MOMENTUM: f32 = 0.95;
/// This makes a Muon step about as long as an Adam step at the same rate.
const MUON_LENGTH: f32 = 0.2;
/// The weight decay, for each unit of the highest rate. Weights settle at a size that this ratio fixes.
const DECAY_PER_RATE: f32 = 40.0;

/// How one block's weights move.
enum Method {
    /// With its momentum.
    Muon(Array2<f32>),
    Adam(Adam),
}

pub struct Optimiser {
    /// By block.
    methods: [Method; BLOCKS.len()],
    decay: f32,
}

impl Optimiser {
    pub fn new(highest_rate: f32) -> Self {
        let method = |block: Block| {
            if block.rows > 1 && block != OUTPUT {
                Method::Muon(Array2::zeros((block.rows, block.columns)))
            } else {
                Method::Adam(Adam::new(block.range().len(), EPSILON))
            }
        };
        Self {
            methods: BLOCKS.map(method),
            decay: DECAY_PER_RATE * highest_rate,
        }
    }

    pub fn step(&mut self, weights: &mut Weights, gradients: &Weights, rate: f32) {
        for (block, method) in BLOCKS.into_iter().zip(&mut self.methods) {
            let is_matrix = block.rows > 1;
            let direction = match method {
                Method::Muon(momentum) => muon(momentum, matrix(gradients, block)),
                Method::Adam(adam) => adam.step(&gradients[block]),
            };
            let kept = if is_matrix {
                1.0 - rate * self.decay
            } else {
                1.0
            };
            let largest = block.largest();
            for (weight, step) in weights.0[block.range()].iter_mut().zip(direction) {
                *weight = (*weight * kept - rate * step).clamp(-largest, largest);
            }
        }
    }
}

/// Nesterov momentum, made to move as far in its faint directions as in its strong ones.
fn muon(momentum: &mut Array2<f32>, gradient: ArrayView2<f32>) -> Vec<f32> {
    momentum.zip_mut_with(&gradient, |mean, gradient| {
        *mean = MOMENTUM * *mean + gradient;
        // A dead unit's momentum would fade into subnormal numbers, which are slow.
        if mean.abs() < 1e-15 {
            *mean = 0.0;
        }
    });
    let length = MUON_LENGTH * (momentum.nrows() as f32).sqrt();
    let step = orthogonalised(&*momentum * MOMENTUM + gradient) * length;
    step.into_raw_vec_and_offset().0
}

/// A tall matrix with all its singular values brought near 1, by Newton-Schulz iteration. The
/// coefficients are those of Jordan et al., "Muon" (2024).
fn orthogonalised(tall: Array2<f32>) -> Array2<f32> {
    const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
    let norm = tall.iter().map(|it| it * it).sum::<f32>().sqrt();
    let tall = tall / (norm + 1e-12);
    // Each round multiplies by a polynomial in the Gram matrix, so only small squares are needed.
    let mut gram = tall.t().dot(&tall);
    let unit = Array2::eye(tall.ncols());
    let mut product = unit.clone();
    for _ in 0..5 {
        let [a, b, c] = POLYNOMIAL;
        let factor = gram.dot(&gram) * c + &gram * b + &unit * a;
        gram = factor.dot(&gram).dot(&factor);
        product = product.dot(&factor);
    }
    tall.dot(&product)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ndarray::array;

    #[test]
    fn orthogonalising_evens_out_the_lengths_and_keeps_the_directions() {
        let columns = array![[0.6, -0.8], [0.0, 0.0], [0.8, 0.6]];
        let turn = array![[0.8, 0.6], [-0.6, 0.8]];
        let lengths = array![[50.0, 0.0], [0.0, 1.0]];
        let evened = orthogonalised(columns.dot(&lengths).dot(&turn));
        for ((row, column), &length) in columns.t().dot(&evened).dot(&turn.t()).indexed_iter() {
            let wanted = if row == column { 0.6..1.3 } else { -0.01..0.01 };
            assert!(wanted.contains(&length), "{length} at {row}, {column}");
        }
    }
}
