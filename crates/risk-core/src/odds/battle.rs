//! The odds of a whole battle.

use std::fmt;

use super::error::{MAX_SIZE, OddsError, check_sides};
use super::solver::{Plan, Solver};
use crate::{Army, Unit, UnitTable};

/// How a battle ends when it is fought until one side is gone.
///
/// In each round the attacker sends the squad that makes conquest likeliest. Between squads that
/// are equally good, it sends the one that gains most in that round.
///
/// Nothing is sampled or approximated: the only error is that of `f64`, and chances below 1e-250
/// count as 0.
///
/// ```
/// use risk_core::{Army, UnitTable, odds::BattleOdds};
///
/// let odds = BattleOdds::new(&UnitTable::default(), Army::cannons(1), Army::soldiers(1))?;
/// assert!((odds.conquest() - 5.0 / 6.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct BattleOdds {
    pub(crate) attack: Army,
    pub(crate) defence: Army,
    conquest: f64,
    best_squad: Army,
    attacking_survivors: Vec<(Army, f64)>,
    defending_survivors: Vec<(Army, f64)>,
}

impl BattleOdds {
    /// The largest battle that is worked out.
    ///
    /// A battle's size is (attacking soldiers + 1) × (attacking cavalry + 1) × (attacking
    /// cannons + 1) × (defending units + 1). This allows 2,235 soldiers a side, or 100 soldiers,
    /// 30 cavalry and 10 cannons a side.
    pub const MAX_SIZE: u64 = MAX_SIZE;

    /// The odds when `attack` fights `defence`. Leave out the unit that must stay behind.
    ///
    /// # Errors
    ///
    /// At once, if a side is empty or the battle is larger than [`MAX_SIZE`](Self::MAX_SIZE).
    pub fn new(table: &UnitTable, attack: Army, defence: Army) -> Result<Self, OddsError> {
        check_sides(attack, defence)?;
        if battle_size(attack, defence) > Self::MAX_SIZE {
            return Err(OddsError::TooLarge);
        }

        let solver = Solver::new(table, attack, defence);
        let plan = solver.plan();
        let [attacking_survivors, defending_survivors] = solver.survivors(&plan);
        Ok(Self {
            attack,
            defence,
            conquest: plan.conquest,
            best_squad: plan.first_squad,
            attacking_survivors,
            defending_survivors,
        })
    }

    /// The chance that the defence is wiped out.
    pub fn conquest(&self) -> f64 {
        self.conquest
    }

    /// The squad to send in the first round.
    pub fn best_squad(&self) -> Army {
        self.best_squad
    }

    /// Each army that the attacker can have left after a conquest, with its chance, the smallest
    /// first. The chances add up to that of [conquest](Self::conquest).
    pub fn attacking_survivors(&self) -> &[(Army, f64)] {
        &self.attacking_survivors
    }

    /// Each army that the defender can have left after holding out, with its chance, the smallest
    /// first. The chances add up to that of no conquest.
    pub fn defending_survivors(&self) -> &[(Army, f64)] {
        &self.defending_survivors
    }

    /// How many units the attacker loses on average, win or lose.
    pub fn expected_attacker_losses(&self) -> f64 {
        mean_loss(
            self.attack,
            &self.attacking_survivors,
            &self.defending_survivors,
        )
    }

    /// How many units the defender loses on average, win or lose.
    pub fn expected_defender_losses(&self) -> f64 {
        mean_loss(
            self.defence,
            &self.defending_survivors,
            &self.attacking_survivors,
        )
    }
}

/// The size that [`BattleOdds::MAX_SIZE`] describes.
pub(crate) fn battle_size(attack: Army, defence: Army) -> u64 {
    let counts = Unit::ALL
        .map(|unit| attack.count(unit))
        .into_iter()
        .chain([defence.total()]);
    counts.fold(1, |size: u64, count| {
        size.saturating_mul(u64::from(count) + 1)
    })
}

/// `wins` are the side's own survivors. Wherever the other side has any, it has none.
fn mean_loss(side: Army, wins: &[(Army, f64)], defeats: &[(Army, f64)]) -> f64 {
    let defeats = defeats.iter().map(|&(_, chance)| (Army::EMPTY, chance));
    let ends = wins.iter().copied().chain(defeats);
    ends.map(|(left, chance)| chance * f64::from((side - left).total()))
        .sum()
}

/// The chance of `conquest`, the mean `attacker_losses` and `defender_losses`, and the `best_squad`.
#[cfg(feature = "serde")]
impl serde::Serialize for BattleOdds {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut json = serializer.serialize_struct("BattleOdds", 4)?;
        json.serialize_field("conquest", &self.conquest())?;
        json.serialize_field("attacker_losses", &self.expected_attacker_losses())?;
        json.serialize_field("defender_losses", &self.expected_defender_losses())?;
        json.serialize_field("best_squad", &self.best_squad())?;
        json.end()
    }
}

/// Gives [`BattleOdds::best_squad`] round after round, and works each battle out only once.
#[derive(Clone, Default)]
pub(crate) struct BestSquads(Option<Box<(Solver, Plan)>>);

impl BestSquads {
    /// `None` if the battle is too large to work out. Neither side is empty.
    pub(crate) fn get(&mut self, table: &UnitTable, attack: Army, defence: Army) -> Option<Army> {
        // Between like dice, more of them are always better.
        if let (Some(soldiers), Some(_)) = (attack.only_soldiers(), defence.only_soldiers()) {
            return Some(Army::soldiers(soldiers.min(3)));
        }
        if let Some((solver, plan)) = self.0.as_deref()
            && solver.table() == table
            && let Some(squad) = solver.squad(plan, attack, defence)
        {
            return Some(squad);
        }
        if battle_size(attack, defence) > BattleOdds::MAX_SIZE {
            return None;
        }
        let solver = Solver::new(table, attack, defence);
        let plan = solver.plan();
        Some(self.0.insert(Box::new((solver, plan))).1.first_squad)
    }
}

impl fmt::Debug for BestSquads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BestSquads").finish_non_exhaustive()
    }
}
