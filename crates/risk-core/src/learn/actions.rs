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
                let crossing = self.map.first_crossing(from) + exit;
                Some(self.first_across() + crossing * self.across_each_border + which)
            }
            Action::Other(which) => Some(self.first_other() + which),
        }
    }

    /// Writes the mask for some territories that all allow the same actions.
    #[inline]
    pub(super) fn mask_territories<const N: usize>(
        mask: &mut [bool],
        mut territories: impl Iterator<Item = Territory>,
        is_allowed: impl Fn(Territory, usize) -> bool,
    ) {
        let Some(first) = territories.next() else {
            return;
        };
        let allowed: [bool; N] = std::array::from_fn(|which| is_allowed(first, which));
        let parts = mask.as_chunks_mut().0;
        parts[first.index()] = allowed;
        territories.for_each(|territory| parts[territory.index()] = allowed);
    }

    /// Writes the mask for the borders out of each stack that the seat to act can take units from.
    /// `allowed` gives a stack's actions across a border with no enemy beyond it, and with one.
    #[inline]
    pub(super) fn mask_borders<const N: usize>(
        &self,
        mask: &mut [bool],
        view: &impl RiskView,
        allowed: impl Fn(Territory) -> [[bool; N]; 2],
    ) {
        let Some(seat) = view.seat_to_act() else {
            return;
        };
        let (board, parts) = (view.board(), mask[self.first_across()..].as_chunks_mut().0);
        let (stacks, enemies) = (board.territories(seat), board.enemies(seat));
        for from in stacks.filter(|&from| view.army(from).total() > 1) {
            let (allowed, parts) = (allowed(from), &mut parts[self.map.first_crossing(from)..]);
            for (&to, part) in self.map.neighbours(from).iter().zip(parts) {
                *part = allowed[usize::from(enemies.has_owner(board.owner(to)))];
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
    ((count > 0) & (counts.get(share + 1) != Some(&count))).then_some(count)
}

/// Which shares of `most` have a count.
#[inline]
pub(super) fn offers(most: u32) -> [bool; SHARES] {
    std::array::from_fn(|share| share_count(share, most).is_some())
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
