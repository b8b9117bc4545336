#!/usr/bin/env bash
# Fuzzes the readers of text with libFuzzer: fuzz.sh [SECONDS]
# It needs a C++ compiler. The readers have no unsafe code, so it needs no sanitizer and no nightly.
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"
need_rust

host=$(rustc -vV | sed -n 's/^host: //p')
work=target/fuzz
flags=-Cpasses=sancov-module
for option in level=4 inline-8bit-counters pc-table; do
  flags+=" -Cllvm-args=-sanitizer-coverage-$option"
done

# Naming the target keeps the flags away from build scripts.
RUSTFLAGS=$flags cargo build --locked --manifest-path fuzz/Cargo.toml --target "$host" \
  --target-dir "$work" --example readers
mkdir -p "$work/corpus"
"$work/$host/debug/examples/readers" -max_total_time="${1:-300}" -max_len=1024 -timeout=20 \
  -dict=fuzz/words.dict -artifact_prefix="$work/" "$work/corpus" tests/vectors/cases fuzz/seeds
