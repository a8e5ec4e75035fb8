//! Configs and views as JSON, checked as they are read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Position, Rules, View};
use crate::by_index::ByIndex;
use tabletop_kit::{Seat, Viewer};

/// The position has no hand but the viewer's own.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "View", deny_unknown_fields)]
struct ViewParts {
    viewer: Viewer,
    status: tabletop_kit::Status,
    turn: u32,
    position: Position,
    hand_sizes: ByIndex<Seat, u32>,
    rules: Rules,
}

impl ViewParts {
    fn of(view: &View<'_>) -> Self {
        let mut position = Position::of(&view.state, |seat| view.secret(seat));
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
        ViewParts::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View<'_> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = ViewParts::deserialize(deserializer)?;
        let game = given
            .position
            .partly_known_game(&given.rules, &given.hand_sizes, |seat| {
                given.viewer == seat.into()
            });
        let game = game.map_err(D::Error::custom)?;
        let view = View::new(&game, given.viewer);
        let made = ViewParts::of(&view);
        let same_hands = made.position.hands.keys().eq(given.position.hands.keys());
        if !same_hands || made.hand_sizes != given.hand_sizes {
            return Err(D::Error::custom(
                "a view has its viewer's hand and no other, and the true size of every hand",
            ));
        }
        let (made, told) = (&made.position, &given.position);
        if (&made.missions, &made.capitals) != (&told.missions, &told.capitals) {
            return Err(D::Error::custom(
                "a view has just the missions and capitals that its viewer knows",
            ));
        }
        crate::view::check_heading(&view, given.status, given.turn)?;
        Ok(view.into_owned())
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for View<'_> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        ViewParts::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        ViewParts::json_schema(generator)
    }
}
