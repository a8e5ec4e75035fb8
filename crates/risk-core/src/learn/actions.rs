//! How actions are numbered: so many for each territory, then for each border, then the others.
//! An action that sends or places units offers a few counts, out of the many that the rules allow.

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

/// One, a quarter, a half and all, in this order.
pub(super) const SHARES: usize = 4;

/// The count of one of the [`SHARES`] of `most`, rounded up. Of shares that come to the same, only
/// the largest has one, so that no two actions are the same move.
#[inline]
pub(super) fn share_count(share: usize, most: u32) -> Option<u32> {
    let counts = [most.min(1), most.div_ceil(4), most.div_ceil(2), most];
    let count = *counts.get(share)?;
    (count > 0 && counts.get(share + 1) != Some(&count)).then_some(count)
}

/// Each share of `most` that has a count, with that count.
fn offered(most: u32) -> impl DoubleEndedIterator<Item = (usize, u32)> {
    (0..SHARES).filter_map(move |share| Some((share, share_count(share, most)?)))
}

/// The share of `most` that comes nearest to `count`.
pub(super) fn nearest_share(count: u32, most: u32) -> Option<usize> {
    let nearest = offered(most).min_by_key(|(_, offer)| offer.abs_diff(count));
    nearest.map(|(share, _)| share)
}

/// Shares that add up to `count`, where each is of what those before it have left of `most`.
pub(super) fn shares_adding_up_to(mut count: u32, mut most: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let (share, taken) = offered(most).rfind(|&(_, offer)| offer <= count)?;
        (count, most) = (count - taken, most - taken);
        Some(share)
    })
}
