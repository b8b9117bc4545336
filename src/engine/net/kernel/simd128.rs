//! The kernel for WebAssembly.
#![allow(unsafe_code)]

use super::super::shape::{HIDDEN, OUTPUTS};
use super::operands::{HALF, HEAD_SHIFT, Head, ROW_UNIT, Terms};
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
pub fn evaluate([base, removed, added, target]: Terms, head: &Head) -> [i32; OUTPUTS] {
    let zero = i32x4_splat(0);
    let clipped = |i| {
        let kept = i16x8_sub(load(&base.0, i), load(&removed.0, i));
        let sum = i16x8_add(kept, i16x8_add(load(&added.0, i), load(&target.0, i)));
        i16x8_min(i16x8_max(sum, zero), i16x8_splat(ROW_UNIT))
    };
    let mut pairs = [0i32; HALF / 2];
    // About half of the pairs are zero, and with narrow vectors it pays to skip them.
    let mut nonzero = 0u64;
    for (i, four) in pairs.chunks_exact_mut(4).enumerate() {
        let products = i16x8_q15mulr_sat(clipped(i), i16x8_shl(clipped(i + HALF / 8), 3));
        nonzero |= u64::from(i32x4_bitmask(i32x4_gt(products, zero))) << (4 * i);
        // SAFETY: four 32-bit integers are one vector, and the store needs no alignment.
        unsafe { v128_store(four.as_mut_ptr().cast(), products) };
    }
    let mut hidden: [v128; HIDDEN / 4] = std::array::from_fn(|i| load(&head.bias, i));
    while nonzero != 0 {
        let place = nonzero.trailing_zeros() as usize % pairs.len();
        nonzero &= nonzero - 1;
        let pair = i32x4_splat(pairs[place]);
        for (i, sum) in hidden.iter_mut().enumerate() {
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(pair, load(&head.pairs[place], i)));
        }
    }
    let mut totals = [zero; OUTPUTS];
    for i in 0..HIDDEN / 8 {
        let scaled = |j: usize| i32x4_shr(hidden[2 * i + j], HEAD_SHIFT.cast_unsigned());
        let active = i16x8_max(i16x8_narrow_i32x4(scaled(0), scaled(1)), zero);
        for (total, weights) in totals.iter_mut().zip(&head.outputs) {
            *total = i32x4_add(*total, i32x4_dot_i16x8(active, load(weights, i)));
        }
    }
    let four = i32x4_add(
        i32x4_shuffle::<0, 1, 4, 5>(totals[0], totals[1]),
        i32x4_shuffle::<2, 3, 6, 7>(totals[0], totals[1]),
    );
    let two = i32x4_add(four, i32x4_shuffle::<1, 0, 3, 2>(four, four));
    head.finish([i32x4_extract_lane::<0>(two), i32x4_extract_lane::<2>(two)])
}
