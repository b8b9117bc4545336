#!/usr/bin/env bash
# Redraws the PNG icons from icon.svg, and the link preview. Needs rsvg-convert and pngquant.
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

# The picture in a link's preview.
board=$(cargo run --quiet -- draw --variant ultimate --hints --nodes 3000000 \
  28 64 91 72 26 67 81 43 38 84 53 47 33 89 68 95 74 22 65 75 15 36 87 63 99 78 35 85 45 25 55 71 \
  23 48 14 12 16)
rsvg-convert <<END | pngquant --nofs --strip --speed 1 64 - >preview.png
<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
  <rect width="1200" height="630" fill="#f6f3ec"/>
  <svg x="195" y="150" width="200" height="200">$(<icon.svg)</svg>
  <text x="295" y="460" font-family="sans-serif" font-size="84" font-weight="700"
    text-anchor="middle" fill="#23272f">Ninefold</text>
  <g transform="translate(570 24) scale(1.32)">$board</g>
</svg>
END
