//! A plan for the rest of a turn, and its odds.

use crate::{Army, Territory};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Place {
        at: Territory,
        units: Army,
    },
    /// All the units that can be spared join a neighbouring stack.
    March {
        from: Territory,
        to: Territory,
    },
    /// A battle to the end, after which this share of the survivors moves in.
    Attack {
        from: Territory,
        to: Territory,
        share: f32,
    },
}

/// The rest of a turn, and its mean worth over the ways in which it can go.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub(crate) steps: Vec<Step>,
    pub(crate) worth: f32,
}

impl Plan {
    pub(super) fn keep_better(&mut self, other: Self) {
        if other.worth > self.worth {
            *self = other;
        }
    }
}

/// The odds of a plan so far. It ends at the first battle that is lost.
#[derive(Clone, Copy)]
pub(super) struct PlanOdds {
    /// The chance that every battle is won, and the worth of the position then.
    pub(super) chance: f32,
    pub(super) success: f32,
    /// The worth of each defeat times its chance.
    pub(super) defeats: f32,
}

impl PlanOdds {
    pub(super) fn certain(success: f32) -> Self {
        Self {
            chance: 1.0,
            success,
            defeats: 0.0,
        }
    }

    pub(super) fn worth(self) -> f32 {
        self.defeats + self.chance * self.success
    }
}
