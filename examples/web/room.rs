//! One game: its table, the keys to it, and the file that keeps both.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use animal_trail_core::{Catalog, Seat, Seed, Table, TableError, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::refusal::Refusal;

/// The most events that a page is sent at once.
const MOST_EVENTS: usize = 500;
/// The most moves that the bots make for one request.
const MOST_BOT_MOVES: usize = 2000;

/// What a key lets its holder do.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pass {
    Play(Seat),
    /// It shows nothing, and can be exchanged once for the key to this seat.
    Join(Seat),
    Watch,
}

/// What a room's file holds.
#[derive(Serialize, Deserialize)]
struct Saved {
    keys: BTreeMap<String, Pass>,
    table: String,
}

pub(crate) struct Room {
    pub(crate) table: Table,
    pub(crate) last_used: Instant,
    /// It wakes the requests that wait for a move.
    pub(crate) changes: watch::Sender<()>,
    id: String,
    keys: BTreeMap<String, Pass>,
    file: Option<PathBuf>,
}

impl Room {
    pub(crate) fn new(id: &str, table: Table, file: Option<PathBuf>) -> Self {
        Self {
            table,
            last_used: Instant::now(),
            changes: watch::Sender::new(()),
            id: id.into(),
            keys: BTreeMap::new(),
            file,
        }
    }

    pub(crate) fn load(id: &str, file: &Path, catalog: &Catalog) -> Result<Self, Box<dyn Error>> {
        let Saved { keys, table } = serde_json::from_slice(&fs::read(file)?)?;
        let room = Self::new(id, catalog.load(table)?, Some(file.into()));
        Ok(Self { keys, ..room })
    }

    /// Makes a key: the room's id, a hyphen and 256 random bits.
    pub(crate) fn issue(&mut self, pass: Pass) -> Result<String, Refusal> {
        let key = format!("{}-{}", self.id, Seed::random().map_err(Refusal::failed)?);
        self.keys.insert(key.clone(), pass);
        Ok(key)
    }

    pub(crate) fn pass(&self, key: &str) -> Option<Pass> {
        self.keys.get(key).copied()
    }

    /// Uses up a seat's invitation, and gives a key that the host never sees.
    pub(crate) fn seat_guest(&mut self, seat: Seat, name: &str) -> Result<String, Refusal> {
        if !name.trim().is_empty() {
            let named = self.table.set_name(seat, name);
            named.map_err(|error| Refusal::at(&self.table, seat, error))?;
        }
        let key = self.issue(Pass::Play(seat))?;
        self.keys.retain(|_, pass| *pass != Pass::Join(seat));
        self.announce();
        Ok(key)
    }

    /// Does something that may change the game, and tells those who wait if it has.
    pub(crate) fn change<T>(
        &mut self,
        seat: Seat,
        change: impl FnOnce(&mut Table) -> Result<T, TableError>,
    ) -> Result<T, Refusal> {
        let before = cursors(&self.table);
        let changed = change(&mut self.table);
        if cursors(&self.table) != before {
            self.announce();
        }
        changed.map_err(|error| Refusal::at(&self.table, seat, error))
    }

    /// Has the bots play until the seat has something new to see, or all their moves if `skip`.
    /// So the pages set the pace, and nobody can count the moves that are hidden from them.
    pub(crate) fn play_bots(&mut self, seat: Seat, skip: bool) -> Result<(), Refusal> {
        let before = self.table.cursor(seat);
        self.change(seat, |table| {
            for _ in 0..MOST_BOT_MOVES {
                // Nobody wants to watch what they have asked a bot to do for them.
                let is_dull = table.may_act(seat) && table.stand_in(seat).is_some();
                if !(skip || is_dull || table.cursor(seat) == before) || !table.play_next()? {
                    break;
                }
            }
            Ok(())
        })
    }

    /// The table's cursor, with one more part that changes as guests arrive.
    pub(crate) fn cursor(&self, viewer: Viewer) -> String {
        format!(
            "{}-{}",
            self.table.cursor(viewer),
            self.invitations().count()
        )
    }

    fn invitations(&self) -> impl Iterator<Item = (Seat, &String)> {
        self.keys.iter().filter_map(|(key, pass)| match *pass {
            Pass::Join(seat) => Some((seat, key)),
            _ => None,
        })
    }

    /// All that a viewer's page shows.
    pub(crate) fn screen(&self, viewer: Viewer, cursor: &str) -> Value {
        let (table, is_over) = (&self.table, self.table.status().is_over());
        let is_host = viewer.seat() == table.players().people().first().copied();
        let invitation = |(seat, key)| json!({"seat": seat, "key": is_host.then_some(key)});
        let watch = self.keys.iter().find(|(_, pass)| **pass == Pass::Watch);

        let mut screen = table.update_latest(viewer, cursor, MOST_EVENTS);
        screen["cursor"] = json!(self.cursor(viewer));
        screen["seat"] = json!(viewer.seat());
        screen["turn"] = json!(table.turn());
        screen["title"] = json!(table.say(viewer, table.guide(viewer).title));
        screen["picture"] = json!(table.picture(viewer));
        screen["standing"] = json!(table.standing(viewer));
        screen["verdict"] = json!(table.verdict(viewer));
        screen["summary"] = json!(is_over.then(|| table.summary(viewer)));
        screen["invitations"] = self.invitations().map(invitation).collect();
        screen["watch"] = json!(watch.map(|(key, _)| key));
        screen
    }

    /// A game goes on even if its file cannot be written, and the next change tries again.
    fn announce(&self) {
        self.changes.send_replace(());
        if let Err(cause) = self.save() {
            eprintln!("warning: the game {} is not saved: {cause}", self.id);
        }
    }

    /// The file holds the seed and the keys, so only its owner may read it. It is replaced in one
    /// step, so a server that is stopped midway leaves the old one.
    pub(crate) fn save(&self) -> io::Result<()> {
        let Some(file) = &self.file else {
            return Ok(());
        };
        let (keys, table) = (self.keys.clone(), self.table.save());
        let (text, draft) = (
            serde_json::to_vec(&Saved { keys, table })?,
            file.with_extension("new"),
        );
        // A draft that was left behind may have other permissions.
        fs::remove_file(&draft).ok();
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options
            .write(true)
            .create_new(true)
            .open(&draft)?
            .write_all(&text)?;
        fs::rename(draft, file)
    }

    /// Removes the room's file, for good.
    pub(crate) fn close(&mut self) -> io::Result<()> {
        self.file.take().map_or(Ok(()), fs::remove_file)
    }
}

/// How far each person's screen has come.
fn cursors(table: &Table) -> Vec<String> {
    let people = table.players().people().into_iter();
    people.map(|seat| table.cursor(seat)).collect()
}
