#!/usr/bin/env bash
# Drives a browser against the built site, which is dist/ unless SITE names another folder.
#   browser.sh test [PLAYWRIGHT ARGUMENT...]
#   browser.sh run SCRIPT [ARGUMENT...]
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

# need_release COMMIT names that release's built site in SITE_COMMIT.
need_release() {
  local site
  site=$(scripts/release-site.sh "$1")
  export "SITE_$1=$site"
}

need_node_packages
need_chromium
need_mosquitto
case $1 in
  test)
    need_firefox
    need_webkit
    need_qrencode
    need_oldest_binaryen
    need_release 0ddaed5
    need_release ba023c3
    exec playwright test --config tests/browser "${@:2}"
    ;;
  run)
    need_release ba023c3
    exec node "${@:2}"
    ;;
  *) fail "usage: browser.sh test [ARGUMENT...] | run SCRIPT [ARGUMENT...]" ;;
esac
