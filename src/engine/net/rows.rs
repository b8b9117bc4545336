//! The row of each kind in each slot, worked out when first needed.
//!
//! All of them would take 40 MB and a third of a second. A game uses a small part.

use super::features::{FEATURES, features};
use super::kernel::{ROW_UNIT, Row};
use super::weights::{
    EMBEDDING, ENCODER, ENCODER_IN, ENCODER_IN_BIAS, ENCODER_OUT, ENCODER_OUT_BIAS, PROJECTION,
    SLOTS, WIDTH, Weights,
};
use crate::engine::kinds::{Kind, Kinds};

/// Natively there is room for every row. The worker makes do with 12 MB.
const CAPACITY: usize = if cfg!(target_arch = "wasm32") {
    48 << 10
} else {
    160 << 10
};

/// Where a row is kept. It stays valid until the next [`Rows::make_room`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowId(u32);

impl RowId {
    pub const ZERO: Self = Self(0);
}

#[derive(Debug)]
pub struct Rows {
    embeddings: Vec<[f32; EMBEDDING]>,
    projection: Vec<f32>,
    /// By kind and slot. The zero row stands for one not yet worked out.
    ids: Vec<[RowId; SLOTS]>,
    rows: Vec<Row>,
}

/// `sums` plus `inputs` times a matrix that has a row for each input.
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn affine<const N: usize>(mut sums: [f32; N], inputs: &[f32], matrix: &[f32]) -> [f32; N] {
    for (&input, weights) in inputs
        .iter()
        .zip(matrix.as_chunks::<N>().0)
        .filter(|(input, _)| **input != 0.0)
    {
        sums.iter_mut()
            .zip(weights)
            .for_each(|(sum, weight)| *sum += input * weight);
    }
    sums
}

pub fn quantised(values: &[f32]) -> Row {
    // Adding 1.5 * 2^23 leaves the rounded integer in the low bits, and unlike a cast it vectorises.
    Row(std::array::from_fn(|i| {
        (values[i] * f32::from(ROW_UNIT) + 12_582_912.0).to_bits() as i16
    }))
}

impl Rows {
    pub fn new(kinds: &Kinds, weights: &Weights, mut rows: Vec<Row>) -> Self {
        let embed = |features: &[f32]| {
            let hidden: [f32; ENCODER] = affine(
                std::array::from_fn(|i| weights[ENCODER_IN_BIAS][i]),
                features,
                &weights[ENCODER_IN],
            );
            affine(
                std::array::from_fn(|i| weights[ENCODER_OUT_BIAS][i]),
                &hidden.map(|value| value.max(0.0)),
                &weights[ENCODER_OUT],
            )
        };
        rows.clear();
        rows.reserve_exact(CAPACITY);
        rows.push(Row::ZERO);
        Self {
            embeddings: features(kinds).chunks_exact(FEATURES).map(embed).collect(),
            projection: weights[PROJECTION].to_vec(),
            ids: vec![[RowId::ZERO; SLOTS]; kinds.grids.len()],
            rows,
        }
    }

    /// Gives up its memory for the next net to use.
    pub fn take_storage(&mut self) -> Vec<Row> {
        std::mem::take(&mut self.rows)
    }

    /// Forgets every row if a few more might not fit.
    #[inline]
    pub fn make_room(&mut self) {
        if self.rows.len() + SLOTS > CAPACITY {
            self.rows.truncate(1);
            self.ids.fill([RowId::ZERO; SLOTS]);
        }
    }

    #[inline]
    pub fn find(&mut self, slot: usize, kind: Kind) -> RowId {
        match self.ids[usize::from(kind)][slot] {
            RowId::ZERO => self.work_out(slot, usize::from(kind)),
            id => id,
        }
    }

    #[cold]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn work_out(&mut self, slot: usize, kind: usize) -> RowId {
        let matrix = &self.projection[slot * EMBEDDING * WIDTH..];
        self.ids[kind][slot] = RowId(self.rows.len() as u32);
        self.rows.push(quantised(&affine(
            [0.0; WIDTH],
            &self.embeddings[kind],
            matrix,
        )));
        self.ids[kind][slot]
    }
}

impl std::ops::Index<RowId> for Rows {
    type Output = Row;

    #[inline]
    fn index(&self, id: RowId) -> &Row {
        &self.rows[id.0 as usize]
    }
}
