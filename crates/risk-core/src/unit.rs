//! The kinds of unit.

use std::fmt;

/// A kind of unit. What each costs and can do is in the [`UnitTable`](crate::UnitTable).
///
/// The classic rules have one kind, the army, which fights as a soldier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Unit {
    /// The cheapest unit, and the only one used in setting up.
    Soldier,
    /// By default a little stronger than a soldier, and the fastest.
    Cavalry,
    /// By default the strongest and the slowest.
    Cannon,
}

impl Unit {
    /// Every kind, in the order in which units are listed, placed, moved and rolled.
    pub const ALL: [Self; 3] = [Self::Soldier, Self::Cavalry, Self::Cannon];

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// What `count` units of this kind are called.
    pub(crate) const fn noun(self, count: u32) -> &'static str {
        match (self, count) {
            (Self::Soldier, 1) => "soldier",
            (Self::Soldier, _) => "soldiers",
            (Self::Cavalry, _) => "cavalry",
            (Self::Cannon, 1) => "cannon",
            (Self::Cannon, _) => "cannons",
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.noun(1))
    }
}
