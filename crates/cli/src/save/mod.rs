//! The file that a game is saved in.

mod disk;

use std::fmt::Display;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tabletop_kit::{Header, msg};

use self::disk::Lock;
use crate::exit::warn;
use crate::files::{self, shown};
use crate::language::{error, say};

/// A file that is only ever replaced whole, so that it holds a valid record at every moment, and
/// only while it holds what this game put there, so that nobody else's work is lost.
pub(crate) struct SaveFile {
    path: PathBuf,
    lock: Lock,
    /// Whether the user said to replace whatever is there. It holds for the first write.
    force: bool,
    last: Option<Contents>,
    /// The last attempt's failure, which is not reported twice running.
    failure: Option<String>,
    due: Instant,
}

/// A game as it is to be saved.
pub(crate) struct Snapshot<'a> {
    /// It is written piece by piece, since the text is as large as all the rest of the game.
    pub(crate) record: Box<dyn Display + 'a>,
    pub(crate) reach: Reach,
}

/// How far a saved game goes.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub(crate) moves: usize,
    pub(crate) turn: u32,
}

/// What the file held when it was last read or written.
struct Contents {
    bytes: Fingerprint,
    /// The record that they stand for, as the library writes it.
    record: Fingerprint,
    reach: Reach,
}

/// Tells whether bytes have changed, without a copy of what may be 64 MiB.
#[derive(Clone, Copy, PartialEq)]
struct Fingerprint {
    size: u64,
    hash: u64,
}

impl Fingerprint {
    fn of(mut bytes: impl Read) -> io::Result<Self> {
        let mut hashing = Hashing::default();
        io::copy(&mut bytes, &mut hashing)?;
        Ok(hashing.finish())
    }

    fn of_text(text: &dyn Display) -> io::Result<Self> {
        let mut hashing = Hashing::default();
        write!(hashing, "{text}")?;
        Ok(hashing.finish())
    }
}

/// Makes the [`Fingerprint`] of what is written to it, in pieces of any size.
#[derive(Default)]
struct Hashing {
    size: u64,
    hasher: DefaultHasher,
}

impl Hashing {
    fn finish(self) -> Fingerprint {
        let (size, hash) = (self.size, self.hasher.finish());
        Fingerprint { size, hash }
    }
}

