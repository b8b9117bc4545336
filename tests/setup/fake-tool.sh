#!/usr/bin/env bash
# Stands in for whichever tool it is linked as, on the machine that check.sh makes up.
set -eu

name=${0##*/}

provide() {
  mkdir -p "$1"
  ln -sf "$FAKE_TOOL" "$1/$2"
}

# option NAME ARGUMENT... prints the value given for NAME.
option() {
  local wanted=$1
  shift
  while [ "$1" != "$wanted" ]; do shift; done
  echo "$2"
}

install_conda_packages() {
  local prefix
  prefix=$(option --prefix "$@")
  mkdir -p "$prefix/conda-meta"
  for package in "$@"; do
    case $package in
      rust=*) provide "$prefix/bin" rustc && provide "$prefix/bin" cargo ;;
      rust-std-*) mkdir -p "$prefix/lib/rustlib/wasm32-unknown-unknown" ;;
      trunk*) provide "$prefix/bin" trunk ;;
      binaryen*) provide "$prefix/bin" wasm-opt ;;
      *) continue ;;
    esac
    echo "micromamba ${package%%[=>]*}" >>"$HOME/installs"
  done
}

case "$name ${1-}" in
  "rustc --print") dirname "$(dirname "$0")" ;;
  "rustup target")
    [ ! -e "$HOME/rustup-fails" ]
    mkdir -p "$HOME/lib/rustlib/$3"
    echo "rustup $3" >>"$HOME/installs"
    ;;
  "cargo fetch") ;;
  "cargo install")
    provide "$3/bin" "${4%-cli}"
    echo "cargo $4" >>"$HOME/installs"
    ;;
  "micromamba create" | "micromamba install") install_conda_packages "$@" ;;
  "trunk --version") echo "trunk 0.21.14" ;;
  "wasm-bindgen --version") echo "wasm-bindgen $BINDGEN_VERSION" ;;
  "wasm-opt --version") echo "wasm-opt version 121 (version_121)" ;;
  "trunk build")
    [ "${NO_COLOR-true}" = true ]
    for tool in cargo wasm-bindgen "${WASM_OPT-}"; do
      path=$(command -v "$tool") || path=none
      echo "${path#"$HOME"/}"
    done >"$HOME/built-with"
    ;;
  *)
    echo "unexpected call: $name $*" >&2
    exit 1
    ;;
esac
