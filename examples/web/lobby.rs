//! The tables in play, and the keys to their seats.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use animal_trail_core::{Catalog, Seat, Seed, Table, TableError};
use serde_json::Value;

const MAX_TABLES: usize = 100;
/// When all are in use, a table that nobody has looked at for so long makes way.
const ABANDONED: Duration = Duration::from_secs(3600);

/// Why a request is not served.
pub(crate) enum Refusal {
    Table(TableError),
    NoSuchSeat,
    NoPerson,
    NotOver,
    Full,
    Failed(String),
}

pub(crate) struct Lobby {
    pub(crate) catalog: Catalog,
    seed: Option<Seed>,
    rooms: Mutex<Vec<Room>>,
}

struct Room {
    /// Each has a lock of its own, so that one table's bots do not hold up the others.
    table: Arc<Mutex<Table>>,
    keys: Vec<(Seat, String)>,
    last_used: Instant,
}

impl Lobby {
    pub(crate) fn new(catalog: Catalog, seed: Option<Seed>) -> Self {
        let rooms = Mutex::default();
        Self {
            catalog,
            seed,
            rooms,
        }
    }

    /// Starts a game, and gives a key of 256 random bits for each person's seat.
    pub(crate) fn open(
        &self,
        name: &str,
        settings: Value,
        players: &str,
    ) -> Result<Vec<(Seat, String)>, Refusal> {
        let random = || Seed::random().map_err(|cause| Refusal::Failed(cause.to_string()));
        let seed = self.seed.map_or_else(random, Ok)?;
        let mut table = self.catalog.create(name, settings, seed)?;
        table.set_players(players)?;
        let people = table.players().people().into_iter();
        let keys = people.map(|seat| Ok((seat, random()?.to_string())));
        let keys = keys.collect::<Result<Vec<_>, Refusal>>()?;
        if keys.is_empty() {
            return Err(Refusal::NoPerson);
        }
        table.play_bots()?;

        let mut rooms = lock(&self.rooms);
        if rooms.len() == MAX_TABLES {
            rooms.retain(|room| room.last_used.elapsed() < ABANDONED);
        }
        if rooms.len() == MAX_TABLES {
            return Err(Refusal::Full);
        }
        rooms.push(Room {
            table: Arc::new(Mutex::new(table)),
            keys: keys.clone(),
            last_used: Instant::now(),
        });
        Ok(keys)
    }

    /// Does something at the table and seat that a key opens.
    pub(crate) fn at_seat<T>(
        &self,
        key: &str,
        act: impl FnOnce(&mut Table, Seat) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let found = lock(&self.rooms).iter_mut().find_map(|room| {
            let &(seat, _) = room.keys.iter().find(|(_, known)| known == key)?;
            room.last_used = Instant::now();
            Some((Arc::clone(&room.table), seat))
        });
        let (table, seat) = found.ok_or(Refusal::NoSuchSeat)?;
        act(&mut lock(&table), seat)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
