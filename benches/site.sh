#!/usr/bin/env bash
# The first screen, download sizes, the time from an edit to its answer, and the longest pause on large input.
exec node benches/site.js
