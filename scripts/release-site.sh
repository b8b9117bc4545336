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
  mkdir -p "$cache"
  sources=$(mktemp -d "$cache/sources-XXXXXX")
  trap 'rm -rf "$sources"' EXIT
  git archive "$commit" | tar -x -f - -C "$sources"
  CARGO_TARGET_DIR=$sources/target "$sources/scripts/site.sh" dist >&2
  # A rename is atomic, so an interrupted build leaves no half of a site.
  [ -d "$site" ] || mv "$sources/dist" "$site"
fi
echo "$site"
