#!/usr/bin/env bash
# The Python package and the starter bots: python.sh lint | fix | test [PYTEST ARGS] | bench [ARGS]
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

root=$PWD
tools=$cache/python
# Builds from git share their dependencies with the checkout's.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}
export PYTHONDONTWRITEBYTECODE=1 PIP_DISABLE_PIP_VERSION_CHECK=1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

makes_venvs() { "$1" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))'; }

find_python() { python=$(first_usable makes_venvs python3 "$conda/bin/python3"); }

need_python() {
  find_python && return
  apt_install python3-venv && find_python && return
  conda_install 'python>=3.10' && find_python && return
  fail "the tests need Python 3.10 or later, with its venv module."
}

# make_venv FOLDER PIP_ARGUMENT...
make_venv() {
  local folder=$1
  shift
  "$python" -m venv --clear "$folder"
  "$folder/bin/pip" install --quiet --no-compile "$@"
}

need_tools() {
  need_python
  cmp -s python/requirements.txt "$tools/requirements.txt" && return
  say "installing Python's tools into $tools"
  make_venv "$tools" --requirement python/requirements.txt
  cp python/requirements.txt "$tools"
}

# build_wheel PROFILE prints the wheel's path.
build_wheel() {
  "$tools/bin/maturin" build --quiet --locked --manifest-path python/Cargo.toml \
    --interpreter "$tools/bin/python" --profile "$1" --out "$scratch/wheels" >&2
  local wheels=("$scratch"/wheels/*)
  [[ ${#wheels[@]} == 1 && ${wheels[0]} == *-abi3-* ]] || fail "not one abi3 wheel: ${wheels[*]}"
  echo "${wheels[0]}"
}

test_wheel() {
  local wheel
  wheel=$(build_wheel dev)
  make_venv "$scratch/wheel" --constraint python/requirements.txt "${wheel}[pettingzoo]" mypy pytest
  (
    cd "$scratch"
    PATH=$scratch/wheel/bin:$PATH
    pytest --quiet -p no:cacheprovider "$root/python/tests" "$@"
    python -m mypy.stubtest ninefold._native
  )
}

# It installs the last commit, not the working tree.
test_git() {
  MATURIN_PEP517_ARGS="--locked --profile dev" \
    make_venv "$scratch/git" "git+file://$root#subdirectory=python"
  (
    cd "$scratch"
    git/bin/python "$root/python/tests/example.py"
    [[ $(git/bin/ninefold perft --variant classic --depth 2) == 72 ]]
  )
  say "installed from git, the Python package plays and analyzes"
}

# cargo leaves the folder out of the Rust package.
[ -d python ] || { say "SKIPPING Python: this is an unpacked Rust package" && exit; }
need_tools
task=${1-}
shift || true
case $task in
  lint)
    "$tools/bin/ruff" format --no-cache --check
    "$tools/bin/ruff" check --no-cache
    "$tools/bin/mypy" --config-file python/pyproject.toml --cache-dir "$CARGO_TARGET_DIR/mypy" \
      python/ninefold bots
    need_component clippy clippy
    cargo fmt --check --package ninefold-python
    PYO3_PYTHON=$tools/bin/python cargo clippy --quiet --locked --package ninefold-python \
      -- --deny warnings
    ;;
  fix)
    "$tools/bin/ruff" check --no-cache --fix-only
    "$tools/bin/ruff" format --no-cache
    cargo fmt --package ninefold-python
    ;;
  test)
    need_node
    test_wheel "$@"
    if [ -e .git ]; then test_git; else say "SKIPPING the install from git: this is no checkout"; fi
    ;;
  bench)
    wheel=$(build_wheel release)
    make_venv "$scratch/bench" "$wheel" open_spiel
    "$scratch/bench/bin/python" benches/random_games.py "$@"
    ;;
  *) fail "usage: python.sh lint | fix | test | bench" ;;
esac
