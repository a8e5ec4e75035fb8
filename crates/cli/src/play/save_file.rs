//! The file that a game is saved in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tabletop_kit::{Header, Notation, Record};

use crate::exit::warn;

/// A file that is only ever replaced whole, so that it holds a valid record at every moment.
pub(super) struct SaveFile {
    path: PathBuf,
    /// Whether what is at the path may be replaced: it is this game's, or the user said so.
    may_replace: bool,
    /// The number of moves in the file.
    moves: Option<usize>,
    /// The last failure, which is not reported twice running.
    failure: Option<String>,
}

impl SaveFile {
    /// A file for a new game. Without `force`, there must be none at the path yet.
    pub(super) fn new(path: &Path, force: bool) -> Result<Self> {
        ensure!(
            force || path.symlink_metadata().is_err(),
            "{} is already there: carry it on with `tabletop resume`, or replace it with --force",
            path.display()
        );
        Ok(Self {
            may_replace: force,
            ..Self::fresh(path)
        })
    }

    /// A file that will not take the place of another.
    pub(super) fn fresh(path: &Path) -> Self {
        Self {
            path: path.into(),
            may_replace: false,
            moves: None,
            failure: None,
        }
    }

    /// The file from which a game with so many moves was loaded.
    pub(super) fn holding(path: &Path, moves: usize) -> Self {
        Self {
            may_replace: true,
            moves: Some(moves),
            ..Self::fresh(path)
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file has every move of the game.
    pub(super) fn holds<G: Notation>(&self, record: &Record<G>) -> bool {
        self.moves == Some(record.moves().len())
    }

    /// Brings the file up to date. A failure is only a warning, so that the game goes on.
    pub(super) fn keep<G: Notation>(&mut self, record: &Record<G>) {
        if self.holds(record) {
            return;
        }
        let failure = self.write(record).err().map(|cause| format!("{cause:#}"));
        if let Some(cause) = failure.as_ref().filter(|_| failure != self.failure) {
            warn(format_args!(
                "{cause}; the game goes on, and `save FILE` saves it elsewhere"
            ));
        }
        self.failure = failure;
    }

    /// Writes the record. If that fails, the old file is as it was.
    pub(super) fn write<G: Notation>(&mut self, record: &Record<G>) -> Result<()> {
        self.replace(&record.to_string())
            .with_context(|| format!("cannot save to {}", self.path.display()))?;
        (self.may_replace, self.moves) = (true, Some(record.moves().len()));
        Ok(())
    }

    fn replace(&self, text: &str) -> Result<()> {
        ensure!(
            text.len() <= Header::MAX_RECORD_BYTES,
            "the record has grown past {} MiB, and could not be loaded again",
            Header::MAX_RECORD_BYTES >> 20
        );
        // A link is followed, since a rename would replace the link itself.
        let path = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        let old = fs::metadata(&path).ok();
        if let Some(old) = &old {
            ensure!(self.may_replace, "it is already there");
            ensure!(old.is_file(), "it is not an ordinary file");
            ensure!(!old.permissions().readonly(), "it is read-only");
        }
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        // The cause alone, without the temporary name that means nothing to the user.
        let mut new = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))
            .map_err(|cause| std::io::Error::from(cause.kind()))?;
        let file = new.as_file_mut();
        file.write_all(text.as_bytes())?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        let renamed = if self.may_replace {
            new.persist(&path)
        } else {
            new.persist_noclobber(&path)
        };
        renamed.map_err(|cause| cause.error)?;
        Ok(())
    }
}
