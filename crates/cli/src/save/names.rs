//! The names of files, as people type them and as they must be told.

use std::path::{Path, PathBuf};

use crate::screen::printable;

/// A path typed at a prompt: with or without a shell's quotes, and with `~` as the home folder.
pub(crate) fn typed(text: &str) -> PathBuf {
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
pub(crate) fn free(wanted: &Path) -> PathBuf {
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
