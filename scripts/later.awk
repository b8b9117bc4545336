# Reads `wasm-opt --print-call-graph`, and prints the functions of the page that a first visit can
# begin without. src/app/later.rs says why that is so.

BEGIN { FS = "\"" }

function keep(name, list, count, i) {
  if (name in kept || name ~ /::later::later(::|$)/) return
  kept[name]
  count = split(callees[name], list, " ")
  for (i = 1; i <= count; i++) keep(list[i])
}

# Deeper lines are the graph's key.
!/^  "/ { next }

$3 == " -> " { callees[$2] = callees[$2] " " $4; next }

$6 == "white" { defined[$2] }

# Exported.
$6 == "gray" { roots[$2] }

# Called through a pointer, by who knows what. No place but Play is given work at first.
$4 == "filled, rounded" && ($2 !~ /place::Place>::/ || $2 ~ /app::play::/) { roots[$2] }

END {
  for (name in roots) keep(name)
  for (name in defined) if (!(name in kept)) print name
}
