//! Where a ship lies.

use std::fmt;
use std::ops::Range;

use crate::{Cell, CellSet, Size};

/// The way that a ship runs from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Direction {
    /// To the right, along a row.
    Across,
    /// Downwards, along a column.
    Down,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Across => "across",
            Self::Down => "down",
        })
    }
}

/// Whether the ships of a fleet may lie next to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Contact {
    /// Ships may touch.
    #[default]
    Allowed,
    /// Ships may not touch, not even at a corner.
    Forbidden,
}

/// A straight run of cells on a board, in which a ship can lie.
///
/// [`Size::berth`] and [`Size::berths`] make them. A berth of one cell always lies across, so
/// berths with the same cells are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Berth {
    cell: Cell,
    direction: Direction,
    length: u8,
}

impl Berth {
    /// What stands in the unused places of a fixed array.
    pub(crate) const FILLER: Self = Self {
        cell: Cell::new(0, 0),
        direction: Direction::Across,
        length: 1,
    };

    #[inline]
    pub(crate) fn within(size: Size, cell: Cell, direction: Direction, length: u8) -> Option<Self> {
        if !size.contains(cell) {
            return None;
        }
        let room = match direction {
            Direction::Across => size.width() - cell.x(),
            Direction::Down => size.height() - cell.y(),
        };
        let direction = if length == 1 {
            Direction::Across
        } else {
            direction
        };
        (1..=room).contains(&length).then_some(Self {
            cell,
            direction,
            length,
        })
    }

    /// The first cell: the leftmost or the topmost.
    #[inline]
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The way that the berth runs from its first cell.
    #[inline]
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The number of cells.
    #[inline]
    pub const fn length(self) -> u8 {
        self.length
    }

    /// The cells that a ship in this berth covers.
    #[inline]
    pub fn cells(self) -> CellSet {
        let (columns, rows) = self.extent();
        CellSet::rectangle(columns, rows)
    }

    /// The cells that a ship in this berth denies to other ships: its own, and without contact
    /// those all round it, which may reach past the edge of a board smaller than the largest.
    #[inline]
    pub fn reach(self, contact: Contact) -> CellSet {
        let (columns, rows) = self.extent_of_reach(contact);
        CellSet::rectangle(columns, rows)
    }

    /// The columns and the rows of [`Self::cells`].
    #[inline]
    pub(crate) fn extent(self) -> (Range<u8>, Range<u8>) {
        let (x, y) = (self.cell.x(), self.cell.y());
        match self.direction {
            Direction::Across => (x..x + self.length, y..y + 1),
            Direction::Down => (x..x + 1, y..y + self.length),
        }
    }

    /// The columns and the rows of [`Self::reach`].
    #[inline]
    pub(crate) fn extent_of_reach(self, contact: Contact) -> (Range<u8>, Range<u8>) {
        let gap = u8::from(contact == Contact::Forbidden);
        let widen = |run: Range<u8>, end| run.start.saturating_sub(gap)..(run.end + gap).min(end);
        let (columns, rows) = self.extent();
        (
            widen(columns, Size::MAX.width()),
            widen(rows, Size::MAX.height()),
        )
    }
}

/// The first cell and the direction, as in `B7 across`.
impl fmt::Display for Berth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cell, self.direction)
    }
}

/// A straight run of cells, from its leftmost or topmost.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Berth", deny_unknown_fields)]
struct BerthJson {
    cell: Cell,
    direction: Direction,
    length: u8,
}

#[cfg(feature = "serde")]
crate::json::through!(
    Berth,
    BerthJson,
    |berth| BerthJson {
        cell: berth.cell,
        direction: berth.direction,
        length: berth.length,
    },
    |json| Self::within(Size::MAX, json.cell, json.direction, json.length)
        .ok_or("the berth is on no board")
);
