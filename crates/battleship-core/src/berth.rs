//! Where a ship lies.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use tabletop_kit::config::{Keywords, keywords};
use tabletop_kit::{Message, ToMessage, msg};

use crate::cell_set::bits;
use crate::{Cell, CellSet, Size};

keywords! {
    /// The way that a ship runs from its first cell.
    #[derive(PartialOrd, Ord)]
    pub enum Direction {
        /// To the right, along a row.
        Across = "across",
        /// Downwards, along a column.
        Down = "down",
    }
}

impl ToMessage for Direction {
    fn to_message(&self) -> Message {
        match self {
            Self::Across => msg!("across"),
            Self::Down => msg!("down"),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.keyword())
    }
}

keywords! {
    /// Whether the ships of a fleet may lie next to each other.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Contact {
        /// Ships may touch.
        #[default]
        Allowed = "allowed",
        /// Ships may not touch, not even at a corner.
        Forbidden = "forbidden",
    }
}

/// A straight run of cells on a board, in which a ship can lie.
///
/// [`Size::berth`] and [`Size::berths`] make them. A berth of one cell always lies across, so
/// berths with the same cells are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "json::Berth", into = "json::Berth")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

/// A berth is one number, since a key takes as long for a number as for each of its parts.
impl Hash for Berth {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [low, high] = self.cell.0.to_le_bytes();
        u32::from_le_bytes([low, high, self.direction as u8, self.length]).hash(state);
    }
}

/// The first cell and the direction, as in `B7 across`.
impl fmt::Display for Berth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cell, self.direction)
    }
}

impl ToMessage for Berth {
    fn to_message(&self) -> Message {
        msg!(
            "{cell} {direction}",
            cell = self.cell,
            direction = self.direction
        )
    }
}

impl Size {
    /// The berth of `length` cells that starts at `cell`, if all of it is on the board.
    #[inline]
    pub fn berth(self, cell: Cell, direction: Direction, length: u8) -> Option<Berth> {
        if !self.contains(cell) {
            return None;
        }
        let room = match direction {
            Direction::Across => self.width() - cell.x(),
            Direction::Down => self.height() - cell.y(),
        };
        let direction = if length == 1 {
            Direction::Across
        } else {
            direction
        };
        (1..=room).contains(&length).then_some(Berth {
            cell,
            direction,
            length,
        })
    }

    /// Every berth for a ship of `length` cells, once each: those across in reading order, then
    /// those down in reading order.
    pub fn berths(self, length: u8) -> impl Iterator<Item = Berth> + Clone {
        Berths::within(self.cells(), length).iter()
    }
}

/// The berths of one length that lie wholly within some cells, in the order of [`Size::berths`].
#[derive(Clone, Copy)]
pub(crate) struct Berths {
    length: u8,
    /// The first cells of those across, and of those down.
    starts: [CellSet; 2],
}

impl Berths {
    #[inline]
    pub(crate) fn within(waters: CellSet, length: u8) -> Self {
        let (mut across, mut down) = (waters, waters);
        for _ in 1..length {
            across &= across.moved_left();
            down &= down.moved_up();
        }
        let starts = match length {
            0 => [CellSet::EMPTY; 2],
            // A one-cell ship always lies across.
            1 => [across, CellSet::EMPTY],
            _ => [across, down],
        };
        Self { length, starts }
    }

    /// The first cells of those that run this way.
    #[inline]
    pub(crate) fn starts(&self, direction: Direction) -> CellSet {
        self.starts[direction as usize]
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.starts[0].len() + self.starts[1].len()
    }

    #[inline]
    pub(crate) fn nth(&self, place: usize) -> Option<Berth> {
        let (direction, place) = match place.checked_sub(self.starts[0].len()) {
            None => (Direction::Across, place),
            Some(place) => (Direction::Down, place),
        };
        Some(self.at(self.starts(direction).nth(place)?, direction))
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Berth> + Clone {
        let running = |way| (self.starts(way).iter()).map(move |cell| self.at(cell, way));
        running(Direction::Across).chain(running(Direction::Down))
    }

    #[inline]
    fn at(&self, cell: Cell, direction: Direction) -> Berth {
        Berth {
            cell,
            direction,
            length: self.length,
        }
    }
}

/// A rectangle of cells, as the columns and the rows that it spans, for a quick test of whether two
/// ships are in each other's way. The default has no cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Footprint {
    columns: u16,
    rows: u16,
}

impl Footprint {
    /// The same cells as [`Berth::cells`].
    #[inline]
    pub(crate) fn of(berth: Berth) -> Self {
        Self::spanning(berth.extent())
    }

    /// The same cells as [`Berth::reach`].
    #[inline]
    pub(crate) fn of_reach(berth: Berth, contact: Contact) -> Self {
        Self::spanning(berth.extent_of_reach(contact))
    }

    #[inline]
    fn spanning((columns, rows): (Range<u8>, Range<u8>)) -> Self {
        Self {
            columns: bits(columns),
            rows: bits(rows),
        }
    }

    /// Whether the rectangles have a cell in common.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        (self.columns & other.columns).min(self.rows & other.rows) != 0
    }
}

/// The plain fields that a berth has in JSON.
#[cfg(feature = "serde")]
mod json {
    use serde::{Deserialize, Serialize};

    #[cfg(feature = "schema")]
    use crate::cell::MAX_SIDE;
    use crate::{Cell, Direction, Size};

    /// A straight run of cells, from its leftmost or topmost.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(deny_unknown_fields)]
    pub(super) struct Berth {
        cell: Cell,
        direction: Direction,
        #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
        length: u8,
    }

    impl From<super::Berth> for Berth {
        fn from(berth: super::Berth) -> Self {
            Self {
                cell: berth.cell(),
                direction: berth.direction(),
                length: berth.length(),
            }
        }
    }

    impl TryFrom<Berth> for super::Berth {
        type Error = &'static str;

        fn try_from(json: Berth) -> Result<Self, Self::Error> {
            let berth = Size::MAX.berth(json.cell, json.direction, json.length);
            berth.ok_or("the berth is on no board")
        }
    }
}
