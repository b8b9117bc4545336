//! The net in floating point, forwards and backwards over a batch.

use super::samples::Sample;
use crate::engine::kinds::Kinds;
use crate::engine::net::calibration::sigmoid;
use crate::engine::net::features::{FEATURES, features};
use crate::engine::net::weights::{
    Block, EMBEDDING, ENCODER_IN, ENCODER_IN_BIAS, ENCODER_OUT, ENCODER_OUT_BIAS, HEAD, HEAD_BIAS,
    OUTPUT, OUTPUT_BIAS, PROJECTION, PROJECTION_BIAS, WIDTH, Weights,
};
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, Zip, linalg::general_mat_mul, s};
use std::ops::Range;

const PACE_WEIGHT: f32 = 0.15;
const GRIDS: usize = 9 * EMBEDDING;

fn matrix(weights: &Weights, block: Block) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((block.rows, block.columns), &weights[block])
        .expect("a block has its own shape")
}

fn matrix_mut(weights: &mut Weights, block: Block) -> ArrayViewMut2<'_, f32> {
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
fn blame(
    gradient: &mut Weights,
    [block, bias]: [Block; 2],
    input: &Array2<f32>,
    slope: &Array2<f32>,
) {
    general_mat_mul(
        1.0,
        &input.t(),
        slope,
        0.0,
        &mut matrix_mut(gradient, block),
    );
    matrix_mut(gradient, bias).assign(&slope.sum_axis(Axis(0)));
}

/// The slope before a rectifier whose output was `active`, from the slope after the next layer.
fn back_through(
    slope: &Array2<f32>,
    weights: &Weights,
    block: Block,
    active: &Array2<f32>,
) -> Array2<f32> {
    let mut before = slope.dot(&matrix(weights, block).t());
    Zip::from(&mut before)
        .and(active)
        .for_each(|slope, &value| *slope = if value > 0.0 { *slope } else { 0.0 });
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
    pub fn new(kinds: &Kinds) -> Self {
        Self {
            features: Array2::from_shape_vec((kinds.grids.len(), FEATURES), features(kinds))
                .expect("a row for each kind"),
        }
    }

    /// Sorts `batch` by target. The encoder runs once for each kind that occurs.
    pub fn forward(&self, weights: &Weights, batch: &mut [Sample]) -> Pass {
        batch.sort_by_key(|sample| sample.target);
        let (mut present, mut row_of) = (Vec::new(), vec![None; self.features.nrows()]);
        let mut row = |kind: u16| {
            *row_of[usize::from(kind)].get_or_insert_with(|| {
                present.push(usize::from(kind));
                present.len() - 1
            })
        };
        let rows: Vec<[usize; 9]> = batch
            .iter()
            .map(|sample| sample.kinds.map(&mut row))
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
    let (all, length) = (source.as_slice().expect("row-major"), source.ncols());
    let mut values = Vec::with_capacity(rows.size_hint().0 * length);
    rows.for_each(|row| values.extend_from_slice(&all[row * length..][..length]));
    Array2::from_shape_vec((values.len() / width, width), values).expect("whole rows")
}

impl Pass {
    /// The summed squared error of the expected score.
    pub fn error(&self, batch: &[Sample]) -> f64 {
        (self.outputs.column(0).iter().zip(batch))
            .map(|(&logit, sample)| f64::from(sigmoid(logit) - sample.value).powi(2))
            .sum()
    }

    /// The gradient of the mean loss: cross-entropy for the value, and squared error for the pace.
    pub fn backward(&self, weights: &Weights, batch: &[Sample], gradient: &mut Weights) {
        let mut slope = self.outputs.clone();
        for (mut row, sample) in slope.rows_mut().into_iter().zip(batch) {
            row[0] = (sigmoid(row[0]) - sample.value) / batch.len() as f32;
            row[1] = if sample.pace.is_nan() {
                0.0
            } else {
                PACE_WEIGHT * (row[1] - sample.pace) / batch.len() as f32
            };
        }
        blame(gradient, [OUTPUT, OUTPUT_BIAS], &self.hidden, &slope);
        let slope = back_through(&slope, weights, OUTPUT, &self.hidden);
        blame(gradient, [HEAD, HEAD_BIAS], &self.products, &slope);
        let slope = self.back_through_products(&slope.dot(&matrix(weights, HEAD).t()));
        let slope = self.back_through_projection(weights, &slope, gradient);
        blame(
            gradient,
            [ENCODER_OUT, ENCODER_OUT_BIAS],
            &self.encoded,
            &slope,
        );
        let slope = back_through(&slope, weights, ENCODER_OUT, &self.encoded);
        blame(
            gradient,
            [ENCODER_IN, ENCODER_IN_BIAS],
            &self.features,
            &slope,
        );
    }

    fn back_through_products(&self, slope: &Array2<f32>) -> Array2<f32> {
        let mut before = Array2::zeros(self.clipped.raw_dim());
        for (own, other) in [
            (0..WIDTH / 2, WIDTH / 2..WIDTH),
            (WIDTH / 2..WIDTH, 0..WIDTH / 2),
        ] {
            Zip::from(before.slice_mut(s![.., own.clone()]))
                .and(self.clipped.slice(s![.., own]))
                .and(self.clipped.slice(s![.., other]))
                .and(slope)
                .for_each(|before, &own, &other, &slope| {
                    *before = if (own > 0.0) & (own < 1.0) {
                        slope * other
                    } else {
                        0.0
                    }
                });
        }
        before
    }

    /// The slope of each kind's embedding.
    fn back_through_projection(
        &self,
        weights: &Weights,
        slope: &Array2<f32>,
        gradient: &mut Weights,
    ) -> Array2<f32> {
        matrix_mut(gradient, PROJECTION_BIAS).assign(&slope.sum_axis(Axis(0)));
        let (projection, mut blamed) = (
            matrix(weights, PROJECTION),
            matrix_mut(gradient, PROJECTION),
        );
        general_mat_mul(
            1.0,
            &self.embedded.t(),
            slope,
            0.0,
            &mut blamed.slice_mut(s![..GRIDS, ..]),
        );
        let mut by_sample = slope.dot(&projection.slice(s![..GRIDS, ..]).t());
        for (grid, samples) in self.sent.iter().cloned() {
            let (place, slot) = (
                s![samples.clone(), columns_of(grid)],
                s![columns_of(9 + grid), ..],
            );
            let slope = slope.slice(s![samples, ..]);
            general_mat_mul(
                1.0,
                &self.embedded.slice(place).t(),
                &slope,
                0.0,
                &mut blamed.slice_mut(slot),
            );
            general_mat_mul(
                1.0,
                &slope,
                &projection.slice(slot).t(),
                1.0,
                &mut by_sample.slice_mut(place),
            );
        }
        let mut by_kind = vec![[0.0; EMBEDDING]; self.encoded.nrows()];
        let slopes = by_sample
            .as_slice()
            .expect("row-major")
            .as_chunks::<EMBEDDING>()
            .0;
        for (&row, slope) in self.rows.iter().flatten().zip(slopes) {
            by_kind[row]
                .iter_mut()
                .zip(slope)
                .for_each(|(sum, slope)| *sum += slope);
        }
        Array2::from(by_kind)
    }
}
