//! A view as JSON, and the check on one that is read back.

use serde::{Deserialize, Serialize};
use tabletop_kit::config::FromPosition;
use tabletop_kit::{Game, Seed, Status, Viewer};

use super::public::{Marks, PublicState};
use super::{Position, Rules, SharedSea};
use crate::by_seat::BySeat;
use crate::json::Invalid;
use crate::position::GivenTurn;
use crate::progress::Progress;
use crate::{CellSet, Phase, PositionError};

/// The game as a viewer sees it. Pairs are in seat order.
#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(super) struct View {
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

impl From<super::View<'_>> for View {
    fn from(view: super::View<'_>) -> Self {
        let marks = &view.public.marks;
        Self {
            rules: view.rules().clone(),
            viewer: view.viewer(),
            status: view.status(),
            phase: view.phase(),
            turn: view.turn(),
            ships_afloat: marks.afloat,
            ships: view.ships,
            wrecks: marks.wrecks,
            misses: marks.misses,
        }
    }
}

impl TryFrom<View> for super::View<'_> {
    type Error = Invalid;

    fn try_from(json: View) -> Result<Self, Invalid> {
        let game = json.some_game()?;
        let view = game.view(json.viewer);
        if View::from(view.clone()) != json {
            return Err("no game gives its viewer these ships, counts and status".into());
        }
        Ok(view.into_owned())
    }
}

impl View {
    /// Some valid game with these marks, in which the hidden ships lie on any free cells.
    fn some_game(&self) -> Result<SharedSea, PositionError> {
        let marks = Marks {
            afloat: self.ships_afloat,
            wrecks: self.wrecks,
            misses: self.misses,
        };
        let given = GivenTurn::of(self.status, self.turn, marks.sunk_fleets());
        let public = PublicState {
            rules: self.rules.clone(),
            progress: Progress::START,
            marks,
        };
        let mut chance = Seed::from(0).chance();
        let unchecked = SharedSea::with_hidden_ships_drawn(public, &self.ships, &mut chance);
        let position = Position {
            to_play: given.to_play,
            turn: given.turn,
            resigned: given.resigned,
            ..unchecked.position()
        };
        SharedSea::from_position(&self.rules, &position)
    }
}
