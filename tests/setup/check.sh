#!/usr/bin/env bash
# Runs the set-up behind `make dist` and `make test` on made-up machines, whose
# tools are fake-tool.sh, and checks what it installs and what it then builds with.
set -euo pipefail
cd "$(dirname "$0")/../.."

fake_tool=$PWD/tests/setup/fake-tool.sh
bindgen_version=$(grep -A 1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
cache=.cache/ninefold
cached_bindgen=$cache/wasm-bindgen-$bindgen_version/bin/wasm-bindgen

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
home="$scratch/a home"

# machine DESCRIPTION TOOL... starts a machine with those tools and the basic utilities.
machine() {
  echo "set-up: $1"
  shift
  rm -rf "$home"
  mkdir -p "$home/bin"
  for utility in awk bash cut dirname env false grep ln mkdir sed sort; do
    ln -s "$(type -P "$utility")" "$home/bin/"
  done
  for tool in "$@"; do ln -s "$fake_tool" "$home/bin/$tool"; done
}

# old_tool NAME VERSION
old_tool() {
  printf '#!/bin/sh\necho %s %s\n' "$1" "$2" >"$home/bin/$1"
  chmod +x "$home/bin/$1"
}

# run COMMAND...
run() {
  : >"$home/installs"
  env -i HOME="$home" PATH="$home/bin" NO_COLOR=1 FAKE_TOOL="$fake_tool" \
    BINDGEN_VERSION="$bindgen_version" "$@" >"$home/output" 2>"$home/messages"
}

build() { run scripts/trunk.sh build --release; }

fail() {
  echo "FAILED: $1" >&2
  cat "$home/messages" >&2
  exit 1
}

# expect_lines FILE LINE...
expect_lines() {
  [ "$(cat "$home/$1")" = "$(printf '%s\n' "${@:2}")" ] || fail "$1 is: $(cat "$home/$1")"
}

# expect_installs LINE... also checks that a second build installs nothing.
expect_installs() {
  build || fail "the build failed"
  expect_lines installs "$@"
  build || fail "the second build failed"
  expect_lines installs ""
}

expect_message() { grep -q "$1" "$home/messages" || fail "no message with: $1"; }

expect_refusal() {
  ! build || fail "the build went on"
  expect_message "$1"
}

machine "only rustup" rustup rustc cargo
expect_installs "rustup wasm32-unknown-unknown" "cargo trunk" "cargo wasm-bindgen-cli"
expect_lines built-with bin/cargo "$cached_bindgen" scripts/without-binaryen/wasm-opt
expect_message "without wasm-opt"

machine "npm, and curl, whose downloads nothing would check" rustup rustc cargo npm curl
expect_installs "rustup wasm32-unknown-unknown" "cargo trunk" "cargo wasm-bindgen-cli" \
  "npm binaryen"
expect_lines built-with bin/cargo "$cached_bindgen" "$cache/binaryen/node_modules/.bin/wasm-opt"

machine "micromamba, which has no wasm-bindgen" rustup rustc cargo npm micromamba
expect_installs "rustup wasm32-unknown-unknown" "micromamba trunk" "cargo wasm-bindgen-cli" \
  "micromamba binaryen"

machine "every tool present" rustup rustc cargo trunk wasm-bindgen wasm-opt micromamba
mkdir -p "$home/lib/rustlib/wasm32-unknown-unknown"
expect_installs ""
expect_lines built-with bin/cargo bin/wasm-bindgen bin/wasm-opt

machine "tools too old" rustup rustc cargo micromamba
old_tool trunk 0.21.9
old_tool wasm-bindgen 0.2.90
old_tool wasm-opt "version 116"
expect_installs "rustup wasm32-unknown-unknown" "micromamba trunk" "cargo wasm-bindgen-cli" \
  "micromamba binaryen"
expect_lines built-with bin/cargo "$cached_bindgen" "$cache/conda/bin/wasm-opt"

machine "rustup cannot add the target" rustup rustc cargo micromamba
touch "$home/rustup-fails"
expect_installs "micromamba rust" "micromamba rust-std-wasm32-unknown-unknown" "micromamba trunk" \
  "cargo wasm-bindgen-cli" "micromamba binaryen"
expect_lines built-with "$cache/conda/bin/cargo" "$cached_bindgen" "$cache/conda/bin/wasm-opt"

machine "no way to get the target" rustc cargo
expect_refusal "rustup target add wasm32-unknown-unknown"

machine "no Rust"
expect_refusal "https://rustup.rs"

find_webkit() {
  # shellcheck disable=SC2016 # The made-up machine's shell expands it.
  run bash -euc '. scripts/tools.sh; need_webkit; printf %s "$WEBKIT_DRIVER"' || fail "it gave up"
}

machine "WebKit from apt" apt-get id
find_webkit
expect_lines installs "apt webkit2gtk-driver xvfb xauth"
expect_lines output "$home/bin/WebKitWebDriver"

machine "no way to get WebKit"
find_webkit
expect_lines output ""
expect_message "SKIPPING the WebKit test"

# shellcheck disable=SC2016 # The made-up machine's shell expands it.
need_mosquitto() { run bash -euc '. scripts/tools.sh; need_mosquitto; printf %s "$MOSQUITTO"'; }

machine "a Mosquitto without WebSockets"
old_tool mosquitto "Error: Websockets support not available."
need_mosquitto || true
[ "$(cat "$home/output")" != "$home/bin/mosquitto" ] || fail "it took that one"

machine "a network beside a container's bridge" ip
run bash -euc '. scripts/tools.sh; local_address' || fail "it gave up"
expect_lines output 192.0.2.7

machine "no Git history"
ln -s "$(type -P false)" "$home/bin/git"
run scripts/release-site.sh 0ddaed5 || fail "it gave up"
expect_lines output ""
expect_message "SKIPPING the tests of upgrades"
mkdir -p "$home/$cache/site-0ddaed5"
run scripts/release-site.sh 0ddaed5 || fail "it gave up"
expect_lines output "$home/$cache/site-0ddaed5"
