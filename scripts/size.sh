#!/usr/bin/env bash
# Holds a built site to its gzipped sizes: size.sh FOLDER. A KB is 1,000 bytes.
set -euo pipefail
cd "$1"

status=0

# kilobytes PATH... rounds up.
kilobytes() {
  local bytes
  bytes=$(find "$@" -type f -exec gzip -n -c {} + | wc -c)
  echo $(((bytes + 999) / 1000))
}

# check LABEL LIMIT_KB PATH...
check() {
  local size verdict=ok
  size=$(kilobytes "${@:3}")
  if ((size > $2)); then
    verdict="TOO LARGE"
    status=1
  fi
  printf '%-30s %4d KB of %d KB  %s\n' "$1" "$size" "$2" "$verdict"
}

check "before the board is playable" 260 index.html icon.svg manifest.webmanifest page-*
printf '%-30s %4d KB\n' "the rest of the page" "$(kilobytes . -path './rest-*')" \
  "worker and nets" "$(kilobytes worker-*)" \
  "data loaded later" "$(kilobytes . -path './data-*')"
check "everything" 800 .
exit "$status"
