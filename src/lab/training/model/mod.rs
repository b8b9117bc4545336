//! The net in floating point, with backpropagation over a batch.

use super::samples::Sample;
use crate::engine::board::classes::{GridClass, GridClasses};
use crate::engine::net::features::{FEATURES, Features};
use crate::engine::net::shape::{EMBEDDING, WIDTH};
use crate::engine::net::sigmoid;
use crate::engine::net::weights::{
    Block, ENCODER_IN, ENCODER_IN_BIAS, ENCODER_OUT, ENCODER_OUT_BIAS, HEAD, HEAD_BIAS, OUTPUT,
    OUTPUT_BIAS, PROJECTION, PROJECTION_BIAS, Weights,
};
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, Zip, linalg::general_mat_mul, s};
use std::ops::Range;

const SPREAD_WEIGHT: f32 = 0.05;
/// In logits. Between two results as sure as this, a difference is of no interest.
const SURE: f32 = 4.0;
const LARGEST_MISS: f32 = 2.0;
const GRIDS: usize = 9 * EMBEDDING;

pub fn matrix(weights: &Weights, block: Block) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((block.rows, block.columns), &weights[block])
        .expect("a block has its own shape")
}

pub fn matrix_mut(weights: &mut Weights, block: Block) -> ArrayViewMut2<'_, f32> {
    ArrayViewMut2::from_shape((block.rows, block.columns), &mut weights.0[block.range()])
        .expect("a block has its own shape")
}

fn dense(input: &Array2<f32>, weights: &Weights, [block, bias]: [Block; 2]) -> Array2<f32> {
    input.dot(&matrix(weights, block)) + matrix(weights, bias)
}

fn rectified(mut values: Array2<f32>) -> Array2<f32> {
    values.mapv_inplace(|value| value.max(0.0));
    values
}

/// Stores the gradient of a dense layer's weights.
fn store_gradients(
    gradients: &mut Weights,
    [block, bias]: [Block; 2],
    input: &Array2<f32>,
    gradient: &Array2<f32>,
) {
    general_mat_mul(
        1.0,
        &input.t(),
        gradient,
        0.0,
        &mut matrix_mut(gradients, block),
    );
    matrix_mut(gradients, bias).assign(&gradient.sum_axis(Axis(0)));
}

/// The gradient before a rectifier whose output was `active`, from the gradient after the next layer.
fn back_through(
    gradient: &Array2<f32>,
    weights: &Weights,
    block: Block,
    active: &Array2<f32>,
) -> Array2<f32> {
    let mut before = gradient.dot(&matrix(weights, block).t());
    Zip::from(&mut before)
        .and(active)
        .for_each(|gradient, &value| *gradient = if value > 0.0 { *gradient } else { 0.0 });
    before
}

pub struct Model {
    features: Array2<f32>,
}

/// Every layer's values for one batch.
pub struct Pass {
    /// For each sample and grid, its row in `features`.
    rows: Vec<[usize; 9]>,
    /// The samples that are sent to each grid.
    sent: Vec<(usize, Range<usize>)>,
    features: Array2<f32>,
    encoded: Array2<f32>,
    embedded: Array2<f32>,
    clipped: Array2<f32>,
    products: Array2<f32>,
    hidden: Array2<f32>,
    pub outputs: Array2<f32>,
}

fn columns_of(grid: usize) -> Range<usize> {
    grid * EMBEDDING..(grid + 1) * EMBEDDING
}

impl Model {
    pub fn new(classes: &'static GridClasses) -> Self {
        let features = Features::new(classes);
        let count = classes.grids.len();
        let rows = (0..count).flat_map(|class| features.of(class as GridClass));
        Self {
            features: Array2::from_shape_vec((count, FEATURES), rows.collect())
                .expect("a row for each class"),
        }
    }

