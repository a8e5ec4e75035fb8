//! Lists every game's golden records for `main.rs`, since WebAssembly has no files to read.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tests = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../crates/tests");
    let mut records: Vec<PathBuf> = Vec::new();
    for name in ["animal-trail", "battleship", "risk"] {
        let folder = tests.join(name).join("golden");
        println!("cargo::rerun-if-changed={}", folder.display());
        for entry in fs::read_dir(folder)? {
            records.push(entry?.path());
        }
    }
    records.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "record")
    });
    records.sort();

    let mut list = String::from("&[");
    for record in records {
        write!(
            list,
            "(include_str!({record:?}), include_str!({:?})),",
            record.with_extension("txt")
        )?;
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("golden.rs"),
        list + "]",
    )?;
    Ok(())
}
