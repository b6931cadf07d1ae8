# shellcheck shell=bash
# What every script starts with: the checkout as its folder, the project's tools on PATH, and ways to speak.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS=$PWD/.tools
export PATH=$TOOLS/bin:$PWD/node_modules/.bin:$PATH
# Trunk refuses any other value.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

say() { printf '\n== %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
give_up() {
  printf '\nCannot go on: %s\n' "$*" >&2
  exit 1
}

# Background jobs end with the script, and so do the programs that they started.
kill_tree() {
  local children child
  children=$(pgrep -P "$1" || true)
  kill "$1" 2>/dev/null || true
  for child in $children; do kill_tree "$child"; done
}
end_jobs() { for job in $(jobs -pr); do kill_tree "$job"; done; }
trap end_jobs EXIT
