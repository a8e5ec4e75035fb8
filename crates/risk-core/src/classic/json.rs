//! A view as JSON, checked as it is read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Position;
use super::{Rules, View};
use crate::nouns::by_index::ByIndex;
use tabletop_kit::{Seat, Viewer};

/// The position has no hand but the viewer's own.
#[derive(Serialize, Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
struct Parts {
    viewer: Viewer,
    status: tabletop_kit::Status,
    turn: u32,
    position: Position,
    hand_sizes: ByIndex<Seat, u32>,
    rules: Rules,
}

impl Parts {
    fn of(view: &View<'_>) -> Self {
        let mut position = Position::of(&view.state);
        if let (Viewer::Seat(seat), Some(hand)) = (view.viewer(), view.hand()) {
            position = position.hand(seat, hand.iter());
        }
        let seats = view.rules().arena().seats();
        Self {
            viewer: view.viewer(),
            status: view.status(),
            turn: view.turn(),
            position,
            hand_sizes: seats
                .map(|seat| (seat, view.state.hand_sizes[seat]))
                .collect(),
            rules: view.rules().clone(),
        }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Parts::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View<'_> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = Parts::deserialize(deserializer)?;
        let game = given
            .position
            .partly_known_game(&given.rules, &given.hand_sizes);
        let game = game.map_err(D::Error::custom)?;
        let view = View::new(&game.state, given.viewer, &game.hands);
        let made = Parts::of(&view);
        let same_hands = made.position.hands.keys().eq(given.position.hands.keys());
        if !same_hands || made.hand_sizes != given.hand_sizes {
            return Err(D::Error::custom(
                "a view has its viewer's hand and no other, and the true size of every hand",
            ));
        }
        crate::common::view::check_heading(&view, given.status, given.turn)?;
        Ok(view.into_owned())
    }
}
