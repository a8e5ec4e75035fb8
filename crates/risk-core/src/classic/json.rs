//! The plain fields that a view has in JSON, which are checked as they are read.

use serde::{Deserialize, Serialize};
use tabletop_kit::{Seat, Status, Viewer};

use super::{Position, Rules};
use crate::ByIndex;
use crate::view::check_heading;

/// The position has no hand but the viewer's own.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(super) struct View {
    viewer: Viewer,
    status: Status,
    turn: u32,
    position: Position,
    hand_sizes: ByIndex<Seat, u32>,
    rules: Rules,
}

impl From<super::View<'_>> for View {
    fn from(view: super::View<'_>) -> Self {
        let hand = |seat: Seat| view.hand().filter(|_| view.viewer() == seat.into());
        let hand_size = |seat| Some(view.state.hand_sizes[seat]);
        Self {
            viewer: view.viewer(),
            status: view.status(),
            turn: view.turn(),
            position: Position::of(&view.state, |seat| view.secret(seat), hand),
            hand_sizes: ByIndex::from_fn(view.rules().seat_count(), hand_size),
            rules: view.rules().clone(),
        }
    }
}

impl TryFrom<View> for super::View<'_> {
    type Error = String;

    fn try_from(json: View) -> Result<Self, String> {
        let (told, is_viewer) = (&json.position, |seat: Seat| json.viewer == seat.into());
        let game = told.check_partly_known(&json.rules, &json.hand_sizes, is_viewer);
        let game = game.map_err(|error| error.to_string())?;
        let view = super::View::new(&game, json.viewer);

        // The view that this game gives must know no more and no less than the JSON told.
        let View {
            position: made,
            hand_sizes,
            ..
        } = view.clone().into();
        let [made_for, told_for] = [&made, told].map(|it| it.hands.iter().map(|(seat, _)| seat));
        if !made_for.eq(told_for) || hand_sizes != json.hand_sizes {
            return Err(
                "a view has its viewer's hand and no other, and the true size of every hand".into(),
            );
        }
        if (&made.missions, &made.capitals) != (&told.missions, &told.capitals) {
            return Err("a view has just the missions and capitals that its viewer knows".into());
        }
        check_heading(&view, json.status, json.turn)?;
        Ok(view.into_owned())
    }
}
