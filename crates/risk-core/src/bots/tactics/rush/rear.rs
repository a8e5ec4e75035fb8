//! How `rush` brings units from the rear to a front.

use super::{Field, Rush, Words, long_game};
use crate::map::territory_set::{bit_of, members};
use crate::{RiskView, Territory};

impl Rush {
    /// The largest stack in the rear takes a step towards a front. With none, the turn ends.
    pub(crate) fn fortify<V: RiskView, const SMALL: bool>(
        &mut self,
        field: Field<'_, V, SMALL>,
    ) -> V::Command {
        let (mut best, mut largest) = (V::END_TURN, 0);
        for block in field.blocks() {
            for from in members(block, field.held(block)) {
                if field.units(from) <= largest + 1 || field.is_front(from) {
                    continue;
                }
                let spare = field.spare(from);
                if spare.total() > largest
                    && let Some(to) = self.step_forward(field, from)
                {
                    (best, largest) = (V::move_units(from, to, spare), spare.total());
                }
            }
        }
        best
    }

    /// Where the stack in use goes from the rear, if it should go.
    pub(super) fn march<const SMALL: bool>(
        &mut self,
        field: Field<'_, impl RiskView, SMALL>,
    ) -> Option<Territory> {
        // Behind a one-way border, a stack that marched off would be followed for ever.
        if field.board().turn() >= long_game::FIRST_TURN && field.threat(self.front).is_some() {
            return None;
        }
        let to = self.step_forward(field, self.front)?;
        self.stacks[field.block_of(self.front)] &= !bit_of(self.front);
        self.front = to;
        Some(to)
    }

    /// The first step of a shortest way from the rear to a front.
    fn step_forward<const SMALL: bool>(
        &mut self,
        field: Field<'_, impl RiskView, SMALL>,
        from: Territory,
    ) -> Option<Territory> {
        let mut seen: Words = [0; _];
        let (mut here, mut first_step, mut next) = (from, None, 0);
        self.trail.clear();
        loop {
            for block in field.blocks() {
                let unseen = field.exits(here, block) & !seen[block];
                seen[block] |= unseen;
                if let Some(front) = members(block, unseen).find(|&it| field.is_front(it)) {
                    return first_step.or(Some(front));
                }
                for beyond in members(block, unseen) {
                    self.trail.push((beyond, first_step.unwrap_or(beyond)));
                }
            }
            let &(territory, step) = self.trail.get(next)?;
            (here, first_step, next) = (territory, Some(step), next + 1);
        }
    }
}
