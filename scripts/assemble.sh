#!/usr/bin/env bash
# Trunk's post-build hook. Optimises the WebAssembly, splits the page in two,
# gathers its parts, the worker and the data into folders named for their
# contents, and tells index.html and the service worker those names.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
cd "$TRUNK_STAGING_DIR"

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

files_in() {
  (cd "$1" && find . -type f | sed 's|^\./||' | sort)
}

folder_hash() {
  files_in "$1" | while read -r file; do sha256 "$1/$file"; done | sha256 | cut -c 1-16
}

# edit FILE SCRIPT stands in for sed -i, which differs between GNU and BSD.
edit() {
  sed "$2" "$1" >"$1.edited"
  mv "$1.edited" "$1"
}

features=(--enable-bulk-memory --enable-multivalue --enable-mutable-globals
  --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext)

optimise() {
  "$WASM_OPT" "$1" -o "$@" --strip-producers "${features[@]}"
}

# Moves what a first visit can begin without from page_bg.wasm to rest.wasm.
split_page() {
  "$WASM_OPT" page_bg.wasm --quiet --print-call-graph "${features[@]}" |
    awk -f "$root/scripts/later.awk" >later.txt
  "$(dirname "$WASM_OPT")/wasm-split" page_bg.wasm --split-funcs @later.txt --no-placeholders \
    --export-prefix % -o1 page_bg.wasm -o2 rest.wasm "${features[@]}"
  rm later.txt
}

if [ "$TRUNK_PROFILE" = release ] && [ -n "${WASM_OPT-}" ]; then
  # The split goes by functions and their names. Left apart, they also compress better.
  optimise page_bg.wasm --debuginfo --no-inline='*::later::later*' \
    --one-caller-inline-max-function-size 30 -Oz
  split_page
  optimise worker_bg.wasm -O3 --enable-simd --strip-debug
fi

mkdir page worker data
mv page.js page_bg.wasm page/
mv worker.js worker_bg.wasm worker_loader.js worker/
cp "$root/assets/boot.js" "$root/assets/theme.js" page/
find "$root/assets" -maxdepth 1 -name '*.tsv' -exec cp {} data/ \;
cp "$root"/assets/static/* .

# One style sheet: main.css, then the rest in name order.
{
  find "$root/styles" -name main.css
  find "$root/styles" -name '*.css' ! -name main.css | sort
  echo "$root/assets/boot.css"
} | while read -r sheet; do cat "$sheet"; done >page/styles.css

if [ -e rest.wasm ]; then
  rest=rest-$(sha256 rest.wasm | cut -c 1-16)
  mkdir "$rest"
  mv rest.wasm "$rest/"
  edit index.html "s|@REST@|$rest|"
fi

page=page-$(folder_hash page)
worker=worker-$(folder_hash worker)
data=data-$(folder_hash data)
mv page "$page"
mv worker "$worker"
mv data "$data"
edit index.html "s|@PAGE@|$page|; s|@WORKER@|$worker|; s|@DATA@|$data|; /@REST@/d; /data-trunk/d; /^ *\$/d"

files=$(files_in . | paste -s -d ' ' -)
digests=$(files_in . | grep -E '\.(wasm|tsv)$' | while read -r file; do sha256 "$file"; done |
  cut -c 1-64 | paste -s -d ' ' -)
cp "$root/assets/service-worker.js" .
release=$(folder_hash .)
edit index.html "s|@RELEASE@|$release|"
edit service-worker.js "s|@RELEASE@|$release|; s|@FILES@|$files|; s|@DIGESTS@|$digests|"
