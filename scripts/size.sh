#!/usr/bin/env bash
# Holds a built site to its gzipped sizes: size.sh FOLDER. A KB is 1,000 bytes.
set -euo pipefail
cd "$1"

status=0

# check LABEL LIMIT_KB PATH...
check() {
  local label=$1 limit=$2 bytes verdict=ok
  shift 2
  bytes=$(find "$@" -type f -exec gzip -n -c {} + | wc -c)
  if ((bytes > limit * 1000)); then
    verdict="TOO LARGE"
    status=1
  fi
  printf '%-30s %4d KB of %d KB  %s\n' "$label" $(((bytes + 999) / 1000)) "$limit" "$verdict"
}

check "before the board is playable" 220 index.html icon.svg manifest.webmanifest page-*
check "worker and nets" 400 worker-*
check "everything" 650 .
exit "$status"
