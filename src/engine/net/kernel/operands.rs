//! What every version of the kernel works on.
//!
//! | Quantity | Steps to the unit |
//! |---|---|
//! | rows and accumulators | 2048 |
//! | products of the clipped halves, and hidden values | 1024 |
//! | head weights | 512 |
//! | output weights, and the results | `LOGIT` |

use super::super::shape::{HIDDEN, OUTPUTS, WIDTH};

pub const ROW_UNIT: i16 = 2048;
pub const PRODUCT_UNIT: i32 = 1024;
pub const HEAD_UNIT: i32 = 512;
pub const HEAD_SHIFT: i32 = HEAD_UNIT.ilog2() as i32;
pub const HALF: usize = WIDTH / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

/// A sum of rows, as `[base, removed, added, target]`: the second is subtracted.
pub type Terms<'a> = [&'a Row; 4];

/// The layers after the accumulator.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Head {
    /// For each pair of products, each hidden value's two weights side by side.
    pub pairs: [[i16; 2 * HIDDEN]; HALF / 2],
    pub bias: [i32; HIDDEN],
    pub outputs: [[i16; HIDDEN]; OUTPUTS],
    pub output_bias: [i32; OUTPUTS],
}

impl Head {
    #[inline]
    pub fn finish(&self, sums: [i32; OUTPUTS]) -> [i32; OUTPUTS] {
        std::array::from_fn(|i| sums[i].wrapping_add(self.output_bias[i]) >> PRODUCT_UNIT.ilog2())
    }
}

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn set(&mut self, base: &Self, removed: &Self, added: &Self) {
        for (i, value) in self.0.iter_mut().enumerate() {
            *value = base.0[i]
                .wrapping_sub(removed.0[i])
                .wrapping_add(added.0[i]);
        }
    }

    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn add(&mut self, added: &Self) {
        self.0
            .iter_mut()
            .zip(&added.0)
            .for_each(|(value, &more)| *value = value.wrapping_add(more));
    }
}
