//! Who sits where.

use std::fmt;

use anyhow::{Result, anyhow, ensure};
use tabletop_kit::{Roster, Seat};

use crate::typed::{plain, quoted};
use crate::words::{counted, listed};

/// The name that seats a person.
pub(crate) const HUMAN: &str = "human";

/// The player of each seat: a person, or a bot of the game's roster. It prints as `--seats` takes it.
#[derive(Clone)]
pub(crate) struct Seats(Vec<&'static str>);

/// The names in a list of seats.
pub(crate) fn names(list: &str) -> Vec<String> {
    plain(list)
        .split(',')
        .map(|name| name.trim().into())
        .collect()
}

impl Seats {
    /// Reads a list that must have `count` names.
    pub(crate) fn read<G: Roster>(list: &str, count: usize) -> Result<Self> {
        let known = || G::BOTS.iter().map(|&(name, _)| name).chain([HUMAN]);
        let find = |name: &String| {
            known().find(|known| known == name).ok_or_else(|| {
                let (name, known) = (quoted(name), listed(known(), "or", usize::MAX));
                anyhow!("these rules have no player called {name}: choose {known}")
            })
        };
        let seats: Vec<_> = names(list).iter().map(find).collect::<Result<_>>()?;
        ensure!(
            seats.len() == count,
            "name a player for each seat: there must be {count}, and the list has {}",
            counted(seats.len(), "name", "names"),
        );
        Ok(Self(seats))
    }

    /// Moves the players round, as a rotating batch does for the game with this number.
    pub(crate) fn rotate(&mut self, game: u64) {
        let shift = game % self.0.len() as u64;
        self.0.rotate_right(shift as usize);
    }

    /// A fresh bot for each seat, and `None` for each person.
    pub(crate) fn bots<G: Roster>(&self) -> Vec<Option<G::Bot>> {
        self.0.iter().map(|name| G::bot(name).ok()).collect()
    }

    /// Every seat, in order.
    pub(crate) fn all(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.0.len())
    }

    /// The name of a seat's bot, or `human`.
    pub(crate) fn name(&self, seat: Seat) -> &'static str {
        self.0[seat.index()]
    }

    /// The seats that people have.
    pub(crate) fn people(&self) -> Vec<Seat> {
        self.all()
            .filter(|&seat| self.name(seat) == HUMAN)
            .collect()
    }

    /// The seat of the only person, if there is just one.
    pub(crate) fn sole_person(&self) -> Option<Seat> {
        match self.people()[..] {
            [seat] => Some(seat),
            _ => None,
        }
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}
