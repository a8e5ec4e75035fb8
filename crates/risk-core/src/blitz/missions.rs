//! Attacking until a territory falls.

use std::cmp::Reverse;

use tabletop_kit::{Engine, Seat};

use crate::missions::{Command, Error, Event, Missions, View};
use crate::{Army, Territory, Unit};

/// Attacks `to` from `from`, round after round, until it is captured or nobody is left to send.
///
/// Each round is an ordinary [`Command::Attack`] with the [strongest squad](View::strongest_squad),
/// and goes into the record as one. Gives the events of all the rounds.
///
/// # Errors
///
/// If not even one round can be fought. Nothing has then changed.
pub fn attack_until_it_falls(
    engine: &mut Engine<Missions>,
    seat: Seat,
    from: Territory,
    to: Territory,
) -> Result<Vec<Event>, Error> {
    super::repeat(engine, seat, |view| {
        let squad = match view.strongest_squad(from) {
            // Naming a unit that is there gets the refusal which tells the real cause.
            Army::EMPTY => view.army(from).take(1, Unit::ALL),
            squad => squad,
        };
        Command::Attack { from, to, squad }
    })
}

impl View<'_> {
    /// As many units as can attack from a territory in one round, those with the highest average
    /// roll first. It is empty if none can.
    pub fn strongest_squad(&self, from: Territory) -> Army {
        let mut order = Unit::ALL;
        order.sort_by_key(|&unit| {
            let (lowest, highest) = self.rules().units().power(unit).into_inner();
            Reverse(lowest + highest)
        });
        let size = self.army(from).total().saturating_sub(1).min(3);
        self.movable(from).take(size, order)
    }
}
