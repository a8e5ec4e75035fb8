//! Attacking again and again.

pub(crate) mod classic;
pub(crate) mod missions;

use tabletop_kit::{Engine, Game, Seat};

/// Sends `attack` for as long as the rules accept it, and gives the events. Every round destroys a
/// unit, so that ends; and the refusal that ends it costs nothing.
pub(crate) fn repeat<G: Game>(
    engine: &mut Engine<G>,
    seat: Seat,
    attack: impl Fn(&G::View<'_>) -> G::Command,
) -> Result<Vec<G::Event>, G::Error> {
    let mut events = Vec::new();
    loop {
        let command = attack(&engine.view(seat));
        match engine.apply(seat, command) {
            Ok(round) => events.extend(round),
            Err(error) if events.is_empty() => return Err(error),
            Err(_) => return Ok(events),
        }
    }
}
