//! Who is in play, and whose turn comes next.

use tabletop_kit::{Outcome, Seat, Status};

use super::Board;
use crate::by_seat::BySeat;

/// Whether a seat is in play, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Standing {
    /// It takes its turns.
    Playing,
    /// It resigned. Its units stay, and defend.
    Resigned,
    /// It lost its last territory, whether or not it had resigned before.
    Eliminated {
        /// The seat that took that territory.
        by: Seat,
    },
    /// It is the neutral side, which has no player and no turns, whatever it still holds.
    Neutral,
}

impl Board {
    /// Whether a seat is in play, or `None` if the game has no such seat.
    #[inline]
    pub fn standing(&self, seat: Seat) -> Option<Standing> {
        self.standings.get(seat)
    }

    /// Whether a seat has neither resigned nor been eliminated.
    #[inline]
    pub fn is_in_play(&self, seat: Seat) -> bool {
        self.standing(seat) == Some(Standing::Playing)
    }

    /// The seats in play, in order.
    #[inline]
    pub fn seats_in_play(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seat_count).filter(|&seat| self.is_in_play(seat))
    }

    /// The seat that took another's last territory, if any has.
    #[inline]
    pub(crate) fn destroyer(&self, seat: Seat) -> Option<Seat> {
        match self.standing(seat) {
            Some(Standing::Eliminated { by }) => Some(by),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn status(&self) -> Status {
        self.status
    }

    #[inline]
    pub(crate) fn turn(&self) -> u32 {
        self.turn
    }

    /// The one seat left in play, once all others are out.
    #[inline]
    pub(crate) fn last_in_play(&self) -> Option<Seat> {
        let mut seats = self.seats_in_play();
        seats.next().filter(|_| seats.next().is_none())
    }

    /// The seats in play in the order of their turns, from the one at `index` round to the one before.
    #[inline]
    pub(crate) fn round_from(&self, index: usize) -> impl Iterator<Item = Seat> {
        (index..self.seat_count)
            .chain(0..index)
            .filter_map(Seat::from_index)
            .filter(|&seat| self.is_in_play(seat))
    }

    /// The seat in play that follows `seat`.
    #[inline]
    pub(crate) fn next_after(&self, seat: Seat) -> Seat {
        self.round_from(seat.index() + 1).next().unwrap_or(seat)
    }

    /// The first seat in play, which takes the first turn.
    pub(crate) fn opener(&self) -> Seat {
        self.seats_in_play().next().unwrap_or(Seat::FIRST)
    }

    /// The next seat that has starting units to place, looking from the seat at `index`.
    #[inline]
    pub(crate) fn next_to_set_up(&self, index: usize) -> Option<Seat> {
        self.round_from(index).find(|&seat| self.reserves[seat] > 0)
    }

    /// Lets a seat act without starting a turn, as in setting up.
    #[inline]
    pub(crate) fn hand_to(&mut self, seat: Seat) {
        self.status = Status::Turn(seat);
    }

    #[inline]
    pub(crate) fn start_turn(&mut self, seat: Seat) {
        self.hand_to(seat);
        self.turn = self.turn.saturating_add(1);
    }

    /// Takes a seat out of play. What it had still to place is lost.
    pub(crate) fn resign(&mut self, seat: Seat) {
        self.standings[seat] = Some(Standing::Resigned);
        self.reserves[seat] = 0;
    }

    pub(crate) fn finish(&mut self, outcome: Outcome) {
        self.status = Status::Over(outcome);
        self.reserves = BySeat::default();
    }
}
