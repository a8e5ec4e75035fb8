//! The rooms in use.

use std::collections::HashMap;
use std::fs::{self, DirBuilder};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use animal_trail_core::{Catalog, Seed, Table};

use crate::refusal::Refusal;
use crate::room::{Pass, Room};

const MAX_ROOMS: usize = 100;
/// When all are in use and no game is over, a room that nobody has looked at for so long makes way.
const ABANDONED: Duration = Duration::from_secs(3600);
const EXTENSION: &str = "game";

/// Each has a lock of its own, so that one table's bots do not hold up the others.
type Rooms = HashMap<String, Arc<Mutex<Room>>>;

pub(crate) struct Lobby {
    pub(crate) catalog: Catalog,
    pub(crate) seed: Option<Seed>,
    folder: Option<PathBuf>,
    rooms: Mutex<Rooms>,
}

impl Lobby {
    /// A lobby with the games that were saved in the folder, if there is one.
    pub(crate) fn new(
        catalog: Catalog,
        seed: Option<Seed>,
        folder: Option<PathBuf>,
    ) -> Result<Self, String> {
        let load = |folder: &PathBuf| {
            load(folder, &catalog)
                .map_err(|cause| format!("cannot save in {}: {cause}", folder.display()))
        };
        let rooms = folder
            .as_ref()
            .map(load)
            .transpose()?
            .unwrap_or_default()
            .into();
        Ok(Self {
            catalog,
            seed,
            folder,
            rooms,
        })
    }

    /// Gives a table a room, and returns the key to the first person's seat. The others are invited.
    pub(crate) fn open(&self, table: Table) -> Result<String, Refusal> {
        let people = table.players().people();
        let (&host, guests) = people.split_first().ok_or(Refusal::NoPerson)?;
        let mut id = Seed::random().map_err(Refusal::failed)?.to_string();
        id.truncate(16);
        let file = self
            .folder
            .as_ref()
            .map(|it| it.join(&id).with_extension(EXTENSION));
        let mut room = Room::new(&id, table, file);
        for pass in guests.iter().copied().map(Pass::Join).chain([Pass::Watch]) {
            room.issue(pass)?;
        }
        let key = room.issue(Pass::Play(host))?;

        let mut rooms = lock(&self.rooms);
        if rooms.len() >= MAX_ROOMS {
            make_way(&mut rooms)?;
        }
        room.save()
            .map_err(|cause| Refusal::failed(format!("the game cannot be saved: {cause}")))?;
        rooms.insert(id, Arc::new(Mutex::new(room)));
        Ok(key)
    }

    /// Does something in the room that a key opens.
    pub(crate) fn visit<T>(
        &self,
        key: &str,
        act: impl FnOnce(&mut Room, Pass) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let id = key.split('-').next().unwrap_or_default();
        let room = lock(&self.rooms)
            .get(id)
            .cloned()
            .ok_or(Refusal::NoSuchLink)?;
        let mut room = lock(&room);
        let pass = room.pass(key).ok_or(Refusal::NoSuchLink)?;
        room.last_used = Instant::now();
        act(&mut room, pass)
    }
}

/// One file that is damaged must not cost the other games, so it is reported and left alone.
fn load(folder: &Path, catalog: &Catalog) -> io::Result<Rooms> {
    let (mut builder, mut rooms) = (DirBuilder::new(), Rooms::new());
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    for entry in fs::read_dir(folder)? {
        let file = entry?.path();
        if file.extension().is_none_or(|it| it != EXTENSION) {
            continue;
        }
        let id = file.file_stem().unwrap_or_default().to_string_lossy();
        match Room::load(&id, &file, catalog) {
            Ok(room) => drop(rooms.insert(id.into(), Arc::new(Mutex::new(room)))),
            Err(cause) => eprintln!("warning: {} is not loaded: {cause}", file.display()),
        }
    }
    Ok(rooms)
}

/// Closes the finished game that was used longest ago, or else such a one that is abandoned.
fn make_way(rooms: &mut Rooms) -> Result<(), Refusal> {
    let candidates = rooms.iter().filter_map(|(id, room)| {
        // A room that is locked is in use.
        let room = room.try_lock().ok()?;
        let (is_over, idle) = (room.table.status().is_over(), room.last_used.elapsed());
        (is_over || idle >= ABANDONED).then(|| (is_over, idle, id.clone()))
    });
    let (.., id) = candidates.max().ok_or(Refusal::Full)?;
    if let Some(Err(cause)) = rooms.remove(&id).map(|room| lock(&room).close()) {
        eprintln!("warning: the file of the game {id} is not removed: {cause}");
    }
    Ok(())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
