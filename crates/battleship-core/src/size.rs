//! The size of a board.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::cell::MAX_SIDE;
use crate::{Cell, CellSet, digits};

/// The width and height of a board, each from 1 to 16. It prints and parses as `10x10`, and
/// JSON may give it so too. Wide digits and letters, as in `８ｘ８`, parse too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "json::SizeAsGiven"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Size {
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
    width: u8,
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
    height: u8,
}

impl Size {
    /// The usual board, 10 × 10.
    pub const STANDARD: Self = Self {
        width: 10,
        height: 10,
    };

    /// The largest board, 16 × 16.
    pub const MAX: Self = Self {
        width: MAX_SIDE as u8,
        height: MAX_SIDE as u8,
    };

    /// What JSON may give for a size, for an error.
    pub(crate) const JSON_FORMS: &str = r#"a size such as "10x10" or {"width":10,"height":10}"#;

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

    /// The cell at the bottom right.
    pub(crate) fn last_cell(self) -> Cell {
        Cell::new(self.width - 1, self.height - 1)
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
        let text = digits::narrow(text);
        let side = |text| digits::read(text).ok_or(SizeError::Unreadable);
        let (width, height) = text
            .split_once(['x', 'X', '×'])
            .ok_or(SizeError::Unreadable)?;
        Self::new(side(width)?, side(height)?)
    }
}

/// Why there is no such [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0, or above 16.
    #[error("each side of the board must be from 1 to {MAX_SIDE} cells")]
    OutOfRange,
    /// The text is not a width and a height.
    #[error("a size is a width and a height, such as 10x10")]
    Unreadable,
}

/// A size in JSON: in full, or as text.
#[cfg(feature = "serde")]
mod json {
    use serde::Deserialize;

    use super::{Size, SizeError};
    use crate::short_form::{HasShortForm, ShortOr, clamp};
    #[cfg(feature = "schema")]
    use {
        super::MAX_SIDE,
        crate::short_form::{SIDE, side_schema, text_schema},
    };

    pub(super) type SizeAsGiven = ShortOr<Sides>;

    /// The columns and the rows of a board.
    #[derive(Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(deny_unknown_fields)]
    pub(super) struct Sides {
        #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
        width: i64,
        #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
        height: i64,
    }

    impl HasShortForm for Sides {
        const EXPECTED: &str = Size::JSON_FORMS;

        #[cfg(feature = "schema")]
        fn short_schema() -> schemars::Schema {
            schemars::json_schema!({
                "anyOf": [
                    text_schema(format!("^{SIDE}[xX×ｘＸ]{SIDE}$")),
                    { "type": "array", "items": side_schema(), "minItems": 2, "maxItems": 2 },
                ],
                "examples": ["10x10"],
            })
        }
    }

    impl TryFrom<SizeAsGiven> for Size {
        type Error = SizeError;

        fn try_from(json: SizeAsGiven) -> Result<Self, SizeError> {
            match json {
                ShortOr::Short(text) => text.parse(),
                ShortOr::Full(Sides { width, height }) => Self::new(clamp(width), clamp(height)),
            }
        }
    }
}
