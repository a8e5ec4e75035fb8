//! Reading files that have a limit on their size.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use tabletop_kit::Header;

/// The bytes of a file. One past `limit` is refused by its size, or, if it is a pipe or a device,
/// as soon as it has given more than that. `kind` names what it should be, such as `a map`.
pub(crate) fn read(path: &Path, kind: &str, limit: usize) -> Result<Vec<u8>> {
    let unreadable = || format!("cannot read {}", path.display());
    let limit = limit as u64;
    let check = |size: u64| {
        let most = limit >> 20;
        let reason = format!("{kind} may be at most {most} MiB, and this is larger");
        (size <= limit)
            .then_some(())
            .ok_or_else(|| fault(path, reason))
    };
    let file = File::open(path).with_context(unreadable)?;
    check(file.metadata().with_context(unreadable)?.len())?;
    let mut bytes = Vec::new();
    let size = file.take(limit + 1).read_to_end(&mut bytes);
    check(size.with_context(unreadable)? as u64)?;
    Ok(bytes)
}

pub(crate) fn read_record(path: &Path) -> Result<Vec<u8>> {
    read(path, "a record", Header::MAX_RECORD_BYTES)
}

/// Something that is wrong with what a file holds.
pub(crate) fn fault(path: &Path, cause: impl Display) -> Error {
    anyhow!("{}: {cause}", path.display())
}
