//! How `rush` heeds a goal other than the world.

use super::{Field, Rush, is_even_or_better, long_game};
use crate::bots::tactics::{Aim, Situation};
use crate::{RiskView, Territory};

impl Rush {
    /// Fills a garrison once the seat has the land for its aim, or else reinforces the largest stack
    /// that faces a target of the aim's, or else does as the plain script does.
    pub(crate) fn reinforce_for<V: RiskView>(
        &mut self,
        situation: &Situation<'_, V>,
        aim: &Aim,
    ) -> Option<(Territory, u32)> {
        let field = Field::<V, false>::new(situation.view, situation.seat);
        let lack = |own| aim.garrison.saturating_sub(field.units(own));
        let thin = field.own().filter(|&own| lack(own) > 0);
        if field.board().territory_count(field.seat) >= aim.territories.max(1)
            && aim.regions == 0
            && let Some(own) = thin.min_by_key(|&own| lack(own))
        {
            return Some((own, lack(own).min(field.reserve())));
        }
        if field.board().turn() >= long_game::FIRST_TURN {
            return self.reinforce(field);
        }
        self.muster_for(situation, aim);
        let wanted = self.wanted.as_ref()?;
        let faces_one = |&own: &Territory| {
            let mut blocks = field.blocks();
            blocks.any(|block| field.targets(own, block) & wanted.word(block) != 0)
        };
        let fronts = field.own().filter(faces_one);
        if let Some(front) = fronts.max_by_key(|&own| field.units(own)) {
            self.front = front;
        }
        Some((self.front, field.reserve()))
    }

    /// Finds the turn's stacks, and the territories that the aim needs.
    pub(crate) fn muster_for<V: RiskView>(&mut self, situation: &Situation<'_, V>, aim: &Aim) {
        self.muster(Field::<V, false>::new(situation.view, situation.seat));
        self.wanted = Some(aim.targets(situation));
    }

    /// The weakest of the wanted territories that the stack in use has even odds against.
    #[inline]
    pub(super) fn wanted_target<const SMALL: bool>(
        &self,
        field: Field<'_, impl RiskView, SMALL>,
        attack: u64,
    ) -> Option<(u64, Territory)> {
        let wanted = self.wanted.as_ref()?;
        let weakest = field.weakest_target(self.front, |block| wanted.word(block));
        weakest.filter(|&(defence, _)| is_even_or_better(attack, defence))
    }
}
