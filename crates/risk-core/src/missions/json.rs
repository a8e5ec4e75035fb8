//! The plain fields that a view has in JSON, which are checked as they are read.

use serde::{Deserialize, Serialize};
use tabletop_kit::{Status, Viewer};

use super::position::check_mission;
use super::{Position, Rules};
use crate::by_seat::BySeat;
use crate::view::check_heading;

/// The position has only the missions that the viewer knows.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(super) struct View {
    viewer: Viewer,
    status: Status,
    turn: u32,
    position: Position,
    rules: Rules,
}

impl From<super::View<'_>> for View {
    fn from(view: super::View<'_>) -> Self {
        Self {
            viewer: view.viewer(),
            status: view.status(),
            turn: view.turn(),
            position: Position::of(&view.state, |seat| view.mission(seat)),
            rules: view.rules().clone(),
        }
    }
}

impl TryFrom<View> for super::View<'_> {
    type Error = String;

    fn try_from(json: View) -> Result<Self, String> {
        let state = json.position.check_public(&json.rules);
        let state = state.map_err(|error| error.to_string())?;
        let (told, mut missions) = (&json.position.missions, BySeat::default());
        for (seat, &mission) in told.iter() {
            check_mission(&state, seat, mission).map_err(|error| error.to_string())?;
            missions[seat] = mission;
        }
        let view = super::View::new(&state, json.viewer, &missions);
        let mut seats = json.rules.base().seats();
        if seats.any(|seat| view.mission(seat).is_some() != told.get(seat).is_some()) {
            return Err("a view has just the missions that its viewer knows".into());
        }
        check_heading(&view, json.status, json.turn)?;
        Ok(view.into_owned())
    }
}
