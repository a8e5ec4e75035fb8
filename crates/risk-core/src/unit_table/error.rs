//! Why a unit table is refused.

use super::{Unit, UnitTable};

/// Why a unit table was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum UnitTableError {
    /// The soldier does not cost 1.
    #[error("a soldier must cost 1, not {cost}, so that any reinforcements can be spent")]
    SoldierCost {
        /// The cost given.
        cost: u32,
    },
    /// A cost is out of range.
    #[error("the {unit} must cost 1 to {max}, not {cost}", max = UnitTable::MAX_COST)]
    Cost {
        /// The kind concerned.
        unit: Unit,
        /// The cost given.
        cost: u32,
    },
    /// A unit has no rolls, or rolls out of range.
    #[error(
        "the {unit}'s rolls must run upwards within 1 to {max}, not from {lowest} to {highest}",
        max = UnitTable::MAX_POWER
    )]
    Power {
        /// The kind concerned.
        unit: Unit,
        /// The lowest roll given.
        lowest: u32,
        /// The highest roll given.
        highest: u32,
    },
    /// Movement points are out of range.
    #[error(
        "the {unit} must have 1 to {max} movement points, not {points}",
        max = UnitTable::MAX_MOVEMENT
    )]
    Movement {
        /// The kind concerned.
        unit: Unit,
        /// The points given.
        points: u32,
    },
    /// An order of priority names one kind twice, and so leaves another out.
    #[error("an order of priority must name each kind once, but the {unit} is missing")]
    NoPriority {
        /// The kind left out.
        unit: Unit,
    },
}
