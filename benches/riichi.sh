#!/bin/sh
# Mahjong scoring beside the crate riichienv-core.
set -eu
cargo bench --quiet --features bench --bench riichi
