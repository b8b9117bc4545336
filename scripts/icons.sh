#!/usr/bin/env bash
# Redraws the PNG icons from icon.svg. Needs rsvg-convert and pngquant.
set -euo pipefail
cd "$(dirname "$0")/../assets/static"

# draw FILE RSVG_OPTION...
draw() {
  rsvg-convert "${@:2}" icon.svg | pngquant --nofs --strip --speed 1 32 - >"$1"
}

draw icon-192.png --width 192
draw icon-512.png --width 512
# Phones crop this one to their own shape, keeping at least a circle 80% across.
draw icon-maskable.png --width 376 --page-width 512 --page-height 512 --left 68 --top 68 \
  --background-color '#23272f'
