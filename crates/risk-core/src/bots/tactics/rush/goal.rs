//! How `rush` heeds a goal other than the world.

use super::{Rush, defence, is_even_or_better, long_game};
use crate::bots::tactics::{Aim, Situation};
use crate::{RiskView, Territory};

impl Rush {
    /// Fills a garrison once the seat has the land for its aim, or else reinforces the largest stack
    /// that faces a target of the aim's. `None` leaves it to the plain script.
    pub(crate) fn reinforce_for(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        aim: &Aim,
    ) -> Option<(Territory, u32)> {
        let (reserve, board) = (situation.reserve(), situation.board);
        let lack = |own| aim.garrison.saturating_sub(situation.units(own));
        let thin = situation.own().filter(|&own| lack(own) > 0);
        if board.territory_count(situation.seat) >= aim.territories.max(1)
            && aim.regions == 0
            && let Some(own) = thin.min_by_key(|&own| lack(own))
        {
            return Some((own, lack(own).min(reserve)));
        }
        let targets = aim.targets(situation);
        let faces_one = |&own: &Territory| situation.targets(own).any(|to| targets.contains(to));
        let fronts = situation.own().filter(faces_one);
        let front = fronts.max_by_key(|&own| situation.units(own));
        let front = front.filter(|_| board.turn() < long_game::FIRST_TURN)?;
        self.muster(situation);
        self.stacks.push(self.front);
        self.use_stack(front);
        Some((front, reserve))
    }

    /// Turns the stack in use on the weakest of the aim's targets that it has even odds against.
    pub(crate) fn prefer_targets(&mut self, situation: &Situation<'_, impl RiskView>, aim: &Aim) {
        let (targets, attack) = (
            aim.targets(situation),
            situation.spare(self.front, 1).total(),
        );
        let wanted = situation
            .targets(self.front)
            .filter(|&to| targets.contains(to));
        if let Some(to) = wanted.min_by_key(|&to| defence(situation, to))
            && is_even_or_better(attack.into(), defence(situation, to))
        {
            self.target = to;
        }
    }
}
