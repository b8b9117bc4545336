#!/usr/bin/env bash
# Lints the NEON kernel, and compares it with the plain one under emulation.
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/../../scripts/tools.sh"

target=aarch64-unknown-linux-musl

skip() {
  say "skipping the NEON kernel: $*"
  exit 0
}

case $(uname -sm) in
  *arm64 | *aarch64) skip "on this processor test-rust runs it" ;;
  Linux*) ;;
  *) skip "its emulator needs Linux" ;;
esac
need_component clippy clippy
[ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || rustup target add "$target" ||
  fail "could not get Rust's $target target. Make \`rustup target add $target\` work and try again."
have qemu-aarch64 || apt_install qemu-user ||
  fail "the tests need qemu-aarch64. Install it (sudo apt install qemu-user)."

mkdir -p target
clippy-driver --edition 2024 --test --target "$target" --deny warnings \
  -C opt-level=2 -C linker=rust-lld -o target/arm-kernel tests/arm/kernel.rs
qemu-aarch64 target/arm-kernel
