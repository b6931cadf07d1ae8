#!/usr/bin/env bash
# Time and peak memory of gsat and parity-sort at two sizes, ten times apart, beside GNU sort on the
# same file. Run from the top of the checkout, after scripts/build. Needs GNU time.
set -euo pipefail
export LC_ALL=C

xiti=${XITI:-target/release/xiti}
gnu_time=$(type -P gtime || type -P time) || { echo "Install GNU time (Debian: time)." >&2; exit 1; }
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

grades() {
    awk -v n="$1" 'BEGIN { srand(1); print "Chinese,English,Math A,Math B,Social,Science"
        while (n--) for (s = 1; s <= 6; s++) printf "%d%s", rand() * 16, s < 6 ? "," : "\n" }'
}

numbers() {
    awk -v n="$1" 'BEGIN { srand(1); while (n--) printf "%d\n", rand() * 4294967294 - 2147483647 }'
}

# Prints the best of five runs in milliseconds, then the peak memory in KiB.
measure() {
    local best=0 start took
    for _ in 1 2 3 4 5; do
        start=${EPOCHREALTIME/./}
        "$gnu_time" -f %M -o "$scratch/memory" "$@" >/dev/null 2>&1
        took=$((${EPOCHREALTIME/./} - start))
        if ((best == 0 || took < best)); then best=$took; fi
    done
    echo "$((best / 1000)) $(cat "$scratch/memory")"
}

compare() {
    local slug=$1 write=$2 size
    for size in "$3" $(($3 * 10)); do
        "$write" "$size" >"$scratch/input"
        echo "$size $(measure "$xiti" "$slug" "$scratch/input") $(measure sort -n --parallel=1 "$scratch/input")"
    done | awk -v slug="$slug" '{
        printf "%-12s %9d: %5d ms, %6.1f MiB, %.2f of the time of sort -n\n", slug, $1, $2, $3 / 1024, $2 / $4
        if (NR == 2) printf "%-12s ten times the input: %.1f times the time, %.1f times the memory\n", slug, $2 / ms, $3 / kib
        ms = $2; kib = $3 }'
}

compare gsat grades 130000
compare parity-sort numbers 100000
