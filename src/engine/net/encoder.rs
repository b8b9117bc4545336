//! The layers before the accumulator, in floating point: from a class to its row in a slot.

use super::features::Features;
use super::kernel::{ROW_UNIT, Row};
use super::shape::{EMBEDDING, ENCODER, WIDTH};
use super::weights::{
    Block, ENCODER_IN, ENCODER_IN_BIAS, ENCODER_OUT, ENCODER_OUT_BIAS, PROJECTION, Weights,
};
use crate::engine::board::classes::{GridClass, GridClasses};

pub type Embedding = [f32; EMBEDDING];

#[derive(Debug)]
pub struct Encoder {
    features: Features,
    weights: Weights,
}

impl Encoder {
    pub fn new(classes: &'static GridClasses, weights: &Weights) -> Self {
        Self {
            features: Features::new(classes),
            weights: weights.clone(),
        }
    }

    pub fn embed(&self, class: GridClass) -> Embedding {
        let hidden: [f32; ENCODER] =
            self.layer(&self.features.of(class), ENCODER_IN, ENCODER_IN_BIAS);
        let active = hidden.map(|value| value.max(0.0));
        self.layer(&active, ENCODER_OUT, ENCODER_OUT_BIAS)
    }

    pub fn row(&self, slot: usize, embedding: &Embedding) -> Row {
        let matrix = &self.weights[PROJECTION][slot * EMBEDDING * WIDTH..];
        quantised(&affine([0.0; WIDTH], embedding, matrix))
    }

    fn layer<const N: usize>(&self, inputs: &[f32], matrix: Block, bias: Block) -> [f32; N] {
        let bias = std::array::from_fn(|i| self.weights[bias][i]);
        affine(bias, inputs, &self.weights[matrix])
    }
}

/// `sums` plus `inputs` times a matrix that has a row for each input.
#[allow(unsafe_code)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn affine<const N: usize>(sums: [f32; N], inputs: &[f32], matrix: &[f32]) -> [f32; N] {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor was just seen to have AVX2.
        return unsafe { affine_with_avx2(sums, inputs, matrix) };
    }
    affine_anywhere(sums, inputs, matrix)
}

/// The same operations in the same order, and so the same numbers, eight at a time.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn affine_with_avx2<const N: usize>(sums: [f32; N], inputs: &[f32], matrix: &[f32]) -> [f32; N] {
    affine_anywhere(sums, inputs, matrix)
}

#[inline(always)]
fn affine_anywhere<const N: usize>(mut sums: [f32; N], inputs: &[f32], matrix: &[f32]) -> [f32; N] {
    // So many sums stay in registers while the inputs go by.
    const STRIP: usize = 32;
    const { assert!(N.is_multiple_of(STRIP)) };
    for (place, strip) in sums.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
        let mut running = *strip;
        for (&input, weights) in inputs.iter().zip(matrix.as_chunks::<N>().0) {
            for (sum, weight) in running.iter_mut().zip(&weights[place * STRIP..][..STRIP]) {
                *sum += input * weight;
            }
        }
        *strip = running;
    }
    sums
}

#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn quantised(values: &[f32]) -> Row {
    // Adding 1.5 * 2^23 leaves the rounded integer in the low bits, and unlike a cast it vectorises.
    Row(std::array::from_fn(|i| {
        (values[i] * f32::from(ROW_UNIT) + 12_582_912.0).to_bits() as i16
    }))
}
