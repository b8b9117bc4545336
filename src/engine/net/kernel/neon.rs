//! The kernel for 64-bit Arm.
#![allow(unsafe_code)]

use super::super::shape::{HIDDEN, OUTPUTS};
use super::operands::{HALF, HEAD_SHIFT, Head, ROW_UNIT, Terms};
use std::arch::aarch64::*;

/// The `place`th vector of a slice.
#[inline]
#[target_feature(enable = "neon")]
fn load(integers: &[i16], place: usize) -> int16x8_t {
    // SAFETY: the slice is checked to span a whole vector.
    unsafe { vld1q_s16(integers[place * 8..][..8].as_ptr()) }
}

#[target_feature(enable = "neon")]
pub fn evaluate([base, removed, added, target]: Terms, head: &Head) -> [i32; OUTPUTS] {
    let zero = vdupq_n_s16(0);
    let clipped = |i| {
        let kept = vsubq_s16(load(&base.0, i), load(&removed.0, i));
        let sum = vaddq_s16(kept, vaddq_s16(load(&added.0, i), load(&target.0, i)));
        vminq_s16(vmaxq_s16(sum, zero), vdupq_n_s16(ROW_UNIT))
    };
    let mut pairs = [0i32; HALF / 2];
    for (i, four) in pairs.chunks_exact_mut(4).enumerate() {
        let products = vqrdmulhq_s16(clipped(i), vshlq_n_s16::<3>(clipped(i + HALF / 8)));
        // SAFETY: four 32-bit integers are one vector.
        unsafe { vst1q_s32(four.as_mut_ptr(), vreinterpretq_s32_s16(products)) };
    }
    // No instruction multiplies and adds neighbours, so each hidden value keeps two lanes till the end.
    let mut halves = [vdupq_n_s32(0); HIDDEN / 2];
    for (&pair, weights) in pairs.iter().zip(&head.pairs) {
        let pair = vreinterpretq_s16_s32(vdupq_n_s32(pair));
        for (i, [low, high]) in halves.as_chunks_mut().0.iter_mut().enumerate() {
            let weights = load(weights, i);
            *low = vmlal_s16(*low, vget_low_s16(pair), vget_low_s16(weights));
            *high = vmlal_high_s16(*high, pair, weights);
        }
    }
    let scaled = |i: usize| {
        // SAFETY: the slice is checked to span a whole vector.
        let bias = unsafe { vld1q_s32(head.bias[4 * i..][..4].as_ptr()) };
        let sums = vpaddq_s32(halves[2 * i], halves[2 * i + 1]);
        vqshrn_n_s32::<HEAD_SHIFT>(vaddq_s32(sums, bias))
    };
    let mut totals = [vdupq_n_s32(0); OUTPUTS];
    for i in 0..HIDDEN / 8 {
        let active = vmaxq_s16(vcombine_s16(scaled(2 * i), scaled(2 * i + 1)), zero);
        for (total, weights) in totals.iter_mut().zip(&head.outputs) {
            let weights = load(weights, i);
            let low = vmlal_s16(*total, vget_low_s16(active), vget_low_s16(weights));
            *total = vmlal_high_s16(low, active, weights);
        }
    }
    head.finish([vaddvq_s32(totals[0]), vaddvq_s32(totals[1])])
}
