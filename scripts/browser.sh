#!/usr/bin/env bash
# Drives a browser against the built site, which is dist/ unless SITE names another folder.
#   browser.sh test [PLAYWRIGHT ARGUMENT...]
#   browser.sh run SCRIPT [ARGUMENT...]
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

need_node_packages
need_chromium
case $1 in
  test)
    need_firefox
    need_webkit
    RELEASE_SITE=$(scripts/release-site.sh 0ddaed5)
    export RELEASE_SITE
    exec playwright test --config tests/browser "${@:2}"
    ;;
  run) exec node "${@:2}" ;;
  *) fail "usage: browser.sh test [ARGUMENT...] | run SCRIPT [ARGUMENT...]" ;;
esac
