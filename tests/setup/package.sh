#!/usr/bin/env bash
# Installs ninefold from its package and from git, and runs each from another folder.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
# Kept between runs, so that the dependencies are built once.
builds=$root/target/package-test
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# The programs do little here, so compiling is what takes the time.
export CARGO_PROFILE_DEV_OPT_LEVEL=0

fail() {
  echo "package test: $1" >&2
  exit 1
}

# expect TEXT COMMAND...: the command succeeds, and its output holds TEXT.
expect() {
  local text=$1 output
  shift
  output=$("$@") || fail "$* failed"
  [[ $output == *"$text"* ]] || fail "$* did not print: $text"
}

# install_and_run NAME SOURCE...: SOURCE is what `cargo install` is told to install.
install_and_run() {
  local name=$1 prefix=$scratch/$1 installed
  shift
  cargo install --quiet --locked --debug --target-dir "$builds" --root "$prefix" "$@"
  installed=$(ls "$prefix/bin")
  [[ ${installed%.exe} == ninefold ]] || fail "$name installed: $installed"
  (
    cd "$prefix"
    printf '%s\n' y 11 21 12 22 13 n | expect 'X wins the game!' bin/ninefold --variant classic
    printf '%s\n' y n | expect 'Score: ' bin/ninefold --x easy --o easy
    expect 'Best: 21 (W1)' bin/ninefold analyze x.o...x.o
    expect '"move":"17"' bin/ninefold analyze --json --nodes 1000 'ee ec'
  )
  echo "package test: installed from $name, ninefold plays and analyzes"
}

# expect_site_sources FOLDER: `make dist` would find there all that it reads here, besides Rust.
expect_site_sources() {
  local path
  for path in Makefile Trunk.toml index.html assets locales scripts styles; do
    diff -r "$root/$path" "$1/$path" || fail "the package lacks some of $path"
  done
  [[ -x $1/scripts/trunk.sh ]] || fail "the package's scripts cannot be run"
}

cd "$root"
if [[ -e Cargo.toml.orig ]]; then
  # This is an unpacked package, which cargo refuses to pack again.
  install_and_run package --path .
else
  rm -f "$builds"/package/ninefold-*.crate
  cargo package --quiet --locked --allow-dirty --no-verify --target-dir "$builds"
  # -m dates the files now, or cargo would take an earlier build for this one.
  tar -xmzf "$builds"/package/ninefold-*.crate -C "$scratch"
  expect_site_sources "$scratch"/ninefold-*
  install_and_run package --path "$scratch"/ninefold-*
fi

if [[ -e .git ]]; then
  install_and_run git --git "file://$root"
else
  echo "package test: this is not a git checkout, so installing from git is skipped"
fi
