#!/usr/bin/env bash
# Trunk's post-build hook, for what Trunk cannot do: it joins no files, hashes the names of neither
# workers nor copied files, and knows nothing of service workers or of the relay in RELAY.
set -euo pipefail
export LC_ALL=C
cd "$TRUNK_STAGING_DIR"

# digests FOLDER prints a line of SHA-256 and path for each file.
digests() {
  local sha256=(shasum -a 256)
  if command -v sha256sum >/dev/null; then sha256=(sha256sum); fi
  find "$1" -type f -exec "${sha256[@]}" {} + | sort -k 2
}

# folder_hash FOLDER
folder_hash() {
  local list
  list=$(mktemp)
  digests "$1" >"$list"
  digests "$list" | cut -c 1-16
  rm "$list"
}

# replace FILE OLD NEW
replace() {
  local text
  text=$(<"$1")
  if [[ $text != *"$2"* ]]; then
    echo "$0: $1 lacks $2" >&2
    exit 1
  fi
  printf '%s\n' "${text%%"$2"*}$3${text#*"$2"}" >"$1"
}

# One file a language, without the notes for translators. English is in the page's WebAssembly.
mkdir -p data/languages
for folder in "$TRUNK_SOURCE_DIR"/locales/*/; do
  tag=$(basename "$folder")
  [ "$tag" = en ] || grep -h -v '^#' "$folder"*.ftl >"data/languages/$tag.ftl"
done

# One style sheet, in the order of the links, since each request holds up the first drawing.
links=$(grep 'rel="stylesheet"' index.html)
while IFS='"' read -r _ _ _ href _; do
  cat "${href##*/}"
  rm "${href##*/}"
done <<<"$links" >main.css
styles=main-$(folder_hash main.css).css
mv main.css "$styles"
first_link=${links%%.css\"*}
replace index.html "$links" "${first_link%/*}/$styles\"/>"

# So that a page never meets another release's worker or data.
for folder in worker data; do
  hashed=$folder-$(folder_hash "$folder")
  mv "$folder" "$hashed"
  replace index.html "content=\"$folder/" "content=\"$hashed/"
done

if [ -n "${RELAY-}" ]; then
  # A policy can name neither a user nor an IPv6 address.
  relay_form='^(wss?://[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?(:[0-9]{1,5})?)(/[A-Za-z0-9._~/-]*)?$'
  if [[ ! $RELAY =~ $relay_form ]]; then
    echo "RELAY must be a WebSocket address, such as wss://relay.example.org:8884/mqtt, with no" \
      "user, password or query. It is: $RELAY" >&2
    exit 1
  fi
  replace index.html "connect-src 'self'" "connect-src 'self' ${BASH_REMATCH[1]}"
  replace index.html 'name="ninefold-relay" content=""' "name=\"ninefold-relay\" content=\"$RELAY\""
fi

# Some apps show a link's picture only if its address is whole.
case ${TRUNK_PUBLIC_URL-} in
  http*) replace index.html '"preview.png"' "\"${TRUNK_PUBLIC_URL%/}/preview.png\"" ;;
esac

# Only `trunk serve` adds this script, which reloads the page after a change. The policy must let
# it run, and a service worker would go on showing the build before.
if grep -q __TRUNK_ADDRESS__ index.html; then
  replace index.html '<script>"use strict"' '<script nonce="trunk">"use strict"'
  replace index.html "script-src 'self'" "script-src 'self' 'nonce-trunk'"
  rm service-worker.js
  exit
fi

release=$(folder_hash .)
replace index.html 'name="ninefold-release" content=""' "name=\"ninefold-release\" content=\"$release\""
files=$(digests . | while read -r digest path; do
  # No visitor needs these two offline.
  [ "$path" = ./service-worker.js ] || [ "$path" = ./preview.png ] || echo "  \"${path#./}\": \"$digest\","
done)
replace service-worker.js 'RELEASE = ""' "RELEASE = \"$release\""
replace service-worker.js 'FILES = {}' "FILES = {"$'\n'"$files"$'\n}'
