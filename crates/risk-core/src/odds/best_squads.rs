//! The squads that the odds of a battle count on.

use std::fmt;

use super::solver::{Plan, Solver};
use super::{BattleOdds, battle_size};
use crate::{Army, UnitTable};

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