    /// Sorts `batch` by target. The encoder runs once for each class that occurs.
    pub fn forward(&self, weights: &Weights, batch: &mut [Sample]) -> Pass {
        batch.sort_by_key(|sample| sample.target);
        let mut present = Vec::new();
        let mut row_of = vec![None; self.features.nrows()];
        let mut row = |class: GridClass| {
            *row_of[usize::from(class)].get_or_insert_with(|| {
                present.push(usize::from(class));
                present.len() - 1
            })
        };
        let rows: Vec<[usize; 9]> = batch
            .iter()
            .map(|sample| sample.classes.map(&mut row))
            .collect();
        let first_at = |grid: usize| {
            batch.partition_point(|sample| sample.target.is_none_or(|target| target.index() < grid))
        };
        let sent: Vec<_> = (0..9)
            .map(|grid| (grid, first_at(grid)..first_at(grid + 1)))
            .collect();

        let features = gather(&self.features, present.iter().copied(), FEATURES);
        let encoded = rectified(dense(&features, weights, [ENCODER_IN, ENCODER_IN_BIAS]));
        let embeddings = dense(&encoded, weights, [ENCODER_OUT, ENCODER_OUT_BIAS]);
        let embedded = gather(&embeddings, rows.iter().flatten().copied(), GRIDS);
        let projection = matrix(weights, PROJECTION);
        let mut clipped =
            embedded.dot(&projection.slice(s![..GRIDS, ..])) + matrix(weights, PROJECTION_BIAS);
        for (grid, samples) in sent.iter().cloned() {
            let input = embedded.slice(s![samples.clone(), columns_of(grid)]);
            general_mat_mul(
                1.0,
                &input,
                &projection.slice(s![columns_of(9 + grid), ..]),
                1.0,
                &mut clipped.slice_mut(s![samples, ..]),
            );
        }
        clipped.mapv_inplace(|sum| sum.clamp(0.0, 1.0));
        let products = &clipped.slice(s![.., ..WIDTH / 2]) * &clipped.slice(s![.., WIDTH / 2..]);
        let hidden = rectified(dense(&products, weights, [HEAD, HEAD_BIAS]));
        let outputs = dense(&hidden, weights, [OUTPUT, OUTPUT_BIAS]);
        Pass {
            rows,
            sent,
            features,
            encoded,
            embedded,
            clipped,
            products,
            hidden,
            outputs,
        }
    }
}

/// The chosen rows one after another, cut into rows of `width`.
fn gather(source: &Array2<f32>, rows: impl Iterator<Item = usize>, width: usize) -> Array2<f32> {
    let all = source.as_slice().expect("row-major");
    let length = source.ncols();
    let mut values = Vec::with_capacity(rows.size_hint().0 * length);
    rows.for_each(|row| values.extend_from_slice(&all[row * length..][..length]));
    Array2::from_shape_vec((values.len() / width, width), values).expect("whole rows")
}

impl Pass {
    /// The summed squared error of the expected score.
    pub fn error(&self, batch: &[Sample]) -> f64 {
        self.outputs
            .column(0)
            .iter()
            .zip(batch)
            .map(|(&logit, sample)| f64::from(sigmoid(logit) - sample.value).powi(2))
            .sum()
    }

    /// For each sample, how far its logit is from the label's: what the spread should have been.
    pub fn misses(&self, batch: &[Sample]) -> Vec<f32> {
        let miss = |(logit, sample): (&f32, &Sample)| {
            let wanted = (sample.value / (1.0 - sample.value)).ln();
            let miss = logit.clamp(-SURE, SURE) - wanted.clamp(-SURE, SURE);
            miss.abs().min(LARGEST_MISS)
        };
        self.outputs.column(0).iter().zip(batch).map(miss).collect()
    }

