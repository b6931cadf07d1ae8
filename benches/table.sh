#!/usr/bin/env bash
# The mahjong bots' rates over 200 games, and their time for a decision. Run from the top of the checkout.
set -euo pipefail
cargo bench --quiet --features bench --bench bots
