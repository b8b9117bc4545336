#!/usr/bin/env bash
# Trunk's post-build hook. Optimises the WebAssembly, gathers the page, the
# worker and the data into folders named for their contents, and tells
# index.html and the service worker those names.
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
  sed -E "$2" "$1" >"$1.edited"
  mv "$1.edited" "$1"
}

optimise() {
  local file=$1
  shift
  "$WASM_OPT" "$file" -o "$file" "$@" --strip-debug --strip-producers \
    --enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext
}

if [ "$TRUNK_PROFILE" = release ] && [ -n "${WASM_OPT-}" ]; then
  optimise page_bg.wasm -Oz
  optimise worker_bg.wasm -O3 --enable-simd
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
} | while read -r sheet; do cat "$sheet"; done | tr -s ' \n' ' ' >page/styles.css

# Comments and layout would be 3 KB of the download.
edit page/styles.css 's|/\*[^*]*\*+([^/*][^*]*\*+)*/||g; s/ *([{}]) */\1/g; s/; +/;/g'
for script in page/*.js; do
  edit "$script" 's/^ +//; /^(\/\/|\/\*\*|\* |\*\/|\*$|$)/d'
done

page=page-$(folder_hash page)
worker=worker-$(folder_hash worker)
data=data-$(folder_hash data)
mv page "$page"
mv worker "$worker"
mv data "$data"
edit index.html "s|@PAGE@|$page|; s|@WORKER@|$worker|; s|@DATA@|$data|; /data-trunk/d; /^ *\$/d"

files=$(files_in . | paste -s -d ' ' -)
digests=$(files_in . | grep -E '\.(wasm|tsv)$' | while read -r file; do sha256 "$file"; done |
  cut -c 1-64 | paste -s -d ' ' -)
cp "$root/assets/service-worker.js" .
release=$(folder_hash .)
edit index.html "s|@RELEASE@|$release|"
edit service-worker.js "s|@RELEASE@|$release|; s|@FILES@|$files|; s|@DIGESTS@|$digests|"
