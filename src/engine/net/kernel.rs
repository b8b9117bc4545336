//! The net's inner loop in integers, three times over: plain, AVX2 and WebAssembly SIMD.
//! All three give the same number for the same input.
//!
//! | Quantity | Steps to the unit |
//! |---|---|
//! | rows and their sums | 2048 |
//! | products of the clipped halves, and hidden values | 1024 |
//! | head weights | 512 |
//! | output weights, and the result | `LOGIT` |

use super::weights::{HIDDEN, WIDTH};

pub const ROW_UNIT: i16 = 2048;
pub const PRODUCT_UNIT: i32 = 1024;
pub const HEAD_UNIT: i32 = 512;
const HALF: usize = WIDTH / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

/// A sum of rows, as `[base, removed, added, target]`: the second is subtracted.
pub type Terms<'a> = [&'a Row; 4];

#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Head {
    /// For each pair of products, each hidden value's two weights side by side.
    pub pairs: [[i16; 2 * HIDDEN]; HALF / 2],
    pub bias: [i32; HIDDEN],
}

#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Output {
    pub weights: [i32; HIDDEN],
    pub bias: i32,
}

impl Output {
    #[inline]
    fn finish(&self, sum: i32) -> i32 {
        sum.wrapping_add(self.bias) >> PRODUCT_UNIT.ilog2()
    }
}

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn set(&mut self, base: &Self, removed: &Self, added: &Self) {
        for (i, value) in self.0.iter_mut().enumerate() {
            *value = base.0[i]
                .wrapping_sub(removed.0[i])
                .wrapping_add(added.0[i]);
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn add(&mut self, added: &Self) {
        self.0
            .iter_mut()
            .zip(&added.0)
            .for_each(|(value, &more)| *value = value.wrapping_add(more));
    }
}

/// The fastest version that this processor can run.
#[inline]
#[allow(unsafe_code)]
pub fn evaluate(terms: Terms, head: &Head, output: &Output) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor was just seen to have AVX2.
        return unsafe { avx2::evaluate(terms, head, output) };
    }
    #[cfg(target_arch = "wasm32")]
    return simd128::evaluate(terms, head, output);
    #[cfg(not(target_arch = "wasm32"))]
    scalar(terms, head, output)
}

#[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
pub fn scalar([base, removed, added, target]: Terms, head: &Head, output: &Output) -> i32 {
    let clipped: [i16; WIDTH] = std::array::from_fn(|i| {
        (base.0[i]
            .wrapping_sub(removed.0[i])
            .wrapping_add(added.0[i])
            .wrapping_add(target.0[i]))
        .clamp(0, ROW_UNIT)
    });
    let products: [i16; HALF] = std::array::from_fn(|i| {
        ((i32::from(clipped[i]) * i32::from(clipped[i + HALF] << 3) + (1 << 14)) >> 15) as i16
    });
    let mut hidden = head.bias;
    for (pair, weights) in products.chunks_exact(2).zip(&head.pairs) {
        for (sum, weights) in hidden.iter_mut().zip(weights.chunks_exact(2)) {
            *sum = sum.wrapping_add(
                i32::from(pair[0]) * i32::from(weights[0])
                    + i32::from(pair[1]) * i32::from(weights[1]),
            );
        }
    }
    let weighted =
        |(sum, &weight): (i32, &i32)| (sum.max(0) >> HEAD_UNIT.ilog2()).wrapping_mul(weight);
    output.finish(
        hidden
            .into_iter()
            .zip(&output.weights)
            .map(weighted)
            .fold(0, i32::wrapping_add),
    )
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use super::{HALF, HEAD_UNIT, HIDDEN, Head, Output, ROW_UNIT, Terms};
    use std::arch::x86_64::*;

    /// The `place`th vector of a slice of integers.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn load<T>(integers: &[T], place: usize) -> __m256i {
        let lanes = size_of::<__m256i>() / size_of::<T>();
        // SAFETY: the slice is checked to span a whole vector, and the load needs no alignment.
        unsafe { _mm256_loadu_si256(integers[place * lanes..][..lanes].as_ptr().cast()) }
    }

    #[target_feature(enable = "avx2")]
    pub fn evaluate([base, removed, added, target]: Terms, head: &Head, output: &Output) -> i32 {
        let zero = _mm256_setzero_si256();
        let clipped = |i| {
            let kept = _mm256_sub_epi16(load(&base.0, i), load(&removed.0, i));
            let sum = _mm256_add_epi16(
                kept,
                _mm256_add_epi16(load(&added.0, i), load(&target.0, i)),
            );
            _mm256_min_epi16(_mm256_max_epi16(sum, zero), _mm256_set1_epi16(ROW_UNIT))
        };
        let mut pairs = [0i32; HALF / 2];
        for (i, eight) in pairs.chunks_exact_mut(8).enumerate() {
            let products =
                _mm256_mulhrs_epi16(clipped(i), _mm256_slli_epi16::<3>(clipped(i + HALF / 16)));
            // SAFETY: eight 32-bit integers are one vector, and the store needs no alignment.
            unsafe { _mm256_storeu_si256(eight.as_mut_ptr().cast(), products) };
        }
        let mut hidden = [zero; HIDDEN / 8];
        // Through memory, a pair is spread over a vector by the load itself; otherwise it takes shuffles.
        for (&pair, weights) in std::hint::black_box(&pairs).iter().zip(&head.pairs) {
            let pair = _mm256_set1_epi32(pair);
            for (i, sum) in hidden.iter_mut().enumerate() {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, load(weights, i)));
            }
        }
        let mut total = zero;
        for (i, sum) in hidden.into_iter().enumerate() {
            let active = _mm256_max_epi32(_mm256_add_epi32(sum, load(&head.bias, i)), zero);
            let scaled = _mm256_srai_epi32::<{ HEAD_UNIT.ilog2() as i32 }>(active);
            total = _mm256_add_epi32(total, _mm256_mullo_epi32(scaled, load(&output.weights, i)));
        }
        let four = _mm_add_epi32(
            _mm256_castsi256_si128(total),
            _mm256_extracti128_si256::<1>(total),
        );
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        output.finish(_mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two)))
    }
}

