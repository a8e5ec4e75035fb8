use std::fmt;

use super::TableError;
use crate::Seat;
use crate::text::excerpt;

/// Who has each seat: a person, or one of the game's bots. It prints as a list: `human,planner`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players(Vec<&'static str>);

impl Players {
    /// The name that seats a person.
    pub const HUMAN: &'static str = "human";

    /// The tag in which a record keeps the list.
    pub const TAG: &'static str = "seats";

    pub(crate) fn people_only(seats: usize) -> Self {
        Self(vec![Self::HUMAN; seats])
    }

    pub(super) fn read(
        list: &str,
        bots: &[&'static str],
        seats: usize,
    ) -> Result<Self, TableError> {
        let known = || bots.iter().copied().chain([Self::HUMAN]);
        let find = |name: &str| {
            let found = known().find(|known| known.eq_ignore_ascii_case(name));
            found.ok_or_else(|| TableError::UnknownPlayer {
                name: excerpt(name),
                known: known().collect(),
            })
        };
        let names = list.split(',').map(str::trim).map(find);
        let names = names.collect::<Result<Vec<_>, _>>()?;
        match names.len() {
            players if players == seats => Ok(Self(names)),
            players => Err(TableError::PlayerCount { seats, players }),
        }
    }

    /// Every seat, in order.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.0.len())
    }

    /// The name of a seat's bot, if it has one.
    pub fn bot(&self, seat: Seat) -> Option<&'static str> {
        let name = self.0.get(seat.index()).copied();
        name.filter(|&name| name != Self::HUMAN)
    }

    /// The seats that people have.
    pub fn people(&self) -> Vec<Seat> {
        let seats = self.seats();
        seats.filter(|&seat| self.bot(seat).is_none()).collect()
    }

    /// The seat of the only person, if there is just one.
    pub fn sole_person(&self) -> Option<Seat> {
        match self.people()[..] {
            [seat] => Some(seat),
            _ => None,
        }
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}
