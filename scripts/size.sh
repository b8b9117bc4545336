#!/usr/bin/env bash
# Holds a built site to its gzipped sizes: size.sh FOLDER. A KB is 1,000 bytes.
set -euo pipefail
cd "$1"

status=0

# kilobytes PATH... rounds up.
kilobytes() {
  local bytes
  bytes=$(find "$@" -type f -exec gzip -n -c {} + | wc -c) || return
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

# A visitor loads one language.
language=$(for file in data-*/languages/*.ftl; do echo "$(kilobytes "$file") $file"; done |
  sort -n | sed -n '$s/.* //p')

# The aim is 600 KB. Until that is reached, this limit keeps the page from growing.
check "before the board is playable" 850 "$language" ./*.html ./*.css ./*.js ./*.wasm ./*.svg ./*.webmanifest
printf '%-30s %4d KB\n' "of that, the largest language" "$(kilobytes "$language")" \
  "worker and nets" "$(kilobytes worker-*)" \
  "data loaded later" "$(kilobytes data-*/*.*)"
check "all that one visitor loads" 1500 ./*.* worker-* data-*/*.* "$language"
exit "$status"
