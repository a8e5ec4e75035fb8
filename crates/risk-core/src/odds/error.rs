//! The battles for which there are no odds.

use tabletop_kit::{Message, ToMessage, msg};

use crate::Army;

/// What [`BattleOdds::MAX_SIZE`](super::BattleOdds::MAX_SIZE) tells users.
pub(super) const MAX_SIZE: u64 = 5_000_000;

/// Why no odds are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
#[error("{}", self.to_message())]
pub enum OddsError {
    /// The attacking side is empty.
    NoAttackers,
    /// The defending side is empty.
    NoDefenders,
    /// More units attack in one round than the rules allow.
    SquadTooLarge {
        /// The units in the squad.
        units: u32,
    },
    /// The battle is larger than [`BattleOdds::MAX_SIZE`](super::BattleOdds::MAX_SIZE).
    TooLarge,
}

impl ToMessage for OddsError {
    fn to_message(&self) -> Message {
        match *self {
            Self::NoAttackers => msg!("the attack needs at least one unit"),
            Self::NoDefenders => msg!("the defence needs at least one unit"),
            Self::SquadTooLarge { units } => msg!("a squad has 1 to 3 units, not {units}", units),
            Self::TooLarge => msg!(
                "the battle is too large to work out: (attacking soldiers + 1) x (cavalry + 1) x \
                 (cannons + 1) x (defenders + 1) is limited to {most}",
                most = MAX_SIZE
            ),
        }
    }
}

pub(super) fn check_sides(attack: Army, defence: Army) -> Result<(), OddsError> {
    if attack.is_empty() {
        return Err(OddsError::NoAttackers);
    }
    if defence.is_empty() {
        return Err(OddsError::NoDefenders);
    }
    Ok(())
}
