# What the checks share: the release that they guard, and the tools that they install.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

release=02c3a4d
libraries=(tabletop-kit animal-trail-core battleship-core risk-core)
features=(entropy json learn parallel proptest schema serde svg talk)
target=${CARGO_TARGET_DIR:-$PWD/target}
tools=${XDG_CACHE_HOME:-$HOME/.cache}/tabletop-checks

fail() {
  echo "$*" >&2
  exit 1
}

# Ends a check that this machine cannot run, with the status that `.ci/run` reports as such.
lacking() {
  echo "NOT RUN: $0 needs $*, which could not be installed" >&2
  exit 77
}

# The tests' build has the command line and the examples too, and any other would start afresh.
need_programs() {
  cargo test --quiet --locked --workspace --no-run
  programs=$target/debug
}

need_release() {
  git cat-file -e "$release^{commit}" || fail "this clone lacks the release: git fetch --unshallow"
}

# Makes `cargo` the oldest one that the libraries declare, with the WebAssembly target.
use_oldest_rust() {
  local version folder wasm=wasm32-unknown-unknown
  version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  folder=$tools/rust-$version
  if [ -d "$folder/lib/rustlib/$wasm" ] ||
    micromamba create --quiet --yes --prefix "$folder" --channel conda-forge \
      "rust=$version" "rust-std-$wasm=$version"; then
    PATH=$folder/bin:$PATH
  elif rustup toolchain install "$version" --profile minimal --target $wasm --no-self-update; then
    export RUSTUP_TOOLCHAIN=$version
  else
    lacking "Rust $version and its $wasm target, from micromamba or rustup"
  fi
  [[ $(rustc --version) == "rustc $version"* ]] || fail "rustc is not $version"
  export CARGO_TARGET_DIR=$target/oldest-rust
}
