#!/usr/bin/env bash
# The mahjong bots against npm's @kobalab/majiang-ai: benches/majiang-ai.sh [SEEDS]
# Run from the top of the checkout, after scripts/build. A seed is four games, and takes about eight seconds.
set -euo pipefail
cargo bench --quiet --features bench --bench majiang-ai -- "$@"
