#!/usr/bin/env bash
# Stands in for whichever tool it is linked as, on the machine that check.sh makes up.
set -eu

name=${0##*/}
triple=x86_64-unknown-linux-musl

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
      binaryen*) provide "$prefix/bin" wasm-opt && provide "$prefix/bin" wasm-split ;;
      *) continue ;;
    esac
    echo "micromamba ${package%%[=>]*}" >>"$HOME/installs"
  done
}

# serve_release ARCHIVE URL packs a release as its makers lay it out.
serve_release() {
  local asset=${2##*/} program folder=$HOME/packed
  asset=${asset%.tar.gz}
  case ${2#https://github.com/} in
    "trunk-rs/trunk/releases/download/v0.21.14/trunk-$triple.tar.gz") program=trunk ;;
    "wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION/wasm-bindgen-$BINDGEN_VERSION-$triple.tar.gz")
      program=$asset/wasm-bindgen
      ;;
    WebAssembly/binaryen/releases/download/version_123/binaryen-version_123-*-linux.tar.gz)
      program=binaryen-version_123/bin/wasm-opt
      ;;
    *) exit 22 ;;
  esac
  rm -rf "$folder"
  provide "$folder/$(dirname "$program")" "${program##*/}"
  if [ "${program##*/}" = wasm-opt ]; then provide "$folder/$(dirname "$program")" wasm-split; fi
  if [ -e "$HOME/downloads-do-not-run" ]; then ln -sf missing "$folder/$program"; fi
  tar -c -z -f "$1" -C "$folder" "${program%%/*}"
  if [ -e "$HOME/downloads-are-damaged" ]; then echo "<html>" >"$1"; fi
  echo "curl ${program##*/}" >>"$HOME/installs"
}

case "$name ${1-}" in
  "uname -s") echo Linux ;;
  "uname -m") if [ -e "$HOME/rare-processor" ]; then echo riscv64; else echo x86_64; fi ;;
  curl*)
    [ ! -e "$HOME/offline" ]
    serve_release "$(option --output "$@")" "${!#}"
    ;;
  "id -u") echo 0 ;;
  "apt-get update") ;;
  "apt-get install")
    for tool in WebKitWebDriver xvfb-run xauth; do provide "$HOME/bin" "$tool"; done
    echo "apt ${*:5}" >>"$HOME/installs"
    ;;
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
