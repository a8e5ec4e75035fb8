//! How a view becomes the plain fields that it has in JSON, and how those are checked as they are read.

use super::position::check_mission;
use super::view::ViewJson;
use super::{Position, View};
use crate::by_seat::BySeat;
use crate::view::check_heading;

impl From<View<'_>> for ViewJson {
    fn from(view: View<'_>) -> Self {
        Self {
            viewer: view.viewer(),
            status: view.status(),
            turn: view.turn(),
            position: Position::of(&view.state, |seat| view.mission(seat)),
            rules: view.rules().clone(),
        }
    }
}

impl TryFrom<ViewJson> for View<'_> {
    type Error = String;

    fn try_from(json: ViewJson) -> Result<Self, String> {
        let state = json.position.check_public(&json.rules);
        let state = state.map_err(|error| error.to_string())?;
        let (told, mut missions) = (&json.position.missions, BySeat::default());
        for (seat, &mission) in told.iter() {
            check_mission(&state, seat, mission).map_err(|error| error.to_string())?;
            missions[seat] = mission;
        }
        let view = View::new(&state, json.viewer, &missions);
        let mut seats = json.rules.base().seats();
        if seats.any(|seat| view.mission(seat).is_some() != told.get(seat).is_some()) {
            return Err("a view has just the missions that its viewer knows".into());
        }
        check_heading(&view, json.status, json.turn)?;
        Ok(view.into_owned())
    }
}
