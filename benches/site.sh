#!/usr/bin/env bash
# Download sizes, the time from an edit to its answer, and the longest pause on large input.
exec node benches/site.js
