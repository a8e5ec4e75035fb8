use std::fmt;

/// A place on a trail, numbered from 0 at the start. It prints as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Cell(u16);

impl Cell {
    /// Cell 0, where both players begin.
    pub const START: Self = Self(0);

    /// The cell with this number.
    #[inline]
    pub const fn new(number: u16) -> Self {
        Self(number)
    }

    /// How many steps it is from the start.
    #[inline]
    pub const fn number(self) -> u16 {
        self.0
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell this many steps on or back, stopping at the start or at `finish`.
    #[inline]
    pub(crate) fn moved(self, steps: i16, finish: Self) -> Self {
        let to = i32::from(self.0) + i32::from(steps);
        Self(to.max(0).min(finish.0.into()) as u16)
    }
}

impl tabletop_kit::ToMessage for Cell {
    fn to_message(&self) -> tabletop_kit::Message {
        self.0.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
