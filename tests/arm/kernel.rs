//! The net's kernel by itself, so that check.sh can test it on Arm without building the whole crate.
#![allow(dead_code, unused_imports)]

#[path = "../../src/engine/net/kernel/mod.rs"]
mod kernel;
#[path = "../../src/engine/net/shape.rs"]
mod shape;

#[test]
fn the_neon_kernel_is_the_one_under_test() {
    assert!(std::arch::is_aarch64_feature_detected!("neon"));
}
