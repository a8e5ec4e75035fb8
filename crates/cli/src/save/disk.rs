//! Writing a file whole or not at all, and keeping other games away from it.

use std::fmt::Display;
use std::fs::{self, File, Permissions, TryLockError};
use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use tabletop_kit::msg;
use tempfile::NamedTempFile;

use crate::files::shown;
use crate::language::error;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// A lock on a file, which other games respect. It ends with the program, however that ends.
pub(super) struct Lock {
    _locked: Option<File>,
}

impl Lock {
    /// Locks the file at `path`, if there is one, and clears up after a game that was killed there.
    pub(super) fn take(path: &Path) -> Result<Self> {
        let name = shown(path);
        let file = lock(path).map_err(|cause| match cause {
            TryLockError::WouldBlock => error(msg!(
                "{path} is in use by a game that is still running: quit that one first",
                path = &name
            )),
            TryLockError::Error(cause) => error(msg!(
                "cannot lock {path}, to keep other games from it: {cause}",
                path = &name,
                cause = cause.to_string()
            )),
        })?;
        if let Ok(target) = Target::of(path) {
            target.remove_drafts();
        }
        Ok(Self::of(file))
    }

    fn of(file: Option<File>) -> Self {
        // Elsewhere a lock keeps readers out too.
        let _locked = file.filter(|_| cfg!(unix));
        Self { _locked }
    }
}

/// Opens and locks an ordinary file. Opening anything else, such as a pipe, could wait for ever.
fn lock(path: &Path) -> Result<Option<File>, TryLockError> {
    if !path.is_file() {
        return Ok(None);
    }
    let file = match open_to_write(path) {
        Ok(file) => file,
        // It will never be saved to, so it is enough to see that no game has it.
        Err(cause) if matches!(cause.kind(), PermissionDenied | ReadOnlyFilesystem) => {
            let file = File::open(path).map_err(TryLockError::Error)?;
            return file.try_lock_shared().map(|()| None);
        }
        Err(cause) => return Err(TryLockError::Error(cause)),
    };
    file.try_lock()?;
    // A running game that has just saved has let go of this file, and holds the new one.
    if !is_at(&file, path).map_err(TryLockError::Error)? {
        return Err(TryLockError::WouldBlock);
    }
    Ok(Some(file))
}

/// On NFS, only a file that is open to write can be locked for one program alone.
fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)
}

pub(super) fn is_writable(path: &Path) -> bool {
    open_to_write(path).is_ok()
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;

    Ok(file.metadata()?.ino() == path.metadata()?.ino())
}

#[cfg(not(unix))]
fn is_at(_: &File, _: &Path) -> io::Result<bool> {
    Ok(true)
}

/// Writes a file, in place of one that is there only if `replaces`. Without `mode`, only its owner
/// can read it on Unix.
pub(super) fn write(
    path: &Path,
    text: &dyn Display,
    replaces: bool,
    mode: Option<Permissions>,
) -> Result<Lock> {
    let target = Target::of(path)?;
    let draft = target.draft(text)?;
    if let Some(mode) = mode {
        draft.as_file().set_permissions(mode)?;
    }
    let renamed = match replaces {
        true => draft.persist(&target.path),
        false => draft.persist_noclobber(&target.path),
    };
    Ok(Lock::of(Some(renamed.map_err(|cause| cause.error)?)))
}

/// Where a path leads. A rename would replace a link itself, so links are followed, even to nothing.
struct Target {
    path: PathBuf,
    folder: PathBuf,
    /// How the names of its drafts start.
    prefix: String,
}

impl Target {
    fn of(path: &Path) -> Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let folder = path.parent().filter(|folder| *folder != Path::new(""));
            let folder = folder.unwrap_or(Path::new(".")).to_owned();
            if let Ok(link) = fs::read_link(&path) {
                path = folder.join(link);
                continue;
            }
            ensure!(
                folder.is_dir(),
                error(msg!("there is no folder {path}", path = shown(&folder)))
            );
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // Cut short, since the name may be as long as a name can be.
            let prefix = format!(".{name:.50}.saving-");
            return Ok(Self {
                path,
                folder,
                prefix,
            });
        }
        bail!(error(msg!("its links go round in a circle")))
    }

    /// A hidden, locked file beside the target, with `text` safely on the disk.
    fn draft(&self, text: &dyn Display) -> Result<NamedTempFile> {
        // The cause alone, without the temporary name that means nothing to the user.
        let plain = |cause: io::Error| anyhow!("{}", cause.kind());
        let mut draft = NamedTempFile::with_prefix_in(&self.prefix, &self.folder).map_err(plain)?;
        let file = draft.as_file_mut();
        // Where there are no locks, no other game can take the file either, and it is better saved.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!(error(msg!("another game is starting there")));
        }
        let mut buffered = BufWriter::new(file);
        write!(buffered, "{text}")?;
        buffered.into_inner().map_err(io::Error::from)?.sync_all()?;
        Ok(draft)
    }

    /// Removes the drafts that nobody is writing. One that stays does no harm.
    fn remove_drafts(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let is_draft = name.to_string_lossy().starts_with(&self.prefix);
            if is_draft && let Ok(Some(_locked)) = lock(&entry.path()) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
