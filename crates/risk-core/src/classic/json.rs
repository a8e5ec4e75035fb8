//! The plain fields that a view has in JSON, which are checked as they are read.

use serde::{Deserialize, Serialize};
use tabletop_kit::{Seat, Seed, Status, Viewer};

use super::{Phase, Position, Rules};
use crate::ByIndex;
use crate::view::check_heading;

/// The position has no hand but the viewer's own and its partners'. Under fog it has `null` for each
/// unseen territory, and for the reserves of other teams.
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
        Self {
            viewer: view.viewer(),
            status: view.status(),
            turn: view.turn(),
            position: view.position(),
            hand_sizes: view.hand_sizes(),
            rules: view.rules().clone(),
        }
    }
}

impl TryFrom<View> for super::View<'_> {
    type Error = String;

    fn try_from(json: View) -> Result<Self, String> {
        let (told, is_viewer) = (&json.position, |seat: Seat| json.viewer == seat.into());
        let is_fogged = json.rules.settings().fog && told.phase != Phase::Over;
        let game = if is_fogged {
            // Any guess will do, since the view of it has nothing that was guessed.
            told.guess_unseen(
                &json.rules,
                json.viewer,
                &json.hand_sizes,
                &mut Seed::from(0).chance(),
            )
        } else {
            told.check_partly_known(&json.rules, &json.hand_sizes, is_viewer)
        };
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
                "a view has its viewer's hand and no other but a partner's, and the true size of every hand".into(),
            );
        }
        if (&made.missions, &made.capitals) != (&told.missions, &told.capitals) {
            return Err("a view has just the missions and capitals that its viewer knows".into());
        }
        if is_fogged && made != *told {
            return Err("a view under fog has just what its viewer sees".into());
        }
        check_heading(&view, json.status, json.turn)?;
        Ok(view.into_owned())
    }
}
