//! Reading files that have a limit on their size, and the names of files as people type them.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};
use tabletop_kit::{Header, msg};

use crate::language::say;
use crate::screen::printable;

/// The bytes of a file. One past `limit` is refused by its size, or, if it is a pipe or a device,
/// as soon as it has given more than that. `kind` names what it should be, such as `a map`.
pub(crate) fn read(path: &Path, kind: &str, limit: usize) -> Result<Vec<u8>> {
    let unreadable = || say(msg!("cannot read {path}", path = shown(path)));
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

/// A path as the place of a message.
pub(crate) fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// Something that is wrong with what a file holds.
pub(crate) fn fault(path: &Path, cause: impl Display) -> Error {
    anyhow!("{}: {cause}", path.display())
}

/// A path typed at a prompt: with or without a shell's quotes, and with `~` as the home folder.
pub(crate) fn typed_path(text: &str) -> PathBuf {
    // Where a backslash separates folders, it is no escape.
    let words = shlex::split(text).filter(|_| cfg!(unix));
    let text = match words.as_deref() {
        Some([word]) if text.contains(['"', '\'', '\\']) => word,
        _ => text.trim_matches('"'),
    };
    match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    }
}

/// A path as it must be typed in a shell.
pub(crate) fn for_a_shell(path: &Path) -> String {
    let mut text = printable(&path.to_string_lossy());
    if text.starts_with('-') {
        text.insert_str(0, "./");
    }
    shlex::try_quote(&text).map_or_else(|_| text.clone(), String::from)
}

/// The first of `war.record`, `war-2.record` and so on that nothing has yet.
pub(crate) fn free_path(wanted: &Path) -> PathBuf {
    let mut path = wanted.to_owned();
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.set_file_name(name);
        path.add_extension(wanted.extension().unwrap_or_default());
    }
    path
}
