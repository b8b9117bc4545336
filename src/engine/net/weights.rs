//! The net's weights, and their file.
//!
//! A file is the blocks below in order: `PROJECTION` as bytes in steps of
//! 1/128, the rest as little-endian 16-bit integers in steps of 1/2048.

use super::features::FEATURES;
use super::shape::{EMBEDDING, ENCODER, HIDDEN, OUTPUTS, SLOTS, WIDTH};
use crate::rules::BigRules;
use std::ops::Range;

/// A matrix within the weights, with a row for each input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    start: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Block {
    const fn then(self, rows: usize, columns: usize) -> Self {
        Self {
            start: self.range().end,
            rows,
            columns,
        }
    }

    pub const fn range(self) -> Range<usize> {
        self.start..self.start + self.rows * self.columns
    }

    /// Steps to the unit, and bytes to the weight.
    pub fn precision(self) -> (f32, usize) {
        if self == PROJECTION {
            (128.0, 1)
        } else {
            (2048.0, 2)
        }
    }

    /// The largest weight that the file can store.
    #[cfg(feature = "lab")]
    pub fn largest(self) -> f32 {
        let (steps, bytes) = self.precision();
        ((1 << (8 * bytes - 1)) - 1) as f32 / steps
    }
}

pub const ENCODER_IN: Block = Block {
    start: 0,
    rows: FEATURES,
    columns: ENCODER,
};
pub const ENCODER_IN_BIAS: Block = ENCODER_IN.then(1, ENCODER);
pub const ENCODER_OUT: Block = ENCODER_IN_BIAS.then(ENCODER, EMBEDDING);
pub const ENCODER_OUT_BIAS: Block = ENCODER_OUT.then(1, EMBEDDING);
pub const PROJECTION: Block = ENCODER_OUT_BIAS.then(SLOTS * EMBEDDING, WIDTH);
pub const PROJECTION_BIAS: Block = PROJECTION.then(1, WIDTH);
pub const HEAD: Block = PROJECTION_BIAS.then(WIDTH / 2, HIDDEN);
pub const HEAD_BIAS: Block = HEAD.then(1, HIDDEN);
pub const OUTPUT: Block = HEAD_BIAS.then(HIDDEN, OUTPUTS);
pub const OUTPUT_BIAS: Block = OUTPUT.then(1, OUTPUTS);

pub const BLOCKS: [Block; 10] = [
    ENCODER_IN,
    ENCODER_IN_BIAS,
    ENCODER_OUT,
    ENCODER_OUT_BIAS,
    PROJECTION,
    PROJECTION_BIAS,
    HEAD,
    HEAD_BIAS,
    OUTPUT,
    OUTPUT_BIAS,
];

pub const WEIGHT_COUNT: usize = OUTPUT_BIAS.range().end;
pub const FILE_SIZE: usize = 2 * WEIGHT_COUNT - PROJECTION.rows * PROJECTION.columns;

/// [`WEIGHT_COUNT`] numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub Vec<f32>);

impl Weights {
    pub fn built_in(rules: BigRules) -> Self {
        Self::from_bytes(match rules {
            BigRules::Nested => include_bytes!("nested.net"),
            BigRules::Ultimate => include_bytes!("ultimate.net"),
            BigRules::UltimateCount => include_bytes!("ultimate-count.net"),
        })
    }

    pub fn from_bytes(bytes: &[u8; FILE_SIZE]) -> Self {
        let mut rest = bytes.as_slice();
        let mut weights = Vec::with_capacity(WEIGHT_COUNT);
        for block in BLOCKS {
            let (steps, width) = block.precision();
            let (stored, later) = rest.split_at(block.range().len() * width);
            rest = later;
            weights.extend(stored.chunks_exact(width).map(|bytes| match *bytes {
                [low, high] => f32::from(i16::from_le_bytes([low, high])) / steps,
                _ => f32::from(bytes[0].cast_signed()) / steps,
            }));
        }
        Self(weights)
    }

    #[cfg(feature = "lab")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(FILE_SIZE);
        for block in BLOCKS {
            let (steps, width) = block.precision();
            for rounded in self[block].iter().map(|weight| (weight * steps).round()) {
                match width {
                    1 => bytes.extend((rounded as i8).to_le_bytes()),
                    _ => bytes.extend((rounded as i16).to_le_bytes()),
                }
            }
        }
        bytes
    }
}

impl std::ops::Index<Block> for Weights {
    type Output = [f32];

    fn index(&self, block: Block) -> &[f32] {
        &self.0[block.range()]
    }
}
