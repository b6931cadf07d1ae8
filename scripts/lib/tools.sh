# shellcheck shell=bash
# Finds or installs the pinned tools. The other scripts source this file.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
YEW_FMT_VERSION=0.6.3
# Used only where rustup cannot add the wasm32 target.
FALLBACK_RUST_VERSION=1.96.0
# The program must match the crate exactly.
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

TOOLS=$PWD/.tools
export PATH=$TOOLS/rust/bin:$TOOLS/bin:$PWD/node_modules/.bin:$PATH

say() { printf '\n== %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
has_version() { have "$1" && "$1" --version 2>/dev/null | grep -qw "$2"; }
give_up() {
  printf '\nCannot go on: %s\n' "$*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...: fails quietly where there is no micromamba.
from_conda() {
  have micromamba && micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "${@:2}"
}

link_tool() { mkdir -p "$TOOLS/bin" && ln -sf "../$1/bin/$2" "$TOOLS/bin/$2"; }

# from_debian PACKAGE...: only as root, so that no script ever asks for a password.
from_debian() {
  have apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

need_rust() {
  have cargo || give_up "install Rust from https://rustup.rs"
  have cc || from_debian gcc libc6-dev || give_up "install a C compiler (Debian: build-essential)"
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] && return
  say "Adding Rust's wasm32 target"
  { have rustup && rustup target add wasm32-unknown-unknown; } ||
    from_conda rust "rust=$FALLBACK_RUST_VERSION" "rust-std-wasm32-unknown-unknown=$FALLBACK_RUST_VERSION" ||
    give_up "install Rust's wasm32-unknown-unknown target (rustup target add wasm32-unknown-unknown)"
  hash -r
}

need_node_packages() {
  have npm || give_up "install Node.js 20.19 or later from https://nodejs.org"
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing npm packages"
  npm ci --no-audit --no-fund || give_up "npm ci failed; check the network and that Node.js is 20.19 or later"
  cp package-lock.json node_modules/.installed-lock
}

need_trunk() {
  has_version trunk "$TRUNK_VERSION" && return
  say "Installing Trunk $TRUNK_VERSION"
  { from_conda trunk "trunk=$TRUNK_VERSION" && link_tool trunk trunk; } ||
    cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS" ||
    give_up "install Trunk $TRUNK_VERSION from https://trunkrs.dev"
  hash -r
}

need_wasm_bindgen() {
  has_version wasm-bindgen "$WASM_BINDGEN_VERSION" && return
  say "Installing wasm-bindgen $WASM_BINDGEN_VERSION (a few minutes, once)"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 \
    cargo install wasm-bindgen-cli --version "$WASM_BINDGEN_VERSION" --bin wasm-bindgen --root "$TOOLS" --force ||
    give_up "install wasm-bindgen-cli $WASM_BINDGEN_VERSION"
  hash -r
}

need_wasm_opt() {
  has_version wasm-opt "$BINARYEN_VERSION" && return
  say "Installing Binaryen $BINARYEN_VERSION"
  { from_conda binaryen "binaryen=$BINARYEN_VERSION" && link_tool binaryen wasm-opt; } ||
    npm install --global --prefix "$TOOLS" "binaryen@$BINARYEN_VERSION.0.0" ||
    give_up "install Binaryen $BINARYEN_VERSION, for wasm-opt"
  hash -r
}

need_build_tools() {
  need_rust
  need_node_packages
  need_trunk
  need_wasm_bindgen
  need_wasm_opt
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy || give_up "install rustfmt and Clippy"
}

need_formatters() {
  need_rust
  need_linters
  need_node_packages
  has_version yew-fmt "$YEW_FMT_VERSION" && return
  say "Building yew-fmt $YEW_FMT_VERSION, whose maker publishes no programs"
  cargo install yew-fmt --version "$YEW_FMT_VERSION" --locked --debug --root "$TOOLS" --force
}

need_gcc() { have gcc || from_debian gcc libc6-dev || give_up "install gcc, which compiles the C listings"; }

# Exports CHROMIUM, unless Playwright's own download is to be used.
need_chromium() {
  [ -n "${CHROMIUM:-}" ] && return
  local name
  for name in chromium chromium-browser google-chrome; do
    if have "$name"; then
      CHROMIUM=$(command -v "$name") && export CHROMIUM
      return
    fi
  done
  say "Installing Chromium"
  if from_debian chromium fonts-noto-cjk; then
    CHROMIUM=$(command -v chromium) && export CHROMIUM
  else
    export PLAYWRIGHT_BROWSERS_PATH=$TOOLS/browsers
    playwright install chromium ||
      give_up "install Chromium (Debian: chromium fonts-noto-cjk), or set CHROMIUM to its path"
  fi
}

build_site() {
  cargo fetch --locked
  # Panic messages name source files, and the builder's folders are nobody's business.
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates" \
    NO_COLOR=true trunk build --release --locked --offline
}
