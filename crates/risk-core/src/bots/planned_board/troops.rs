//! Units as a plan counts them: in mean numbers, with the borders that they can still cross.

use std::array;

use crate::bots::situation::LEAVING_ORDER;
use crate::{Army, Unit};

/// The borders for which movement points are followed. Who can cross so many can cross any number.
pub(crate) const RANGE: usize = 4;

/// A mean number of each kind of unit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Force(pub(crate) [f32; 3]);

impl Force {
    pub(crate) fn of(army: Army) -> Self {
        Self(Unit::ALL.map(|unit| army.count(unit) as f32))
    }

    pub(crate) fn total(self) -> f32 {
        self.0[0] + self.0[1] + self.0[2]
    }

    pub(crate) fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        let (one, other) = (self.0, other.0);
        Self([
            join(one[0], other[0]),
            join(one[1], other[1]),
            join(one[2], other[2]),
        ])
    }

    pub(crate) fn less(self, other: Self) -> Self {
        self.zip(other, |have, gone| (have - gone).max(0.0))
    }

    /// Up to `count` units, in the order in which they leave a stack.
    pub(crate) fn take(self, count: f32) -> Self {
        let (mut taken, mut owed) = (Self::default(), count.max(0.0));
        for unit in LEAVING_ORDER {
            taken.0[unit.index()] = self.0[unit.index()].min(owed);
            owed -= taken.0[unit.index()];
        }
        taken
    }

    /// The nearest army of `count` units. Soldiers make up the difference.
    pub(crate) fn army(self, count: u32) -> Army {
        let nearest = |unit: Unit| (self.0[unit.index()] + 0.5) as u32;
        Army::new(count, nearest(Unit::Cavalry), nearest(Unit::Cannon)).take(count, LEAVING_ORDER)
    }
}

/// The units on a territory: all of them, those that can cross one border, two, and so on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Troops([Force; RANGE + 1]);

impl Troops {
    pub(crate) fn new(able_to_cross: impl Fn(u32) -> Army) -> Self {
        Self(array::from_fn(|it| Force::of(able_to_cross(it as u32))))
    }

    /// Units that will not move in this turn.
    pub(crate) fn still(force: Force) -> Self {
        let mut troops = Self::default();
        troops.0[0] = force;
        troops
    }

    pub(crate) fn all(&self) -> Force {
        self.0[0]
    }

    pub(crate) fn able_to_cross(&self, borders: usize) -> Force {
        self.0[borders.min(RANGE)]
    }

    /// The units that can leave while `keep` stay.
    pub(crate) fn spare(&self, keep: f32) -> Force {
        self.0[1].take(self.all().total() - keep)
    }

    pub(crate) fn add(&mut self, others: &Self) {
        for (own, more) in self.0.iter_mut().zip(others.0) {
            *own = own.zip(more, |own, more| own + more);
        }
    }

    pub(crate) fn remove(&mut self, force: Force) {
        for able in &mut self.0 {
            *able = able.less(force);
        }
    }

    /// Sends units across a border, and gives them as they arrive.
    pub(crate) fn send(&mut self, force: Force) -> Self {
        let arrivals = array::from_fn(|it| self.able_to_cross(it + 1).zip(force, f32::min));
        self.remove(force);
        Self(arrivals)
    }
}
