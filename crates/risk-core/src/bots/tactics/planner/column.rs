//! A stack as a route sees it: how many of its units can go how far.

use crate::bots::tactics::{LEAVING_ORDER, Situation};
use crate::{Army, RiskView, Territory};

/// The borders for which movement points are followed. Who can cross so many can cross any number.
const RANGE: usize = 4;

/// Units that set out together.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) at: Territory,
    /// Those that can cross one border, two, and so on.
    able: [Army; RANGE],
}

impl Column {
    /// The units of a territory and those `bought` for it, but for `keep` that stay.
    pub(super) fn new<V: RiskView>(
        situation: &Situation<'_, V>,
        at: Territory,
        bought: Army,
        keep: u32,
    ) -> Self {
        let view = situation.view;
        let most = (situation.units(at) + bought.total()).saturating_sub(keep);
        let able = std::array::from_fn(|crossed| {
            let reaches = |unit| {
                !V::MOVES_BEFORE_ATTACKS || view.unit_table().movement(unit) as usize > crossed
            };
            let bought = Army::from_fn(|unit| if reaches(unit) { bought.count(unit) } else { 0 });
            (view.able_to_cross(at, crossed as u32 + 1) + bought).take(most, LEAVING_ORDER)
        });
        Self { at, able }
    }

    /// Armies that never tire.
    pub(super) fn of(at: Territory, armies: u32) -> Self {
        Self {
            at,
            able: [Army::soldiers(armies); RANGE],
        }
    }

    pub(super) fn army(&self) -> Army {
        self.able[0]
    }

    /// The units that can cross a border and still attack after it.
    pub(super) fn marchers(&self) -> Army {
        self.able[1]
    }

    /// `other` with this column's marchers added.
    pub(super) fn joining(&self, other: &Self) -> Self {
        let able = std::array::from_fn(|crossed| other.able[crossed] + self.after(crossed + 1));
        Self { at: other.at, able }
    }

    /// The units that can cross one more border after so many.
    pub(super) fn after(&self, crossed: usize) -> Army {
        self.able[crossed.min(RANGE - 1)]
    }
}
