//! How actions are numbered: so many for each territory, then for each border, then the others.

use crate::{Map, RiskView, Territory};

/// An action by where it is. The last number says which of that place's actions it is.
#[derive(Clone, Copy)]
pub(super) enum Action {
    On(Territory, usize),
    Across(Territory, Territory, usize),
    Other(usize),
}

pub(super) struct Space<'a> {
    pub(super) map: &'a Map,
    pub(super) on_each_territory: usize,
    pub(super) across_each_border: usize,
    pub(super) others: usize,
}

impl Space<'_> {
    #[inline]
    fn first_across(&self) -> usize {
        self.map.territory_count() * self.on_each_territory
    }

    #[inline]
    pub(super) fn first_other(&self) -> usize {
        self.first_across() + self.map.crossing_count() * self.across_each_border
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.first_other() + self.others
    }

    #[inline]
    pub(super) fn action(&self, number: usize) -> Option<Action> {
        if let Some(other) = number.checked_sub(self.first_other()) {
            return (other < self.others).then_some(Action::Other(other));
        }
        let Some(across) = number.checked_sub(self.first_across()) else {
            let territory = Territory::at(number / self.on_each_territory);
            return Some(Action::On(territory, number % self.on_each_territory));
        };
        let (from, to) = self.map.crossing(across / self.across_each_border);
        Some(Action::Across(from, to, across % self.across_each_border))
    }

    /// The number of an action, unless the map lacks its place.
    pub(super) fn number(&self, action: Action) -> Option<usize> {
        match action {
            Action::On(territory, which) => (self.map.contains(territory))
                .then(|| territory.index() * self.on_each_territory + which),
            Action::Across(from, to, which) => {
                let exit = self.map.neighbours(from).binary_search(&to).ok()?;
                Some(self.first_out_of(from) + exit * self.across_each_border + which)
            }
            Action::Other(which) => Some(self.first_other() + which),
        }
    }

    #[inline]
    fn first_out_of(&self, from: Territory) -> usize {
        self.first_across() + self.map.first_crossing(from) * self.across_each_border
    }

    /// Writes the mask for these territories.
    #[inline]
    pub(super) fn mask_territories(
        &self,
        mask: &mut [bool],
        territories: impl Iterator<Item = Territory>,
        is_allowed: impl Fn(Territory, usize) -> bool,
    ) {
        for territory in territories {
            let part = &mut mask[territory.index() * self.on_each_territory..];
            for (which, allowed) in part[..self.on_each_territory].iter_mut().enumerate() {
                *allowed = is_allowed(territory, which);
            }
        }
    }

    /// Writes the mask for the borders out of each stack that the seat to act can take units from.
    #[inline]
    pub(super) fn mask_borders(
        &self,
        mask: &mut [bool],
        view: &impl RiskView,
        mut write: impl FnMut(Territory, Territory, &mut [bool]),
    ) {
        let own = view.seat_to_act().into_iter();
        let own = own.flat_map(|seat| view.board().territories(seat));
        for from in own.filter(|&from| view.army(from).total() > 1) {
            let parts = mask[self.first_out_of(from)..].chunks_mut(self.across_each_border);
            for (&to, part) in self.map.neighbours(from).iter().zip(parts) {
                write(from, to, part);
            }
        }
    }
}
