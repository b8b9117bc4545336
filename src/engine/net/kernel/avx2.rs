//! The kernel for x86-64.
#![allow(unsafe_code)]

use super::super::shape::{HIDDEN, OUTPUTS};
use super::operands::{HALF, HEAD_SHIFT, Head, ROW_UNIT, Terms};
use std::arch::x86_64::*;

/// The `place`th vector of a slice of integers.
#[inline]
#[target_feature(enable = "avx2")]
fn load<T>(integers: &[T], place: usize) -> __m256i {
    let lanes = size_of::<__m256i>() / size_of::<T>();
    // SAFETY: the slice is checked to span a whole vector, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(integers[place * lanes..][..lanes].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn evaluate([base, removed, added, target]: Terms, head: &Head) -> [i32; OUTPUTS] {
    let zero = _mm256_setzero_si256();
    let clipped = |i| {
        let kept = _mm256_sub_epi16(load(&base.0, i), load(&removed.0, i));
        let more = _mm256_add_epi16(load(&added.0, i), load(&target.0, i));
        let sum = _mm256_add_epi16(kept, more);
        _mm256_min_epi16(_mm256_max_epi16(sum, zero), _mm256_set1_epi16(ROW_UNIT))
    };
    let mut pairs = [0i32; HALF / 2];
    for (i, eight) in pairs.chunks_exact_mut(8).enumerate() {
        let products =
            _mm256_mulhrs_epi16(clipped(i), _mm256_slli_epi16::<3>(clipped(i + HALF / 16)));
        // SAFETY: eight 32-bit integers are one vector, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(eight.as_mut_ptr().cast(), products) };
    }
    let mut hidden: [__m256i; HIDDEN / 8] = std::array::from_fn(|i| load(&head.bias, i));
    // Through memory, a pair is spread over a vector by the load itself; otherwise it takes shuffles.
    for (&pair, weights) in std::hint::black_box(&pairs).iter().zip(&head.pairs) {
        let pair = _mm256_set1_epi32(pair);
        for (i, sum) in hidden.iter_mut().enumerate() {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, load(weights, i)));
        }
    }
    let mut totals = [zero; OUTPUTS];
    for i in 0..HIDDEN / 16 {
        let scaled = |j: usize| _mm256_srai_epi32::<HEAD_SHIFT>(hidden[2 * i + j]);
        // Packing interleaves the two vectors' halves, and the permutation undoes that.
        let packed = _mm256_packs_epi32(scaled(0), scaled(1));
        let active = _mm256_max_epi16(_mm256_permute4x64_epi64::<0b11_01_10_00>(packed), zero);
        for (total, weights) in totals.iter_mut().zip(&head.outputs) {
            *total = _mm256_add_epi32(*total, _mm256_madd_epi16(active, load(weights, i)));
        }
    }
    let eight = _mm256_hadd_epi32(totals[0], totals[1]);
    let four = _mm_add_epi32(
        _mm256_castsi256_si128(eight),
        _mm256_extracti128_si256::<1>(eight),
    );
    let two = _mm_hadd_epi32(four, four);
    head.finish([_mm_cvtsi128_si32(two), _mm_extract_epi32::<1>(two)])
}
