//! Writing a file whole or not at all, and keeping other games away from it.

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use tempfile::NamedTempFile;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// A lock on a file, which other games respect. It ends with the program, however that ends.
pub(super) struct Claim {
    _locked: Option<File>,
}

impl Claim {
    /// Claims the file at `path`, if there is one, and clears up after a game that was killed there.
    pub(super) fn take(path: &Path) -> Result<Self> {
        let file = open_ordinary(path);
        ensure!(
            file.as_ref().is_none_or(try_lock),
            "{} is in use by a game that is still running: quit that one first",
            path.display()
        );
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

/// Opening anything else, such as a pipe, could wait for ever.
fn open_ordinary(path: &Path) -> Option<File> {
    path.is_file().then(|| File::open(path).ok())?
}

/// Locks a file unless somebody else has. On a file system without locks, nobody has.
fn try_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Writes a file, in place of one that is there only if `replaces`. Without `mode`, only its owner
/// can read it.
pub(super) fn write(
    path: &Path,
    text: &str,
    replaces: bool,
    mode: Option<Permissions>,
) -> Result<Claim> {
    let target = Target::of(path)?;
    let draft = target.draft(text)?;
    if let Some(mode) = mode {
        draft.as_file().set_permissions(mode)?;
    }
    let renamed = match replaces {
        true => draft.persist(&target.path),
        false => draft.persist_noclobber(&target.path),
    };
    Ok(Claim::of(Some(renamed.map_err(|cause| cause.error)?)))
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
            ensure!(folder.is_dir(), "there is no folder {}", folder.display());
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // Cut short, since the name may be as long as a name can be.
            let prefix = format!(".{name:.50}.saving-");
            return Ok(Self {
                path,
                folder,
                prefix,
            });
        }
        bail!("its links go round in a circle")
    }

    /// A hidden, locked file beside the target, with `text` safely on the disk.
    fn draft(&self, text: &str) -> Result<NamedTempFile> {
        // The cause alone, without the temporary name that means nothing to the user.
        let plain = |cause: io::Error| anyhow!("{}", cause.kind());
        let mut draft = NamedTempFile::with_prefix_in(&self.prefix, &self.folder).map_err(plain)?;
        let file = draft.as_file_mut();
        try_lock(file);
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        Ok(draft)
    }

    /// Removes the drafts that nobody is writing. One that stays does no harm.
    fn remove_drafts(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let is_draft = name.to_string_lossy().starts_with(&self.prefix);
            if is_draft && open_ordinary(&entry.path()).is_some_and(|draft| try_lock(&draft)) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
