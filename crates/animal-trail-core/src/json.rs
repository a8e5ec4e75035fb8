//! The plain fields that JSON has for each type that must be checked as it is read.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tabletop_kit::config::FromPosition;

use crate::{
    AnimalTrail, Cell, ConfigError, Feature, Position, PositionError, Rules, Status, Trail, Viewer,
};

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(crate) struct Dice {
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = crate::Dice::MAX_SIDES)))]
    sides: u8,
}

impl TryFrom<Dice> for crate::Dice {
    type Error = ConfigError;

    fn try_from(json: Dice) -> Result<Self, ConfigError> {
        Self::new(json.sides)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(crate) struct Animal {
    name: String,
    points: i32,
}

impl TryFrom<Animal> for crate::Animal {
    type Error = ConfigError;

    fn try_from(json: Animal) -> Result<Self, ConfigError> {
        Self::new(&json.name, json.points)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(crate) struct NatureFeature {
    kind: Feature,
    steps: i16,
}

impl TryFrom<NatureFeature> for crate::NatureFeature {
    type Error = ConfigError;

    fn try_from(json: NatureFeature) -> Result<Self, ConfigError> {
        Self::new(json.kind, json.steps)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(crate) struct SightingChance {
    numerator: u32,
    denominator: u32,
}

impl TryFrom<SightingChance> for crate::SightingChance {
    type Error = ConfigError;

    fn try_from(json: SightingChance) -> Result<Self, ConfigError> {
        Self::new(json.numerator, json.denominator)
    }
}

/// The game as a viewer sees it. Pairs are in seat order.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(crate) struct View {
    viewer: Viewer,
    status: Status,
    turn: u32,
    rules: Rules,
    trail: Trail,
    cells: [Cell; 2],
    scores: [i32; 2],
}

impl From<crate::View<'_>> for View {
    fn from(view: crate::View<'_>) -> Self {
        let AnimalTrail { rules, position } = view.game.into_owned();
        Self {
            viewer: view.viewer,
            status: position.status,
            turn: position.turn,
            rules,
            trail: position.trail,
            cells: position.cells,
            scores: position.scores,
        }
    }
}

impl TryFrom<View> for crate::View<'_> {
    type Error = PositionError;

    fn try_from(json: View) -> Result<Self, PositionError> {
        let position = Position {
            trail: json.trail,
            cells: json.cells,
            scores: json.scores,
            turn: json.turn,
            status: json.status,
        };
        Ok(Self {
            viewer: json.viewer,
            game: Cow::Owned(AnimalTrail::from_position(&json.rules, &position)?),
        })
    }
}
