# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function finds a tool on PATH or in
# the cache folder, and installs it only if it is in neither, through a package
# manager that checks what it downloads. Keep to bash 3.2 and options that BSD
# tools share, for macOS.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

cache=${NINEFOLD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}
conda=$cache/conda
wasm_target=wasm32-unknown-unknown
# conda-forge's compiler and its wasm32 library must be of one version.
conda_rust_version=1.96.0
trunk_version=0.21.14
binaryen_version=117
npm_binaryen=123.0.0

# rustup's own folder, for a shell opened before rustup was installed.
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { echo "ninefold: $*" >&2; }

fail() {
  say "$@"
  exit 1
}

have() { command -v "$1" >/dev/null; }

# first_usable TEST CANDIDATE... prints the path of the first program that passes TEST.
first_usable() {
  local test=$1 candidate
  shift
  for candidate in "$@"; do
    if have "$candidate" && "$test" "$candidate" >/dev/null 2>&1; then
      command -v "$candidate"
      return
    fi
  done
  return 1
}

runs() { "$1" --version; }

# version_at_least PROGRAM MINIMUM compares the first version number PROGRAM prints.
version_at_least() {
  local version
  version=$("$1" --version | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p)
  [ "$(printf '%s\n' "$2" "$version" | sort -t . -k 1,1n -k 2,2n -k 3,3n | sed -n 1p)" = "$2" ]
}

conda_install() {
  have micromamba || return 1
  local verb=create
  [ -d "$conda/conda-meta" ] && verb=install
  say "installing $* from conda-forge into $conda"
  micromamba "$verb" --yes --quiet --root-prefix "$cache/mamba" --prefix "$conda" \
    --override-channels --channel conda-forge "$@" >&2
}

# cargo_install FOLDER ARGUMENT... builds lightly optimised, which is several times quicker.
# It replaces a program of another version.
cargo_install() {
  local folder=$1
  shift
  say "building $1 into $folder; this takes some minutes, once"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 cargo install --root "$folder" "$@" --force >&2
}

# npm_install FOLDER PACKAGE
npm_install() {
  have npm || return 1
  say "installing $2 from npm into $1"
  npm install --prefix "$1" --no-audit --no-fund "$2" >&2
}

# Never asks for a password.
apt_install() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  say "installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

need_rust() {
  have cargo || fail "Rust is not installed. Get it from https://rustup.rs and try again."
}

# need_component SUBCOMMAND COMPONENT
need_component() {
  need_rust
  cargo "$1" --version >/dev/null 2>&1 || rustup component add "$2" ||
    fail "cargo $1 is missing. Install Rust's $2 component and try again."
}

builds_wasm() { [ -d "$("$1" --print sysroot)/lib/rustlib/$wasm_target" ]; }

need_wasm_rust() {
  need_rust
  builds_wasm rustc && return
  if ! first_usable builds_wasm "$conda/bin/rustc" >/dev/null; then
    have rustup && rustup target add "$wasm_target" && builds_wasm rustc && return
    conda_install "rust=$conda_rust_version" "rust-std-$wasm_target=$conda_rust_version" ||
      fail "could not get Rust's $wasm_target target from rustup or micromamba." \
        "Make \`rustup target add $wasm_target\` work and try again."
  fi
  PATH=$conda/bin:$PATH
}

recent_trunk() { version_at_least "$1" "$trunk_version"; }

find_trunk() {
  export TRUNK
  TRUNK=$(first_usable recent_trunk trunk "$conda/bin/trunk" "$cache/trunk/bin/trunk")
}

need_trunk() {
  find_trunk && return
  conda_install "trunk>=$trunk_version" && find_trunk && return
  # GCC 16 rejects the AVX-512 code of the libdeflate that Trunk's lock file names.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
    cargo_install "$cache/trunk" trunk --version "$trunk_version" --locked && find_trunk && return
  fail "could not install Trunk $trunk_version. Put it on PATH and try again."
}

locked_bindgen_version() {
  awk -F '"' '$2 == "wasm-bindgen" && /^name/ { getline; print $2 }' Cargo.lock
}

matching_bindgen() { [ "$("$1" --version | cut -d ' ' -f 2)" = "$(locked_bindgen_version)" ]; }

find_wasm_bindgen() { first_usable matching_bindgen wasm-bindgen >/dev/null; }

# The program must be of the very version of the library that Cargo.lock names.
need_wasm_bindgen() {
  find_wasm_bindgen && return
  local version folder
  version=$(locked_bindgen_version)
  folder=$cache/wasm-bindgen-$version
  PATH=$folder/bin:$PATH
  find_wasm_bindgen && return
  cargo_install "$folder" wasm-bindgen-cli --version "$version" --bin wasm-bindgen ||
    fail "could not install wasm-bindgen $version. Put it on PATH and try again."
}

# Older ones, the wasm-opt crate among them, cannot read the table.fill that wasm-bindgen writes.
recent_wasm_opt() { version_at_least "$1" "$binaryen_version"; }

# Trunk takes the first on PATH.
find_wasm_opt() {
  local found
  found=$(first_usable recent_wasm_opt wasm-opt "$conda/bin/wasm-opt" \
    "$cache/binaryen/node_modules/.bin/wasm-opt") || return
  [ "$found" = "$(command -v wasm-opt)" ] || PATH=$(dirname "$found"):$PATH
}