#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
mod simd128 {
    use super::{HALF, HEAD_UNIT, HIDDEN, Head, Output, ROW_UNIT, Terms};
    use std::arch::wasm32::*;

    /// The `place`th vector of a slice of integers.
    #[inline]
    #[target_feature(enable = "simd128")]
    fn load<T>(integers: &[T], place: usize) -> v128 {
        let lanes = size_of::<v128>() / size_of::<T>();
        // SAFETY: the slice is checked to span a whole vector, and the load needs no alignment.
        unsafe { v128_load(integers[place * lanes..][..lanes].as_ptr().cast()) }
    }

    #[target_feature(enable = "simd128")]
    pub fn evaluate([base, removed, added, target]: Terms, head: &Head, output: &Output) -> i32 {
        let zero = i32x4_splat(0);
        let clipped = |i| {
            let kept = i16x8_sub(load(&base.0, i), load(&removed.0, i));
            let sum = i16x8_add(kept, i16x8_add(load(&added.0, i), load(&target.0, i)));
            i16x8_min(i16x8_max(sum, zero), i16x8_splat(ROW_UNIT))
        };
        let mut pairs = [0i32; HALF / 2];
        // About half of the pairs are zero, and with narrow vectors it pays to skip them.
        let mut nonzero = 0u32;
        for (i, four) in pairs.chunks_exact_mut(4).enumerate() {
            let products = i16x8_q15mulr_sat(clipped(i), i16x8_shl(clipped(i + HALF / 8), 3));
            nonzero |= u32::from(i32x4_bitmask(i32x4_gt(products, zero))) << (4 * i);
            // SAFETY: four 32-bit integers are one vector, and the store needs no alignment.
            unsafe { v128_store(four.as_mut_ptr().cast(), products) };
        }
        let mut hidden = [zero; HIDDEN / 4];
        while nonzero != 0 {
            let place = nonzero.trailing_zeros() as usize;
            nonzero &= nonzero - 1;
            let pair = i32x4_splat(pairs[place]);
            for (i, sum) in hidden.iter_mut().enumerate() {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(pair, load(&head.pairs[place], i)));
            }
        }
        let mut total = zero;
        for (i, sum) in hidden.into_iter().enumerate() {
            let scaled = i32x4_shr(
                i32x4_max(i32x4_add(sum, load(&head.bias, i)), zero),
                HEAD_UNIT.ilog2(),
            );
            total = i32x4_add(total, i32x4_mul(scaled, load(&output.weights, i)));
        }
        let two = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        output.finish(i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two)))
    }
}
