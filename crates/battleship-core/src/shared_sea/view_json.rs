//! A view as JSON, and the check on one that is read back.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tabletop_kit::{Game, Seed, Status, Viewer};

use super::public::{Marks, PublicState};
use super::{PositionError, Rules, SharedSea, View};
use crate::by_seat::BySeat;
use crate::progress::{Moment, Progress};
use crate::{CellSet, Phase};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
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

impl Fields {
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

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Fields::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View<'_> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Fields::deserialize(deserializer)?;
        let view = fields
            .some_game()
            .map_err(de::Error::custom)?
            .view(fields.viewer)
            .into_owned();
        if Fields::of(&view) != fields {
            return Err(de::Error::custom(
                "no game gives its viewer these ships, counts and status",
            ));
        }
        Ok(view)
    }
}
