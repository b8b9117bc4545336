#!/usr/bin/env bash
# Serves the site and its relay to the local network, until Ctrl-C.
# HOST is the address to serve at, PORT the site's port, and RELAY_PORT the relay's.
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

host=${HOST:-$(local_address || true)}
[ "$host" != localhost ] || host=127.0.0.1
port=${PORT:-9981}
relay_port=${RELAY_PORT:-$((port + 1))}
[ -n "$host" ] || fail "this machine is on no network. Join one, or run: make live HOST=127.0.0.1"
[[ $host =~ ^[1-9][0-9]*(\.[0-9]+){3}$ ]] ||
  fail "HOST must be an IPv4 address at which players reach this machine, and $host is not."

is_listening() { (: <"/dev/tcp/$host/$1") 2>/dev/null; }

# start NAME PORT COMMAND... runs a server in the background, and waits until it answers.
start() {
  "${@:3}" &
  servers+=($!)
  until is_listening "$2"; do
    kill -0 $! 2>/dev/null || fail "the $1 did not start at $host:$2."
    sleep 0.2
  done
}

for wanted in "$port" "$relay_port"; do
  ! is_listening "$wanted" || fail "port $wanted is in use. Choose others: make live PORT=$((port + 10))"
done
need_mosquitto
need_qrencode

servers=()
trap 'kill "${servers[@]}" 2>/dev/null || true; wait' EXIT
trap 'exit 0' INT TERM HUP

site=target/live-site-$port
rm -rf "$site"
start relay "$relay_port" scripts/relay.sh "$host" "$relay_port"
start site "$port" env RELAY="ws://$host:$relay_port" scripts/trunk.sh --log warn serve \
  --release --no-autoreload --dist "$site" --address "$host" --port "$port"
# Trunk listens even when its build has failed.
[ -e "$site/index.html" ] || fail "the site could not be built."

address=http://$host:$port/
"$QRENCODE" --type ANSIUTF8 --margin 2 "$address"
echo "Ninefold is at $address with live games. Ctrl-C stops it."

while kill -0 "${servers[0]}" && kill -0 "${servers[1]}"; do sleep 1; done 2>/dev/null
fail "the site or its relay has stopped."
