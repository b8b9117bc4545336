#!/usr/bin/env bash
# Runs one lint: lint.sh format | clippy | docs | shell | js, or applies the formatters: lint.sh fix
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

clippy() {
  say "clippy $*"
  cargo clippy --quiet --locked --no-default-features "$@" -- --deny warnings
}

biome_check() {
  need_node_packages
  biome check --error-on-warnings "$@"
}

case $1 in
  format)
    need_component fmt rustfmt
    cargo fmt --check
    cargo fmt --check --manifest-path fuzz/Cargo.toml
    ;;
  clippy)
    need_component clippy clippy
    for features in "" cli lab,page,worker; do
      clippy --all-targets --features "$features"
    done
    need_wasm_rust
    # The tests, the terminal program and the lab run only natively.
    for features in engine page worker; do
      clippy --target "$wasm_target" --features "$features"
    done
    ;;
  docs)
    need_rust
    export RUSTDOCFLAGS="--deny warnings"
    cargo doc --locked --no-deps --lib
    cargo doc --locked --no-deps --lib --all-features
    ;;
  shell)
    need_shellcheck
    find .ci/run scripts src tests -name node_modules -prune -o \( -name '*.sh' -o -name run -o -name wasm-opt \) \
      -exec "$SHELLCHECK" --external-sources {} +
    ;;
  js)
    biome_check
    tsc --project tests/browser/tsconfig.json
    tsc --project tests/browser/tsconfig.service-worker.json
    ;;
  fix)
    need_component fmt rustfmt
    cargo fmt
    biome_check --write
    ;;
  *) fail "usage: lint.sh format | clippy | docs | shell | js | fix" ;;
esac
