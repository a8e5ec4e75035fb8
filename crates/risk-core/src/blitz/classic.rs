//! Attacking until a territory falls.

use tabletop_kit::{Engine, Seat};

use crate::Territory;
use crate::classic::{Classic, Error, Event};

/// Attacks `to` from `from` with all the dice allowed, until it is captured or one army is left.
///
/// Each round is an ordinary attack, and the events of all of them are returned. After a capture
/// the seat has still to [move in](crate::classic::Command::MoveIn). It also stops when a defender
/// has to choose its dice. A [`Blitz`](crate::Blitz) can stop at a floor, and needs no engine.
///
/// # Errors
///
/// If the first round is refused, which leaves the game as it was.
pub fn attack_until_it_falls(
    engine: &mut Engine<Classic>,
    seat: Seat,
    from: Territory,
    to: Territory,
) -> Result<Vec<Event>, Error> {
    super::until_it_falls(engine, seat, from, to)
}