    /// The gradients of the mean loss: cross-entropy for the value, and half the squared error of
    /// the spread, to which `misses` are constants.
    pub fn backpropagate(
        &self,
        weights: &Weights,
        batch: &[Sample],
        misses: &[f32],
        gradients: &mut Weights,
    ) {
        let mut gradient = self.outputs.clone();
        for ((mut row, sample), miss) in gradient.rows_mut().into_iter().zip(batch).zip(misses) {
            row[0] = (sigmoid(row[0]) - sample.value) / batch.len() as f32;
            row[1] = SPREAD_WEIGHT * (row[1] - miss) / batch.len() as f32;
        }
        store_gradients(gradients, [OUTPUT, OUTPUT_BIAS], &self.hidden, &gradient);
        let gradient = back_through(&gradient, weights, OUTPUT, &self.hidden);
        store_gradients(gradients, [HEAD, HEAD_BIAS], &self.products, &gradient);
        let gradient = self.back_through_products(&gradient.dot(&matrix(weights, HEAD).t()));
        let gradient = self.back_through_projection(weights, &gradient, gradients);
        store_gradients(
            gradients,
            [ENCODER_OUT, ENCODER_OUT_BIAS],
            &self.encoded,
            &gradient,
        );
        let gradient = back_through(&gradient, weights, ENCODER_OUT, &self.encoded);
        store_gradients(
            gradients,
            [ENCODER_IN, ENCODER_IN_BIAS],
            &self.features,
            &gradient,
        );
    }

    fn back_through_products(&self, gradient: &Array2<f32>) -> Array2<f32> {
        let mut before = Array2::zeros(self.clipped.raw_dim());
        for (own, other) in [
            (0..WIDTH / 2, WIDTH / 2..WIDTH),
            (WIDTH / 2..WIDTH, 0..WIDTH / 2),
        ] {
            Zip::from(before.slice_mut(s![.., own.clone()]))
                .and(self.clipped.slice(s![.., own]))
                .and(self.clipped.slice(s![.., other]))
                .and(gradient)
                .for_each(|before, &own, &other, &gradient| {
                    *before = if (own > 0.0) & (own < 1.0) {
                        gradient * other
                    } else {
                        0.0
                    }
                });
        }
        before
    }

    /// The gradient of each class's embedding.
    fn back_through_projection(
        &self,
        weights: &Weights,
        gradient: &Array2<f32>,
        gradients: &mut Weights,
    ) -> Array2<f32> {
        matrix_mut(gradients, PROJECTION_BIAS).assign(&gradient.sum_axis(Axis(0)));
        let projection = matrix(weights, PROJECTION);
        let mut of_projection = matrix_mut(gradients, PROJECTION);
        general_mat_mul(
            1.0,
            &self.embedded.t(),
            gradient,
            0.0,
            &mut of_projection.slice_mut(s![..GRIDS, ..]),
        );
        let mut by_sample = gradient.dot(&projection.slice(s![..GRIDS, ..]).t());
        for (grid, samples) in self.sent.iter().cloned() {
            let place = s![samples.clone(), columns_of(grid)];
            let slot = s![columns_of(9 + grid), ..];
            let gradient = gradient.slice(s![samples, ..]);
            general_mat_mul(
                1.0,
                &self.embedded.slice(place).t(),
                &gradient,
                0.0,
                &mut of_projection.slice_mut(slot),
            );
            general_mat_mul(
                1.0,
                &gradient,
                &projection.slice(slot).t(),
                1.0,
                &mut by_sample.slice_mut(place),
            );
        }
        let mut by_class = vec![[0.0; EMBEDDING]; self.encoded.nrows()];
        let by_grid = by_sample
            .as_slice()
            .expect("row-major")
            .as_chunks::<EMBEDDING>()
            .0;
        for (&row, gradient) in self.rows.iter().flatten().zip(by_grid) {
            by_class[row]
                .iter_mut()
                .zip(gradient)
                .for_each(|(sum, gradient)| *sum += gradient);
        }
        Array2::from(by_class)
    }
}

#[cfg(test)]
mod tests;
