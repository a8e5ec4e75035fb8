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
mod error;
mod round;
mod solver;

pub use battle::BattleOdds;
pub(crate) use battle::{BestSquads, battle_size};
pub use error::OddsError;
pub use round::{RoundOdds, RoundOutcome};
