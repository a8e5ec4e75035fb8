//! How a view becomes the plain fields that it has in JSON, and how those are checked as they are read.

use tabletop_kit::{Seat, Seed};

use super::view::ViewJson;
use super::{Phase, View};
use crate::view::check_heading;

impl From<View<'_>> for ViewJson {
    fn from(view: View<'_>) -> Self {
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

impl TryFrom<ViewJson> for View<'_> {
    type Error = String;

    fn try_from(json: ViewJson) -> Result<Self, String> {
        let (told, is_viewer) = (&json.position, |seat: Seat| json.viewer == seat.into());
        let is_fogged = json.rules.settings().fog && told.phase != Phase::Over;
        let game = if is_fogged {
            // Any guess will do, since the view of it has nothing that was guessed.
            let chance = &mut Seed::from(0).chance();
            told.guess_unseen(&json.rules, json.viewer, &json.hand_sizes, chance)
        } else {
            told.check_partly_known(&json.rules, &json.hand_sizes, is_viewer)
        };
        let game = game.map_err(|error| error.to_string())?;
        let view = View::new(&game, json.viewer);

        // The view that this game gives must know no more and no less than the JSON told.
        let ViewJson {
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