# npm's build of it is several times slower than a native one, and gives the same result.
want_wasm_opt() {
  find_wasm_opt && return
  conda_install "binaryen>=$binaryen_version" && find_wasm_opt && return
  npm_install "$cache/binaryen" "binaryen@$npm_binaryen" && find_wasm_opt && return
  say "building without wasm-opt. For the smallest and fastest site, install" \
    "binaryen $binaryen_version or later."
}

# For the test that it builds the site. It stays off PATH.
need_oldest_binaryen() {
  local folder=$cache/binaryen-$binaryen_version
  export OLDEST_BINARYEN=$folder/node_modules/.bin
  [ -x "$OLDEST_BINARYEN/wasm-opt" ] || npm_install "$folder" "binaryen@$binaryen_version.0.0"
}

need_site_tools() {
  need_wasm_rust
  need_trunk
  need_wasm_bindgen
  want_wasm_opt
}

find_shellcheck() {
  export SHELLCHECK
  SHELLCHECK=$(first_usable runs shellcheck "$conda/bin/shellcheck")
}

need_shellcheck() {
  find_shellcheck && return
  conda_install shellcheck && find_shellcheck && return
  apt_install shellcheck && find_shellcheck && return
  fail "ShellCheck is missing. Install it (apt install shellcheck, or brew install shellcheck)."
}

# Some builds, conda-forge's among them, lack WebSockets. The last line here is a fault, which
# stops a build that has got past them.
speaks_websockets() {
  local said
  said=$("$1" -c <(printf '%s\n' 'listener 1' 'protocol websockets' stop-here) 2>&1) || true
  [[ $said == *stop-here* ]]
}

find_mosquitto() {
  MOSQUITTO=$(first_usable speaks_websockets mosquitto /usr/sbin/mosquitto /usr/local/sbin/mosquitto \
    /opt/homebrew/sbin/mosquitto)
}

need_mosquitto() {
  export MOSQUITTO
  find_mosquitto || { apt_install mosquitto && find_mosquitto; } ||
    fail "live games need Mosquitto 2, with WebSockets. Install it (sudo apt install mosquitto," \
      "or brew install mosquitto)."
}

find_qrencode() { QRENCODE=$(first_usable runs qrencode); }

need_qrencode() {
  export QRENCODE
  find_qrencode || { apt_install qrencode && find_qrencode; } ||
    fail "the QR code needs qrencode. Install it (sudo apt install qrencode, or" \
      "brew install qrencode)."
}

recent_node() { version_at_least "$1" 20; }

need_node() {
  first_usable recent_node node >/dev/null && have npm && return
  first_usable recent_node "$conda/bin/node" >/dev/null || conda_install 'nodejs>=20' ||
    fail "the tests need Node.js 20 or later, with npm. Get it from https://nodejs.org."
  PATH=$conda/bin:$PATH
}

need_node_packages() {
  need_node
  local installed=tests/browser/node_modules/.installed-lock.json
  if ! cmp -s tests/browser/package-lock.json "$installed"; then
    (cd tests/browser && npm ci --no-audit --no-fund >&2)
    cp tests/browser/package-lock.json "$installed"
  fi
  PATH=$PWD/tests/browser/node_modules/.bin:$PATH
}

find_chromium() {
  CHROMIUM=$(first_usable runs chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
}

find_headless_chromium() { CHROMIUM=$(first_usable runs chromium-headless-shell); }

# The headless shell has no windows to make, so the tests take half the time in it.
need_chromium() {
  export CHROMIUM
  [ -n "${CHROMIUM-}" ] || find_headless_chromium ||
    { apt_install chromium-headless-shell && find_headless_chromium; } ||
    find_chromium || { apt_install chromium && find_chromium; } ||
    fail "the tests need Chromium or Chrome. Install one (sudo apt install chromium, or" \
      "brew install --cask google-chrome), or set CHROMIUM to its path."
}

find_firefox() {
  FIREFOX=$(first_usable runs firefox firefox-esr "/Applications/Firefox.app/Contents/MacOS/firefox")
}

need_firefox() {
  export FIREFOX
  [ -n "${FIREFOX-}" ] || find_firefox || { apt_install firefox-esr && find_firefox; } ||
    fail "the tests need Firefox. Install it (sudo apt install firefox-esr, or" \
      "brew install --cask firefox), or set FIREFOX to its path."
}

find_webkit() {
  have xvfb-run && have xauth && WEBKIT_DRIVER=${WEBKIT_DRIVER:-$(command -v WebKitWebDriver)}
}

# Leaves WEBKIT_DRIVER empty if there is none to be had, as on macOS.
need_webkit() {
  export WEBKIT_DRIVER
  find_webkit && return
  apt_install webkit2gtk-driver xvfb xauth && find_webkit && return
  WEBKIT_DRIVER=
  say "SKIPPING the WebKit test: it needs WebKitGTK's WebKitWebDriver and xvfb-run, which are for" \
    "Linux (sudo apt install webkit2gtk-driver xvfb xauth)."
}

# This machine's address on the interface with the default route, or else on the first that has one.
local_address() {
  local device
  if have ip; then
    device=$(ip -4 route show default | sed -n '1s/.* dev \([^ ]*\).*/\1/p')
    ip -4 -o address show ${device:+dev "$device"} scope global |
      sed -n '1s/.* inet \([0-9.]*\).*/\1/p'
  elif have ipconfig; then
    device=$(route -n get default | sed -n 's/.*interface: //p')
    ipconfig getifaddr "${device:-en0}"
  else
    hostname -I | cut -d ' ' -f 1
  fi
}
