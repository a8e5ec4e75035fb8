//! Exact odds, of one round of dice and of a whole battle.
//!
//! They follow a [`UnitTable`](crate::UnitTable). The armies of the classic rules fight as the
//! default table's soldiers.
//!
//! ```
//! use risk_core::odds::BattleOdds;
//! use risk_core::{Army, UnitTable};
//!
//! let attack = Army::soldiers(3) + Army::cavalry(2) + Army::cannons(1);
//! let odds = BattleOdds::new(&UnitTable::default(), attack, Army::soldiers(10))?;
//! assert!(odds.conquest() > 0.5);
//! assert_eq!(odds.best_squad().to_string(), "2 cavalry, 1 cannon");
//! # Ok::<(), risk_core::odds::OddsError>(())
//! ```

mod battle;
mod best_squads;
mod round;
mod solver;

use crate::Army;
pub use battle::BattleOdds;
pub(crate) use battle::battle_size;
pub(crate) use best_squads::BestSquads;
pub use round::{RoundOdds, RoundOutcome};

/// Why no odds are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum OddsError {
    /// The attacking side is empty.
    #[error("the attack needs at least one unit")]
    NoAttackers,
    /// The defending side is empty.
    #[error("the defence needs at least one unit")]
    NoDefenders,
    /// More units attack in one round than the rules allow.
    #[error("a squad has 1 to 3 units, not {units}")]
    SquadTooLarge {
        /// The units in the squad.
        units: u32,
    },
    /// The battle is larger than [`BattleOdds::MAX_SIZE`].
    #[error(
        "the battle is too large to work out: (attacking soldiers + 1) x (cavalry + 1) x (cannons + 1) x (defenders + 1) is limited to {}",
        BattleOdds::MAX_SIZE
    )]
    TooLarge,
}

fn check_sides(attack: Army, defence: Army) -> Result<(), OddsError> {
    if attack.is_empty() {
        return Err(OddsError::NoAttackers);
    }
    if defence.is_empty() {
        return Err(OddsError::NoDefenders);
    }
    Ok(())
}
