//! The size of a board.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::{Berth, Cell, CellSet, Direction};

/// The width and height of a board, each from 1 to 16. It prints and parses as `10x10`, and
/// JSON may give it so too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Size {
    width: u8,
    height: u8,
}

/// The most cells along one side of a board.
pub(crate) const MAX_SIDE: usize = Size::MAX.width as usize;

impl Size {
    /// The usual board, 10 × 10.
    pub const STANDARD: Self = Self {
        width: 10,
        height: 10,
    };

    /// The largest board, 16 × 16.
    pub const MAX: Self = Self {
        width: 16,
        height: 16,
    };

    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// [`SizeError::OutOfRange`] if a side is not from 1 to 16.
    pub fn new(width: u8, height: u8) -> Result<Self, SizeError> {
        if (1..=Self::MAX.width).contains(&width) && (1..=Self::MAX.height).contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(SizeError::OutOfRange)
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub(crate) fn area(self) -> u16 {
        u16::from(self.width) * u16::from(self.height)
    }

    /// Whether the cell is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x() < self.width && cell.y() < self.height
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(self) -> CellSet {
        CellSet::rectangle(0..self.width, 0..self.height)
    }

    /// The berth of `length` cells that starts at `cell`, if all of it is on the board.
    #[inline]
    pub fn berth(self, cell: Cell, direction: Direction, length: u8) -> Option<Berth> {
        Berth::within(self, cell, direction, length)
    }

    /// Every berth for a ship of `length` cells, once each: those across in reading order, then
    /// those down in reading order.
    pub fn berths(self, length: u8) -> impl Iterator<Item = Berth> + Clone {
        [Direction::Across, Direction::Down]
            .into_iter()
            .flat_map(move |direction| {
                (self.cells().into_iter())
                    .filter_map(move |cell| self.berth(cell, direction, length))
                    // A one-cell ship always lies across, so it is not met again.
                    .filter(move |berth| berth.direction() == direction)
            })
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text| crate::digits::read(text).ok_or(SizeError::Unreadable);
        let (width, height) = text
            .split_once(['x', 'X', '×'])
            .ok_or(SizeError::Unreadable)?;
        Self::new(side(width)?, side(height)?)
    }
}

/// Why there is no such [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0, or above 16.
    #[error("each side of the board must be from 1 to {MAX_SIDE} cells")]
    OutOfRange,
    /// The text is not a width and a height.
    #[error("a size is a width and a height, such as 10x10")]
    Unreadable,
}
