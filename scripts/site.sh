#!/usr/bin/env bash
# Builds the site with Trunk: site.sh dist | dev | serve [PORT]
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

need_wasm_rust
need_trunk
need_wasm_bindgen
[ "$1" = dev ] || need_wasm_opt
cargo fetch --locked

# Panic messages name source files; keep this machine's folders out of them.
separator=$'\x1f'
CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$PWD=."
CARGO_ENCODED_RUSTFLAGS+="$separator--remap-path-prefix=$(rustc --print sysroot)=rust"
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  CARGO_ENCODED_RUSTFLAGS+="$separator--remap-path-prefix=$registry=crates"
done
# wasm-opt would drop the function names, which are a fifth of the page's download.
if [ "$1" != dev ] && [ -z "$WASM_OPT" ]; then
  CARGO_ENCODED_RUSTFLAGS+="$separator-Cstrip=symbols"
fi
export CARGO_ENCODED_RUSTFLAGS

# Trunk rejects the customary NO_COLOR=1.
if [ -n "${NO_COLOR-}" ]; then NO_COLOR=true; else unset NO_COLOR; fi

# Offline, Trunk takes its tools from PATH and downloads nothing.
export TRUNK_OFFLINE=true TRUNK_SKIP_VERSION_CHECK=true
case $1 in
  dist) exec "$TRUNK" build --release ;;
  dev) exec "$TRUNK" build --dist target/dev-site ;;
  serve)
    # By itself, `trunk serve` prints its address even when the build has failed.
    "$TRUNK" build --release
    exec "$TRUNK" serve --release --serve-base / ${2:+--port "$2"}
    ;;
  *) fail "usage: site.sh dist | dev | serve [PORT]" ;;
esac
