//! Attacking until a territory falls.

use tabletop_kit::{Engine, Seat};

use crate::Territory;
use crate::classic::{Classic, Command, Error, Event};

/// Attacks `to` from `from` with all the dice allowed, until it is captured or one army is left.
///
/// Each round is an ordinary [`Command::Attack`], and the events of all of them are returned. After
/// a capture the seat has still to [move in](Command::MoveIn).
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
    super::repeat(engine, seat, |view| {
        let armies = view.armies(from).saturating_sub(1).clamp(1, 3);
        Command::Attack { from, to, armies }
    })
}
