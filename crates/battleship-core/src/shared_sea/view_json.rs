//! A view as JSON, and the check on one that is read back.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tabletop_kit::{Game, Seed, Status, Viewer};

use super::public::{Marks, PublicState};
use super::{PositionError, Rules, SharedSea, View};
use crate::by_seat::BySeat;
use crate::json::through;
use crate::progress::{Moment, Progress};
use crate::{CellSet, Phase};

/// The game as a viewer sees it. Pairs are in seat order.
#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "View", deny_unknown_fields)]
struct ViewJson {
    rules: Rules,
    viewer: Viewer,
    status: Status,
    phase: Phase,
    turn: u32,
    ships_afloat: BySeat<u8>,
    ships: BySeat<Option<CellSet>>,
    wrecks: BySeat<CellSet>,
    misses: BySeat<CellSet>,
}

through!(View<'_>, ViewJson, ViewJson::of, ViewJson::into_view);

impl ViewJson {
    fn of(view: &View<'_>) -> Self {
        let Marks {
            afloat,
            wrecks,
            misses,
        } = view.public.marks;
        Self {
            rules: view.rules().clone(),
            viewer: view.viewer(),
            status: view.status(),
            phase: view.phase(),
            turn: view.turn(),
            ships_afloat: afloat,
            ships: view.ships,
            wrecks,
            misses,
        }
    }

    fn into_view(self) -> Result<View<'static>, Box<dyn std::error::Error>> {
        let view = self.some_game()?.view(self.viewer).into_owned();
        if Self::of(&view) != self {
            return Err("no game gives its viewer these ships, counts and status".into());
        }
        Ok(view)
    }

    /// Some valid game with these marks, in which the hidden ships lie on any free cells.
    fn some_game(&self) -> Result<SharedSea, PositionError> {
        let marks = Marks {
            afloat: self.ships_afloat,
            wrecks: self.wrecks,
            misses: self.misses,
        };
        let Moment {
            to_play,
            turn,
            resigned,
        } = Moment::of(self.status, self.turn, marks.sunk_fleets());
        let public = PublicState {
            rules: self.rules.clone(),
            progress: Progress::START,
            marks,
        };
        let unchecked = View {
            public: Cow::Owned(public),
            viewer: self.viewer,
            ships: self.ships,
        };
        let mut position = SharedSea::behind(&unchecked, &mut Seed::from(0).chance()).position();
        (position.to_play, position.turn, position.resigned) = (to_play, turn, resigned);
        position.set_up(self.rules.clone())
    }
}
