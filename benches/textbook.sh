#!/usr/bin/env bash
# All 88 flower numbers, natively and in Chromium, beside the textbook's loop for N = 7 alone.
# Run from the top of the checkout, after scripts/build.
set -euo pipefail

mkdir -p target/bench
gcc -O2 -o target/bench/textbook-loop benches/textbook-loop.c -lm
CHROMIUM=${CHROMIUM:-$(command -v chromium || true)} node benches/textbook.js
