//! The limits of the settings, and the error for going past them.

use crate::{Cell, NameError};

pub(crate) const MAX_SIDES: u8 = 100;
pub(crate) const MAX_DENOMINATOR: u32 = 1_000_000;
pub(crate) const MAX_ANIMALS: usize = 100;
/// The most points that a sighting or the finish can win or lose.
pub(crate) const MAX_POINTS: i32 = 1000;
/// The longest move of a feature, on or back.
pub(crate) const MAX_STEPS: i16 = 1000;

pub(crate) fn check_points(points: i32) -> Result<(), ConfigError> {
    if (-MAX_POINTS..=MAX_POINTS).contains(&points) {
        Ok(())
    } else {
        Err(ConfigError::Points { points })
    }
}

/// Why a setting, or the settings together, are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ConfigError {
    /// A name is not allowed.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The die has no sides, or too many.
    #[error("a die has 1 to {} sides, not {sides}", MAX_SIDES)]
    Sides {
        /// The sides asked for.
        sides: u8,
    },
    /// The chance of a sighting is not a fraction from 0 to 1, or is too fine a one.
    #[error(
        "the chance of a sighting is a fraction from 0 to 1 with a denominator of at most {}, not {numerator}/{denominator}",
        MAX_DENOMINATOR
    )]
    SightingChance {
        /// The top of the fraction.
        numerator: u32,
        /// The bottom of the fraction.
        denominator: u32,
    },
    /// An animal or the finish is worth too much.
    #[error("points are from -{most} to {most}, not {points}", most = MAX_POINTS)]
    Points {
        /// The points asked for.
        points: i32,
    },
    /// A feature's move is too long.
    #[error("a feature moves at most {} cells on or back, not {steps}", MAX_STEPS)]
    Steps {
        /// The move asked for.
        steps: i16,
    },
    /// The list of features does not have each kind in its place.
    #[error("the features are creek, bridge, fallen_tree and landslide, in that order")]
    FeatureOrder,
    /// There are no animals, or too many.
    #[error("a game has 1 to {} animals, not {animals}", MAX_ANIMALS)]
    AnimalCount {
        /// How many were given.
        animals: usize,
    },
    /// A player can be trapped on the custom trail.
    #[error("the trail cannot always be finished: from cell {cell} there is no way on")]
    DeadEnd {
        /// The furthest cell that traps.
        cell: Cell,
    },
    /// The landscape found no trail of some length in 1,000 trial draws.
    #[error("no trail of {length} cells can be laid out: use shorter moves or a larger die")]
    NoLayout {
        /// The shortest such length.
        length: usize,
    },
}
