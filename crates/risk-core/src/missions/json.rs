//! Configs and views as JSON, checked as they are read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::position::checks::check_mission;
use super::{Position, Rules, View};
use crate::by_seat::BySeat;
use tabletop_kit::Viewer;

/// The position has only the missions that the viewer knows.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "View", deny_unknown_fields)]
struct ViewParts {
    viewer: Viewer,
    status: tabletop_kit::Status,
    turn: u32,
    position: Position,
    rules: Rules,
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let parts = ViewParts {
            viewer: self.viewer(),
            status: self.status(),
            turn: self.turn(),
            position: Position::of(&self.state, |seat| self.mission(seat)),
            rules: self.rules().clone(),
        };
        parts.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View<'_> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parts = ViewParts::deserialize(deserializer)?;
        let state = parts
            .position
            .state(&parts.rules)
            .map_err(D::Error::custom)?;
        let given = &parts.position.missions;
        let mut missions = BySeat::default();
        for (&seat, &mission) in given {
            check_mission(&state, seat, mission).map_err(D::Error::custom)?;
            missions[seat] = mission;
        }
        let view = View::new(&state, parts.viewer, &missions);
        let mut seats = parts.rules.arena().seats();
        if seats.any(|seat| view.mission(seat).is_some() != given.contains_key(&seat)) {
            return Err(D::Error::custom(
                "a view has just the missions that its viewer knows",
            ));
        }
        crate::view::check_heading(&view, parts.status, parts.turn)?;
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
