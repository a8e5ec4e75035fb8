//! What a table needs to host each rule set.

pub(crate) mod classic;
mod explain;
pub(crate) mod missions;
mod standings;

use tabletop_kit::Seat;

use crate::{Roll, Round};

fn dice(attacker: Seat, defender: Seat, round: &Round) -> Vec<(Seat, Vec<u32>)> {
    let faces = |rolls: &[Roll]| rolls.iter().map(|roll| roll.value()).collect();
    vec![
        (attacker, faces(round.attack())),
        (defender, faces(round.defence())),
    ]
}
