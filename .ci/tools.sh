# What the checks share: the releases that they guard, and the tools that they install.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# The commits of 0.1.0 and 0.1.1. The last is the one whose manual and examples must still run.
releases=(02c3a4d 8345eb5)
libraries=(tabletop-kit animal-trail-core battleship-core risk-core)
features=(entropy json learn parallel proptest schema serde svg talk)
target=${CARGO_TARGET_DIR:-$PWD/target}
tools=${XDG_CACHE_HOME:-$HOME/.cache}/tabletop-checks

fail() {
  echo "$*" >&2
  exit 1
}

# Ends a check that this machine cannot run, with the status that `run_checks` reports as such.
lacking() {
  echo "NOT RUN: $0 needs $*, which could not be installed" >&2
  exit 77
}

# The tests' build has the command line and the examples too, and any other would start afresh.
need_programs() {
  cargo test --quiet --locked --workspace --no-run
  programs=$target/debug
}

need_releases() {
  for release in "${releases[@]}"; do
    git cat-file -e "$release^{commit}" || fail "this clone lacks the release $release: git fetch --unshallow"
  done
}

step() { printf '\n== %s (at %d s)\n' "$*" $SECONDS; }

# Runs these scripts of `.ci`, and then says loudly which of them this machine could not run.
run_checks() {
  local not_run=()
  for check in "$@"; do
    step "$check"
    ".ci/$check" || { [ $? = 77 ] && not_run+=("$check"); } || exit 1
  done
  step Done
  if [ ${#not_run[@]} != 0 ]; then
    printf '\n!!!!!!!! NOT CHECKED, since this machine lacks the tools: %s\n' "${not_run[@]}" >&2
  fi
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
