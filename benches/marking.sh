#!/usr/bin/env bash
# The time that marking takes for each student, beside a single check of the same programs, and the memory on
# the way, in Chromium. STUDENTS (100) and SITE (dist) may be set.
# Run from the top of the checkout, after scripts/build.
set -euo pipefail
node benches/marking.js
