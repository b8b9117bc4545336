#!/usr/bin/env bash
# Runs Mosquitto as the relay of live games, having installed it: relay.sh ADDRESS PORT
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

[ $# = 2 ] || fail "usage: relay.sh ADDRESS PORT"
need_mosquitto
# Each player is an open file, and some systems allow only 256.
ulimit -S -n 4096 2>/dev/null || true

folder=$(mktemp -d)
trap 'kill $! 2>/dev/null || true; wait; rm -rf "$folder"' EXIT
trap 'exit 0' INT TERM HUP

cp scripts/relay/topics.acl "$folder"
cat >"$folder/mosquitto.conf" <<END
user nobody
acl_file $folder/topics.acl
# Mosquitto 2.0.11 does not start with WebSocket listeners alone. Nothing uses this one.
listener 0 $folder/socket
listener $2 $1
$(cat scripts/relay/mosquitto.conf)
END
# Started by root, it becomes that user.
[ "$(id -u)" != 0 ] || chown -R nobody "$folder"

"$MOSQUITTO" -c "$folder/mosquitto.conf" &
wait $!
