# shellcheck shell=bash
# Finds or installs the pinned tools: from their makers, else from a package, and else built from source.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
# It must read what the crate wasm_split_helpers writes.
WASM_SPLIT_VERSION=0.2.4
YEW_FMT_VERSION=0.6.3
ACTIONLINT_VERSION=1.7.12
# Used only where rustup cannot add the wasm32 target.
FALLBACK_RUST_VERSION=1.96.0
# The program must match the crate exactly.
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

CPU=$(uname -m | sed 's/arm64/aarch64/')
if [ "$(uname -s)" = Darwin ]; then
  PLATFORM=$CPU-apple-darwin
  BINDGEN_PLATFORM=$PLATFORM
  BINARYEN_PLATFORM=${CPU/aarch64/arm64}-macos
  TRUNK_CACHE=$HOME/Library/Caches/dev.trunkrs.trunk
else
  PLATFORM=$CPU-unknown-linux-musl
  BINDGEN_PLATFORM=${PLATFORM/aarch64-unknown-linux-musl/aarch64-unknown-linux-gnu}
  BINARYEN_PLATFORM=$CPU-linux
  TRUNK_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/trunk
fi

has_version() { hash -r && have "$1" && [[ " $("$1" --version 2>/dev/null) " =~ \ "$2"[[:space:]] ]]; }
has_wasm_target() { [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; }

# link_tool PROGRAM VERSION: puts the program unpacked in .tools/PROGRAM/ on PATH, if it runs here.
link_tool() {
  mkdir -p "$TOOLS/bin" &&
    ln -sf "$(cd "$TOOLS/bin" && find "../$1" -type f -name "$1" | head -n 1)" "$TOOLS/bin/$1" &&
    { has_version "$1" "$2" || ! rm "$TOOLS/bin/$1"; }
}

# from_makers PROGRAM VERSION REPOSITORY TAG ARCHIVE
from_makers() {
  rm -rf "${TOOLS:?}/$1" && mkdir -p "$TOOLS/$1" &&
    curl --fail --silent --location --connect-timeout 10 --speed-limit 20000 --speed-time 20 \
      "https://github.com/$3/releases/download/$4/$5.tar.gz" | tar -xzf - -C "$TOOLS/$1" 2>/dev/null &&
    link_tool "$1" "$2"
}

# from_conda FOLDER ARGUMENT...: fails quietly where there is no micromamba.
from_conda() {
  have micromamba && rm -rf "${TOOLS:?}/$1" &&
    micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "${@:2}"
}

# from_debian PACKAGE...: only as root, so that no script ever asks for a password.
from_debian() {
  have apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

need_cargo() {
  have cargo || give_up "install Rust from https://rustup.rs"
  have cc || from_debian gcc libc6-dev || give_up "install a C compiler (Debian: build-essential)"
}

need_wasm_target() {
  need_cargo
  has_wasm_target && return
  say "Adding Rust's wasm32 target"
  local advice="install Rust's wasm32 target (rustup target add wasm32-unknown-unknown)"
  have rustup || give_up "$advice"
  rustup target add wasm32-unknown-unknown && return
  say "rustup cannot reach it, so this checkout gets Rust $FALLBACK_RUST_VERSION from conda-forge"
  from_conda rust "rust=$FALLBACK_RUST_VERSION" "rust-std-wasm32-unknown-unknown=$FALLBACK_RUST_VERSION" ||
    give_up "$advice"
  # A file, so that it holds for Trunk and plain cargo too.
  printf '[toolchain]\npath = "%s"\n' "$TOOLS/rust" >rust-toolchain.toml
}

need_node_packages() {
  have npm || give_up "install Node.js 20.19 or later from https://nodejs.org"
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing npm packages, the C compiler among them"
  npm ci --no-audit --no-fund --loglevel error ||
    give_up "npm ci failed; check the network and that Node.js is 20.19 or later"
  cp package-lock.json node_modules/.installed-lock
}

need_trunk() {
  local version=$TRUNK_VERSION
  has_version trunk "$version" && return
  say "Installing Trunk $version"
  from_makers trunk "$version" trunk-rs/trunk "v$version" "trunk-$PLATFORM" ||
    { from_conda trunk "trunk=$version" && link_tool trunk "$version"; } ||
    { need_cargo && cargo install trunk --version "$version" --locked --root "$TOOLS" --force; } ||
    give_up "install Trunk $version from https://trunkrs.dev"
}

has_wasm_bindgen() { has_version wasm-bindgen "$WASM_BINDGEN_VERSION"; }

need_wasm_bindgen() {
  local version=$WASM_BINDGEN_VERSION crate quick=(--config profile.release.opt-level=0)
  has_wasm_bindgen && return
  say "Installing wasm-bindgen $version"
  from_makers wasm-bindgen "$version" wasm-bindgen/wasm-bindgen "$version" \
    "wasm-bindgen-$version-$BINDGEN_PLATFORM" && return
  say "wasm-bindgen cannot be downloaded, so it is built, once, beside the other work"
  # Only the crates that read and write wasm are worth optimising.
  for crate in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
    quick+=(--config "profile.release.package.$crate.opt-level=1")
  done
  cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --no-default-features "${quick[@]}" \
    --root "$TOOLS" --force --quiet || give_up "install wasm-bindgen-cli $version"
}

need_wasm_opt() {
  local version=$BINARYEN_VERSION
  has_version wasm-opt "$version" && return
  say "Installing Binaryen $version"
  from_makers wasm-opt "$version" WebAssembly/binaryen "version_$version" \
    "binaryen-version_$version-$BINARYEN_PLATFORM" ||
    { from_conda wasm-opt "binaryen=$version" && link_tool wasm-opt "$version"; } ||
    npm install --global --prefix "$TOOLS" "binaryen@$version.0.0" ||
    give_up "install Binaryen $version, for wasm-opt"
}

need_wasm_split() {
  grep -qs "^\"wasm_split_cli_support $WASM_SPLIT_VERSION " "$TOOLS/.crates.toml" && have wasm-split-cli && return
  say "Building wasm-split $WASM_SPLIT_VERSION, whose maker publishes no programs"
  cargo install wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --features build-binary --locked --debug \
    --root "$TOOLS" --force --quiet || give_up "install wasm_split_cli_support $WASM_SPLIT_VERSION"
}

need_xz() { have xz || from_debian xz-utils || give_up "install xz (Debian: xz-utils; Homebrew: xz)"; }

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy || give_up "install rustfmt and Clippy"
}

need_formatters() {
  need_wasm_target
  need_linters
  need_node_packages
  has_version yew-fmt "$YEW_FMT_VERSION" && return
  say "Building yew-fmt $YEW_FMT_VERSION, whose maker publishes no programs"
  cargo install yew-fmt --version "$YEW_FMT_VERSION" --locked --debug --root "$TOOLS" --force
}

need_actionlint() {
  local version=$ACTIONLINT_VERSION system cpu=${CPU/x86_64/amd64}
  has_version actionlint "$version" && return
  say "Installing actionlint $version"
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  from_makers actionlint "$version" rhysd/actionlint "v$version" \
    "actionlint_${version}_${system}_${cpu/aarch64/arm64}" ||
    { from_conda actionlint "actionlint=$version" && link_tool actionlint "$version"; } ||
    give_up "install actionlint $version from https://github.com/rhysd/actionlint"
}

need_gcc() { have gcc || from_debian gcc libc6-dev || give_up "install gcc, which compiles the C listings"; }

need_gdb() {
  have gdb && have g++ || from_debian gdb g++ || give_up "install gdb and g++, which the stepper is held against"
}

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

# Chromium's headless shell opens no window for each test, which halves their time.
need_test_browser() {
  [ -n "${CHROMIUM:-}" ] && return
  local shell=chromium-headless-shell
  if have "$shell" || from_debian "$shell" fonts-noto-cjk; then
    CHROMIUM=$(command -v "$shell") && export CHROMIUM
  else
    need_chromium
  fi
}

# build_site TRUNK_ARGUMENT...: Trunk's hooks install the rest.
build_site() {
  need_trunk
  trunk build --skip-version-check "$@"
}
