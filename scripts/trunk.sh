#!/usr/bin/env bash
# Runs Trunk with these arguments, having installed it and the tools that it calls.
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

need_site_tools
cargo fetch --locked

# Panic messages name source files; keep this machine's folders out of them.
separator=$'\x1f'
export CARGO_ENCODED_RUSTFLAGS
CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$(rustc --print sysroot)=rust"
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  CARGO_ENCODED_RUSTFLAGS+="$separator--remap-path-prefix=$registry=crates"
done

if ! find_wasm_opt; then
  PATH=$PWD/scripts/without-binaryen:$PATH
  # wasm-opt would drop the function names, which are a fifth of the page's download.
  export CARGO_PROFILE_RELEASE_STRIP=symbols
fi

# Trunk rejects the customary NO_COLOR=1.
if [ -n "${NO_COLOR-}" ]; then NO_COLOR=true; else unset NO_COLOR; fi

# Offline, Trunk takes its tools from PATH. It checks no download of its own against a checksum.
export TRUNK_OFFLINE=true TRUNK_SKIP_VERSION_CHECK=true
exec "$TRUNK" "$@"
