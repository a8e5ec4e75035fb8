use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use tabletop_kit::text::{ParseError, Words};
use tabletop_kit::{Message, ToMessage, msg};

use crate::{Cell, Feature};

/// The cells of a trail short enough to be held without allocating, as every drawn one is.
pub(crate) type ShortCells = [Option<Feature>; 32];

/// A line of 2 to 1,000 cells from the start to the finish, with features on some of those between.
///
/// It prints and parses as `S _ c _ b _ F`, where spaces and letter case do not matter. Whether it
/// can be finished depends on the die and the features' moves, so a config checks that.
///
/// ```
/// use animal_trail_core::{Cell, Feature, Trail};
///
/// let trail: Trail = "s_C_f".parse()?;
/// assert_eq!(trail.to_string(), "S _ c _ F");
/// assert_eq!(trail.feature_at(Cell::new(2)), Some(Feature::Creek));
/// # Ok::<(), animal_trail_core::TrailError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "String", into = "String"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Trail {
    finish: Cell,
    first: ShortCells,
    /// The cells past `first`, if there are any.
    further: Option<Arc<[Option<Feature>]>>,
}

impl Trail {
    /// The most cells in a trail, the start and the finish included.
    pub const MAX_LENGTH: usize = 1000;

    /// A trail with these cells between its start and its finish.
    ///
    /// # Errors
    ///
    /// If that makes more than 1,000 cells.
    pub fn new(between: impl IntoIterator<Item = Option<Feature>>) -> Result<Self, TrailError> {
        let mut cells = vec![None];
        cells.extend(between.into_iter().take(Self::MAX_LENGTH));
        if cells.len() >= Self::MAX_LENGTH {
            return Err(TrailError::TooLong);
        }
        let first: ShortCells = std::array::from_fn(|index| cells.get(index).copied().flatten());
        let further = cells.get(first.len()..).map(Arc::from);
        Ok(Self {
            finish: Cell::new(cells.len() as u16),
            first,
            further,
        })
    }

    /// A trail without features, of no more than the [`ShortCells`].
    #[inline]
    pub(crate) fn bare(length: u16) -> Self {
        Self {
            finish: Cell::new(length - 1),
            first: ShortCells::default(),
            further: None,
        }
    }

    /// Takes the features off such a trail, and gives its cells to fill.
    #[inline]
    pub(crate) fn cleared(&mut self) -> &mut ShortCells {
        self.first = ShortCells::default();
        &mut self.first
    }

    /// How many cells it has, the start and the finish included.
    pub fn length(&self) -> usize {
        self.finish.index() + 1
    }

    /// The last cell.
    #[inline]
    pub fn finish(&self) -> Cell {
        self.finish
    }

    /// The feature on a cell, if there is one.
    #[inline]
    pub fn feature_at(&self, cell: Cell) -> Option<Feature> {
        match self.first.get(cell.index()) {
            Some(&feature) => feature,
            None => *self
                .further
                .as_ref()?
                .get(cell.index() - self.first.len())?,
        }
    }

    /// Every cell, from the start to the finish.
    #[inline]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        (0..self.finish.number() + 1).map(Cell::new)
    }

    /// Every feature with its cell, from the start on.
    #[inline]
    pub fn features(&self) -> impl Iterator<Item = (Cell, Feature)> {
        self.cells()
            .filter_map(|cell| Some((cell, self.feature_at(cell)?)))
    }

    /// Takes a trail in quotes, from a line of a record.
    pub(crate) fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        words.name("a trail")?.parse().map_err(ParseError::invalid)
    }

    /// Writes the trail with `mark(cell)` for the symbol of each cell, or after an `S` or `F`.
    pub(crate) fn write_marked(
        &self,
        f: &mut fmt::Formatter<'_>,
        mark: impl Fn(Cell) -> &'static str,
    ) -> fmt::Result {
        for cell in self.cells() {
            match mark(cell) {
                mark if cell == Cell::START => write!(f, "S{mark} ")?,
                mark if cell == self.finish => write!(f, "F{mark}")?,
                "" => write!(f, "{} ", self.feature_at(cell).map_or('_', Feature::letter))?,
                mark => write!(f, "{mark} ")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_marked(f, |_| "")
    }
}

impl fmt::Debug for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Trail({self})")
    }
}

impl FromStr for Trail {
    type Err = TrailError;

    fn from_str(text: &str) -> Result<Self, TrailError> {
        let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        if !matches!(symbols.next(), Some('S' | 's')) {
            return Err(TrailError::NoStart);
        }
        if !matches!(symbols.next_back(), Some('F' | 'f')) {
            return Err(TrailError::NoFinish);
        }
        let read = |(number, symbol): (u16, char)| {
            let is_lettered = |kind: &Feature| kind.letter().eq_ignore_ascii_case(&symbol);
            match Feature::ALL.into_iter().find(is_lettered) {
                None if symbol != '_' => Err(TrailError::Symbol {
                    cell: Cell::new(number),
                    symbol,
                }),
                feature => Ok(feature),
            }
        };
        let between = (1..Self::MAX_LENGTH as u16).zip(symbols).map(read);
        Self::new(between.collect::<Result<Vec<_>, _>>()?)
    }
}

impl TryFrom<String> for Trail {
    type Error = TrailError;

    fn try_from(text: String) -> Result<Self, TrailError> {
        text.parse()
    }
}

impl From<Trail> for String {
    fn from(trail: Trail) -> Self {
        trail.to_string()
    }
}

/// Why text or cells are not a [`Trail`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[error("{}", self.to_message())]
pub enum TrailError {
    /// It does not start with `S`.
    NoStart,
    /// As a [`Route`](crate::Route), it is neither `easy`, `complex` nor starts with `S`.
    NoSuchRoute,
    /// It does not end with `F`.
    NoFinish,
    /// A cell between has a symbol that means nothing there.
    Symbol {
        /// Where the symbol stands.
        cell: Cell,
        /// What is written for it.
        symbol: char,
    },
    /// It has more than [`Trail::MAX_LENGTH`] cells.
    TooLong,
}

impl ToMessage for TrailError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoStart => msg!("a trail starts with S, as in `S _ c _ b _ F`"),
            Self::NoSuchRoute => {
                msg!("choose `easy`, `complex` or a trail such as `S _ c _ b _ F`")
            }
            Self::NoFinish => msg!("a trail ends with F, as in `S _ c _ b _ F`"),
            Self::Symbol { cell, symbol } => msg!(
                "cell {cell} of the trail is {symbol}: use _, c, b, f or l",
                cell,
                symbol = format!("{symbol:?}")
            ),
            Self::TooLong => msg!("a trail has at most {most} cells", most = Trail::MAX_LENGTH),
        }
    }
}
