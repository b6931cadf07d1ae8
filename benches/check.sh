#!/usr/bin/env bash
# The time from pressing Check to a verdict, beside the time spent compiling, in Chromium.
# Run from the top of the checkout, after scripts/build.
set -euo pipefail
exec node benches/check.js
