//! Has Cargo build a new or changed translation in.

fn main() {
    println!("cargo::rerun-if-changed=locale");
}
