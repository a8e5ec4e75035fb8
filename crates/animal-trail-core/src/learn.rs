//! The game as numbers, and the kit's types for training an agent.

pub use tabletop_kit::learn::*;

use crate::{AnimalTrail, Command, Feature, GameView, Status, View};

/// The distance in cells, and the score, that are written as a half.
const HALF: u32 = 10;

/// The one action is to roll, so there is only a position's value to learn.
///
/// An observation has `3 + 5 × sides` values for the viewer, and then as many for its opponent:
///
/// | Values | Hold |
/// |---:|---|
/// | 1 | whether it is this player's turn |
/// | 1 | its distance from the finish, as `n / (n + 10)` |
/// | 1 | its score, as `n / (abs(n) + 10)` |
/// | 5 for each face of the die | what that roll lands on: each of [`Feature::ALL`], or the finish |
impl Encode for AnimalTrail {
    fn action_count(_: &View<'_>) -> usize {
        1
    }

    fn observation_len(view: &View<'_>) -> usize {
        Writer::len_of(|out| describe(view, out))
    }

    #[inline]
    fn write_observation(view: &View<'_>, observation: &mut [f32]) {
        Writer::fill(observation, |out| describe(view, out));
    }

    #[inline]
    fn command(view: &View<'_>, action: usize) -> Option<Command> {
        (action == 0 && view.seat_to_act().is_some()).then_some(Command::Roll)
    }
}

#[inline]
fn describe(view: &View<'_>, out: &mut Writer<'_>) {
    let (trail, players) = (view.trail(), view.players());
    for seat in seats_from(view.viewer(), players.len()) {
        let player = players[seat.index()];
        out.flag(view.status() == Status::Turn(seat));
        out.count(trail.finish().number() - player.position().number(), HALF);
        out.count(player.score(), HALF);
        for roll in 1..=view.rules().dice().sides() {
            let landing = player.position().moved(roll.into(), trail.finish());
            let feature = trail.feature_at(landing);
            out.marks(Feature::ALL.len(), feature.map(|kind| kind as usize));
            out.flag(landing == trail.finish());
        }
    }
}
