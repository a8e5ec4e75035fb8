//! What the labels and standings of both rule sets have in common.

use tabletop_kit::{Exit, GameView, Message, MoveKind, Seat, msg};

pub(super) fn shot(label: Message) -> MoveKind {
    MoveKind {
        is_hostile: true,
        ..MoveKind::new(label)
    }
}

pub(super) fn place_rest() -> Message {
    msg!("Place the rest at random")
}

/// Nobody leads while the fleets are being deployed.
pub(super) fn score(view: &impl GameView, ships: usize) -> i64 {
    if view.turn() == 0 { 0 } else { ships as i64 }
}

/// A game of two ends as its loser goes out.
pub(super) fn loser(
    view: &impl GameView,
    has_resigned: impl Fn(Seat) -> bool,
) -> Vec<(Seat, Exit)> {
    let turn = view.turn();
    let exit = |by: Seat| match has_resigned(by.opponent()) {
        true => (by.opponent(), Exit::Resigned { turn }),
        false => (by.opponent(), Exit::Eliminated { turn, by }),
    };
    Vec::from_iter(view.status().outcome().and_then(|it| it.winner()).map(exit))
}

/// How many of these shots each seat has fired.
pub(super) fn count(shots: impl Iterator<Item = Seat>) -> [u32; 2] {
    let mut totals = [0; 2];
    shots.for_each(|seat| totals[seat.index()] += 1);
    totals
}
