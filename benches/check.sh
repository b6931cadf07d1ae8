#!/usr/bin/env bash
# The time from pressing Check to a verdict, beside a plain compile and link, and the memory of many
# checks, in Chromium.
# Run from the top of the checkout, after scripts/build.
set -euo pipefail
node benches/check.js
node benches/check-memory.js
