#!/usr/bin/env bash
# Stepping through a program in Chromium: its build, a single step, a seek, and memory.
# Run from the top of the checkout, after scripts/build.
set -euo pipefail
node benches/stepper.js
