//! The net's inner loop in integers: plain, AVX2, NEON and WebAssembly SIMD.
//! All four give the same numbers for the same input.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod operands;
#[cfg(target_arch = "wasm32")]
mod simd128;

pub use operands::{HEAD_UNIT, Head, PRODUCT_UNIT, ROW_UNIT, Row, Terms};

use super::shape::{OUTPUTS, WIDTH};
use operands::{HALF, HEAD_SHIFT};

/// The fastest version that this processor can run.
#[inline]
#[allow(unsafe_code, unreachable_code)]
pub fn evaluate(terms: Terms, head: &Head) -> [i32; OUTPUTS] {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor was just seen to have AVX2.
        return unsafe { avx2::evaluate(terms, head) };
    }
    #[cfg(target_arch = "aarch64")]
    if std::arch::is_aarch64_feature_detected!("neon") {
        // SAFETY: the processor was just seen to have NEON.
        return unsafe { neon::evaluate(terms, head) };
    }
    #[cfg(target_arch = "wasm32")]
    return simd128::evaluate(terms, head);
    plain(terms, head)
}

pub fn plain([base, removed, added, target]: Terms, head: &Head) -> [i32; OUTPUTS] {
    let clipped: [i16; WIDTH] = std::array::from_fn(|i| {
        base.0[i]
            .wrapping_sub(removed.0[i])
            .wrapping_add(added.0[i])
            .wrapping_add(target.0[i])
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
    let active = hidden.map(|sum| (sum >> HEAD_SHIFT).clamp(0, i16::MAX.into()));
    head.finish(head.outputs.each_ref().map(|weights| {
        active
            .iter()
            .zip(weights)
            .map(|(value, &weight)| value * i32::from(weight))
            .fold(0, i32::wrapping_add)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::array::from_fn;

    /// Whole ranges reach every clip, saturation and overflow; narrow ones are like a real net's.
    #[test]
    fn this_processors_kernel_equals_the_plain_one() {
        let mut state = 1u32;
        let mut draw = |bits: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            state.cast_signed() >> (32 - bits)
        };
        let mut results = std::collections::HashSet::new();
        for bits in (0..2_000).map(|case| 9 + case % 8) {
            let [a, b, c, d] = from_fn(|_| Row(from_fn(|_| draw(bits) as i16)));
            let head = Head {
                pairs: from_fn(|_| from_fn(|_| draw(bits) as i16)),
                bias: from_fn(|_| draw(2 * bits)),
                outputs: from_fn(|_| from_fn(|_| draw(bits) as i16)),
                output_bias: from_fn(|_| draw(2 * bits)),
            };
            let expected = plain([&a, &b, &c, &d], &head);
            assert_eq!(evaluate([&a, &b, &c, &d], &head), expected);
            results.insert(expected);
        }
        assert!(results.len() > 1_900);
    }
}
