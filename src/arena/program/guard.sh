# shellcheck shell=sh
# Once its input closes, kills process group $1 and the groups of all that descends from it.
# A wrapper such as `timeout` moves its program to a new group.
trap '' HUP INT TERM
read -r _
groups=$(ps -A -o pid= -o ppid= -o pgid= | awk -v root="$1" '
  { parent[$1] = $2; group[$1] = $3 }
  END {
    for (pid in group)
      for (up = pid + 0; up > 1 && up in parent; up = parent[up])
        if (group[up] == root && group[pid] > 1) print group[pid]
  }')
for group in "$1" $groups; do
  kill -s KILL -- "-$group"
done
