#!/usr/bin/env bash
# Prints the folder of an earlier release's site: release-site.sh COMMIT
# The first call builds it from Git history, with that release's own scripts.
# If the history is not here, it says so and prints nothing.
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

commit=$1
site=$cache/site-$commit

if [ ! -d "$site" ]; then
  if ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
    say "SKIPPING the tests of upgrades from release $commit: it is not in this copy's Git" \
      "history. Run them in a full clone (git fetch --unshallow completes a shallow one)."
    exit
  fi
  say "building release $commit into $site; this takes some minutes, once"
  # Release ba023c3 splits its wasm with an option that older ones lack.
  binaryen_version=119
  need_site_tools
  # Earlier scripts would download what is missing, unchecked.
  # shellcheck disable=SC2329 # They call it.
  curl() { return 1; }
  export -f curl
  # Releases share a folder, so that their dependencies are compiled once.
  sources=$PWD/target/earlier-release/sources
  rm -rf "$sources"
  mkdir -p "$sources" "$cache"
  # -m dates the files now, or cargo would take another release's build for this one.
  git archive "$commit" | tar -x -m -f - -C "$sources"
  CARGO_TARGET_DIR=$sources/../target make -C "$sources" dist >&2
  copy=$(mktemp -d "$site.XXXXXX")
  cp -R "$sources/dist/." "$copy"
  # A rename is atomic, so an interrupted build leaves no half of a site.
  [ -d "$site" ] || mv "$copy" "$site"
fi
echo "$site"