impl Write for Hashing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.size += bytes.len() as u64;
        self.hasher.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl SaveFile {
    /// A file for a new game. Without `force`, there must be none at the path yet.
    pub(crate) fn create(path: &Path, force: bool) -> Result<Self> {
        let mut file = Self::new(path)?;
        file.force = force;
        ensure!(
            force || !path.exists(),
            error(msg!(
                "{path} is already there: carry it on with `tabletop resume`, or replace it with --force",
                path = shown(path)
            ))
        );
        Ok(file)
    }

    /// The file of a saved game, and the game. `snapshot` gives that as it would be saved.
    pub(crate) fn open<T>(
        path: &Path,
        load: impl FnOnce(Vec<u8>) -> Result<T>,
        snapshot: impl FnOnce(&T) -> Snapshot<'_>,
    ) -> Result<(Self, T)> {
        let mut file = Self::new(path)?;
        let bytes = files::read_record(path)?;
        let (bytes, game) = (Fingerprint::of(&*bytes)?, load(bytes)?);
        file.last = Some({
            let Snapshot { record, reach } = snapshot(&game);
            Contents {
                bytes,
                record: Fingerprint::of_text(&record)?,
                reach,
            }
        });
        Ok((file, game))
    }

    /// Saves a game to a path where there is nothing yet.
    pub(crate) fn save_as(path: &Path, game: &Snapshot<'_>) -> Result<Self> {
        let mut file = Self::new(path)?;
        file.write(game)?;
        Ok(file)
    }

    fn new(path: &Path) -> Result<Self> {
        Ok(Self {
            path: path.into(),
            lock: Lock::take(path)?,
            force: false,
            last: None,
            failure: None,
            due: Instant::now(),
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the last attempt to save failed.
    pub(crate) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Whether bots have played for long enough since the last save to be worth another.
    pub(crate) fn is_due(&self) -> bool {
        Instant::now() >= self.due
    }

    /// Brings the file up to date. A failure is only a warning, so that the game goes on.
    pub(crate) fn keep<'a>(&mut self, game: impl FnOnce() -> Snapshot<'a>) {
        let start = Instant::now();
        let failure = self.update(&game()).err();
        let failure = failure.map(|cause| format!("{cause:#}"));
        if let Some(cause) = failure.as_ref().filter(|_| failure != self.failure) {
            warn(say(msg!(
                "{cause}; the game goes on, and `save FILE` saves it elsewhere",
                cause
            )));
        }
        self.failure = failure;
        // A save costs more as the record grows. Waiting in proportion keeps a game's time linear.
        let cost = start.elapsed();
        self.due = Instant::now() + (cost * 9).min(cost.max(Duration::from_secs(1)));
    }

    /// Writes the record: beside the file, if somebody else has put something there.
    pub(crate) fn update(&mut self, game: &Snapshot<'_>) -> Result<()> {
        if !self.is_anothers() {
            return self.write(game);
        }
        let moved = Self::save_as(&files::free_path(&self.path), game)?;
        warn(say(msg!(
            "something else has written to {old}, so this game is saved to {new} from now on",
            old = shown(&self.path),
            new = shown(&moved.path)
        )));
        *self = moved;
        Ok(())
    }

    fn is_anothers(&self) -> bool {
        !self.force && self.path.is_file() && self.reach().is_none()
    }

    /// How far the game in the file goes, if the file still holds what was last read or written.
    pub(crate) fn reach(&self) -> Option<Reach> {
        let last = self.last.as_ref()?;
        let is_intact = fs::metadata(&self.path).ok()?.len() == last.bytes.size
            && File::open(&self.path).and_then(Fingerprint::of).ok()? == last.bytes;
        is_intact.then_some(last.reach)
    }

    /// Writes the record, unless it is there already. If that fails, the old file is as it was.
    fn write(&mut self, Snapshot { record, reach }: &Snapshot<'_>) -> Result<()> {
        let fingerprint = Fingerprint::of_text(record)?;
        let is_there = |last: &Contents| last.record == fingerprint && self.path.exists();
        if !self.last.as_ref().is_some_and(is_there) {
            let written = self.replace(record, fingerprint.size);
            written
                .with_context(|| say(msg!("cannot save to {path}", path = shown(&self.path))))?;
            self.last = Some(Contents {
                bytes: fingerprint,
                record: fingerprint,
                reach: *reach,
            });
        }
        self.failure = None;
        Ok(())
    }

    fn replace(&mut self, record: &dyn Display, size: u64) -> Result<()> {
        ensure!(
            size <= Header::MAX_RECORD_BYTES as u64,
            error(msg!(
                "the record has grown past {most} MiB, and could not be loaded again",
                most = Header::MAX_RECORD_BYTES >> 20
            ))
        );
        self.lock = match fs::metadata(&self.path) {
            Err(_) => disk::write(&self.path, record, false, None)?,
            Ok(_) if !self.force && self.last.is_none() => {
                bail!(error(msg!("it is already there")))
            }
            Ok(old) if !old.is_file() => bail!(error(msg!("it is not an ordinary file"))),
            // A rename could replace it all the same, but this game has no lock on it.
            Ok(old) if old.permissions().readonly() || !disk::is_writable(&self.path) => {
                bail!(error(msg!("it is read-only")))
            }
            // Whoever shared another file did not mean to share this game's seed.
            Ok(_) if self.force => disk::write(&self.path, record, true, None)?,
            Ok(old) => disk::write(&self.path, record, true, Some(old.permissions()))?,
        };
        self.force = false;
        Ok(())
    }
}
