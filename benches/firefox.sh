#!/usr/bin/env bash
# Opens every page in Firefox, steps it, checks a C program, publishes and marks an exercise, and goes offline. It prints what worked.
FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)}
[ -n "$FIREFOX" ] || { echo "Skipped: install Firefox (Debian: firefox-esr), or set FIREFOX to its path"; exit; }
FIREFOX=$FIREFOX exec node benches/firefox.js
