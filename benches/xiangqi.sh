#!/usr/bin/env bash
# Perft and mate search beside Fairy-Stockfish, natively and in wasm: benches/xiangqi.sh [MATE-CASES.jsonl]
# Run from the top of the checkout, after scripts/build. Needs Debian's fairy-stockfish.
set -euo pipefail
exec node benches/xiangqi/main.js "$@"
