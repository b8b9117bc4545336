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
  curl*) echo curl >>"$HOME/installs" ;;
  "npm install")
    provide "$3/node_modules/.bin" wasm-opt
    echo "npm binaryen" >>"$HOME/installs"
    ;;
  "ip -4")
    [[ $* != *route* ]] || echo "default via 192.0.2.1 dev wlan0 proto dhcp metric 600"
    [[ $* == *route* || $* == *wlan0* ]] || echo "2: docker0    inet 198.51.100.1/24 scope global"
    [[ $* == *route* ]] || echo "3: wlan0    inet 192.0.2.7/24 brd 192.0.2.255 scope global"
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
    # Or Trunk would download tools itself, unchecked.
    [ "$TRUNK_OFFLINE" = true ]
    for tool in cargo wasm-bindgen wasm-opt; do
      path=$(command -v "$tool")
      path=${path#"$HOME"/}
      echo "${path#"$PWD"/}"
    done >"$HOME/built-with"
    ;;
  *)
    echo "unexpected call: $name $*" >&2
    exit 1
    ;;
esac
