//! Attacking until a territory falls.

use tabletop_kit::{Engine, Seat};

use crate::Territory;
use crate::missions::{Error, Event, Missions};

/// Attacks `to` from `from`, round after round, until it is captured or nobody is left to send.
///
/// Each round is an ordinary attack with the [strongest squad](crate::missions::View::strongest_squad),
/// and goes into the record as one. Gives the events of all the rounds. With mixed armies that
/// squad is not always the best: it is a [`Blitz`](crate::Blitz) that wins as often as the odds say.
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
    super::until_it_falls(engine, seat, from, to)
}
