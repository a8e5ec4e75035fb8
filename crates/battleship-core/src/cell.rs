//! A square of a board.

use std::cmp::Ordering;
use std::fmt::{self, Write};
use std::str::FromStr;

use thiserror::Error;

use crate::digits;

/// The most cells along one side of a board.
pub(crate) const MAX_SIDE: usize = 16;

/// A square of a board: a column `x` and a row `y`, both counted from 0 at the top left.
///
/// Any pair makes a cell. Whether it is on the board is for the rules to say, so a wild shot gets
/// the same kind of refusal as any other illegal command.
///
/// A cell prints and parses as a column letter and a row number. The boxed game has them the other
/// way round: its letters are rows. Wide letters and digits, as in `Ｂ７`, parse too.
///
/// ```
/// use battleship_core::Cell;
///
/// let cell: Cell = "B7".parse()?;
/// assert_eq!(cell, Cell::new(1, 6));
/// # Ok::<(), battleship_core::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "json::Cell", into = "json::Cell"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Cell(
    /// On any board, `16 y + x`, which a shot uses as an index. The high byte has the rest of each.
    pub(crate) u16,
);

const LETTERS: u8 = 26;

impl Cell {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: u8, y: u8) -> Self {
        Self(u16::from_le_bytes([y << 4 | x & 0x0F, y & 0xF0 | x >> 4]))
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn x(self) -> u8 {
        let [low, high] = self.0.to_le_bytes();
        high << 4 | low & 0x0F
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn y(self) -> u8 {
        let [low, high] = self.0.to_le_bytes();
        high & 0xF0 | low >> 4
    }

    /// The column and the row as indexes, if the cell is on the largest board.
    #[inline]
    pub(crate) fn on_a_board(self) -> Option<(usize, usize)> {
        let square = usize::from(u8::try_from(self.0).ok()?);
        Some((square % MAX_SIDE, square / MAX_SIDE))
    }

    /// The cell as the shared sea names it: `3, 4`.
    pub fn pair(self) -> String {
        format!("{}, {}", self.x(), self.y())
    }
}

/// Cells sort in reading order.
impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y(), self.x()).cmp(&(other.y(), other.x()))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Columns past `Z` are on no board, but still have a name: `AA`, `AB` and so on.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = String::new();
        if let Some(lap) = (self.x() / LETTERS).checked_sub(1) {
            name.push(char::from(b'A' + lap));
        }
        name.push(char::from(b'A' + self.x() % LETTERS));
        write!(name, "{}", u16::from(self.y()) + 1)?;
        f.pad(&name)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})", self.pair())
    }
}

impl tabletop_kit::ToMessage for Cell {
    fn to_message(&self) -> tabletop_kit::Message {
        self.to_string().into()
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        // A record has a cell on every line, and should not pay for a copy of each.
        let narrowed = (!text.is_ascii()).then(|| digits::narrow(text));
        let text = narrowed.as_deref().unwrap_or(text);
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (column, row) = text.split_at(letters);
        let x = from_one(column, LETTERS.into(), |letter| {
            Some(letter.to_digit(36)? - 9)
        });
        let y = from_one(row, 10, |digit| digit.to_digit(10));
        Ok(Self::new(x?, y?))
    }
}

/// Reads a number that counts from 1, as one that counts from 0.
fn from_one(text: &str, base: u32, value: fn(char) -> Option<u32>) -> Result<u8, ParseCellError> {
    text.chars()
        .try_fold(0, |sum: u32, digit| {
            sum.checked_mul(base)?.checked_add(value(digit)?)
        })
        .and_then(|number| u8::try_from(number.checked_sub(1)?).ok())
        .ok_or(ParseCellError)
}

/// The text is not the name of a [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("a cell is a column letter and a row number, such as B7")]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ParseCellError;

/// The plain fields that a cell has in JSON.
#[cfg(feature = "serde")]
mod json {
    use serde::{Deserialize, Serialize};

    /// A column and a row, both counted from 0 at the top left.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(deny_unknown_fields)]
    pub(super) struct Cell {
        x: u8,
        y: u8,
    }

    impl From<super::Cell> for Cell {
        fn from(cell: super::Cell) -> Self {
            let (x, y) = (cell.x(), cell.y());
            Self { x, y }
        }
    }

    impl From<Cell> for super::Cell {
        fn from(json: Cell) -> Self {
            Self::new(json.x, json.y)
        }
    }
}
