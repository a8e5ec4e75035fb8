//! The exact odds of where a hidden fleet lies.
//!
//! Every layout that agrees with the shots so far counts as equally likely, as it is for a fleet
//! placed by chance.
//!
//! ```
//! use battleship_core::classic::Rules;
//! use battleship_core::classic::odds::FleetOdds;
//! use battleship_core::{Answer, Cell};
//!
//! let (b1, b2, b3) = ("B1".parse()?, "B2".parse()?, "B3".parse()?);
//! let odds = FleetOdds::after(&Rules::default(), [(b2, Answer::Hit), (b3, Answer::Hit)])?;
//! assert!(odds.probability(b1) > odds.probability(Cell::new(9, 9)));
//! assert_eq!(odds.likeliest(), Some("B4".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::cmp::Reverse;

use tabletop_kit::{Message, Seat, ToMessage, msg};
use thiserror::Error;

use super::{Backtracker, Budget, Clues, Count, OverBudget};
use crate::classic::{Chart, ChartError, Rules, View};
use crate::progress::TurnError;
use crate::{Answer, Cell, ShipId, Size};

/// The steps of each sweep of a count. A step takes at most 2.5 bytes, until its sweep ends.
const COUNT_BUDGET: usize = 120_000_000;

/// The steps of each search for a single layout, which can show cheaply that there is none.
const SEARCH_BUDGET: usize = 200_000;

/// The layouts of a fleet that agree with the shots at it, counted exactly.
///
/// ```
/// use battleship_core::classic::{Config, odds::FleetOdds};
///
/// // One ship of two cells has seven places on a board of three by two.
/// let config = Config::builder().size("3x2".parse()?).fleet("2".parse()?).build()?;
/// let odds = FleetOdds::after(config.rules(), [])?;
/// assert_eq!((odds.layouts(), odds.covering("B1".parse()?)), (7, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FleetOdds {
    pub(crate) chart: Chart,
    layouts: u128,
    /// For each cell of the board in reading order, the layouts that cover it.
    covering: Vec<u128>,
}

impl FleetOdds {
    /// The odds for this seat's fleet, from the shots that the view shows at its board. They
    /// are those of the seat's opponent: a fleet that the viewer can see makes no difference.
    ///
    /// # Errors
    ///
    /// [`OddsError::NoSuchSeat`], or an error of [`Self::new`].
    pub fn of(view: &View<'_>, seat: Seat) -> Result<Self, OddsError> {
        let chart = view.chart(seat).ok_or(OddsError::NoSuchSeat { seat })?;
        Self::new(view.rules(), chart)
    }

    /// The odds after these shots. Their order matters: a sinking shot is that ship's last. For
    /// hits that name their ships, make a chart with [`Chart::record_hit_on`].
    ///
    /// # Errors
    ///
    /// [`OddsError::Shot`] for a shot that is off the board or repeated or that sinks a ship
    /// again, or an error of [`Self::new`].
    pub fn after(
        rules: &Rules,
        shots: impl IntoIterator<Item = (Cell, Answer)>,
    ) -> Result<Self, OddsError> {
        let mut chart = Chart::new(rules.size());
        for (cell, answer) in shots {
            chart.record(cell, answer)?;
        }
        Self::new(rules, &chart)
    }

    /// The odds for the board with this chart.
    ///
    /// # Errors
    ///
    /// [`OddsError::Impossible`] if no layout agrees with the chart, [`OddsError::TooLarge`] if
    /// counting them takes more than a fixed amount of work, and [`OddsError::WrongSize`] or
    /// [`OddsError::NoSuchShip`] if the chart is not of a game under these rules.
    pub fn new(rules: &Rules, chart: &Chart) -> Result<Self, OddsError> {
        check_fit(rules, chart)?;
        let clues = Clues::new(rules, chart);
        if let Ok(None) = Backtracker::new(&clues).first(Budget(SEARCH_BUDGET)) {
            return Err(OddsError::Impossible);
        }
        let count = Count::new(&clues, Budget(COUNT_BUDGET));
        let Count { layouts, berths } = count.map_err(|OverBudget| OddsError::TooLarge)?;
        if layouts == 0 {
            return Err(OddsError::Impossible);
        }
        let size = rules.size();
        let mut covering = vec![0; size.cells().len()];
        let settled = clues
            .settled()
            .iter()
            .flatten()
            .map(|&berth| (berth, layouts));
        for (berth, layouts) in berths
            .into_iter()
            .map(|(_, berth, n)| (berth, n))
            .chain(settled)
        {
            for cell in berth.cells() {
                covering[index(size, cell)] += layouts;
            }
        }
        Ok(Self {
            chart: *chart,
            layouts,
            covering,
        })
    }

    /// The number of layouts, which is at least 1. Ships of equal length count as distinct.
    pub fn layouts(&self) -> u128 {
        self.layouts
    }

    /// The number of layouts that have a ship on this cell. It is 0 off the board.
    pub fn covering(&self, cell: Cell) -> u128 {
        if self.size().contains(cell) {
            self.covering[index(self.size(), cell)]
        } else {
            0
        }
    }

    /// The chance that a ship is on this cell: 1 at a hit, and 0 at a miss or off the board.
    pub fn probability(&self, cell: Cell) -> f64 {
        self.covering(cell) as f64 / self.layouts as f64
    }

    /// The untried cell that is likeliest to hold a ship, the first in reading order among equals.
    /// `None` if none can hold one, as once every ship has sunk.
    pub fn likeliest(&self) -> Option<Cell> {
        let possible = self
            .chart
            .untried()
            .iter()
            .filter(|&cell| self.covering(cell) > 0);
        possible.min_by_key(|&cell| Reverse(self.covering(cell)))
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.chart.size()
    }
}

fn index(size: Size, cell: Cell) -> usize {
    usize::from(cell.y()) * usize::from(size.width()) + usize::from(cell.x())
}

fn check_fit(rules: &Rules, chart: &Chart) -> Result<(), OddsError> {
    if chart.size() != rules.size() {
        return Err(OddsError::WrongSize {
            chart: chart.size(),
            board: rules.size(),
        });
    }
    match chart.ship_outside(rules.fleet()) {
        Some(ship) => Err(OddsError::NoSuchShip { ship }),
        None => Ok(()),
    }
}

/// Why there are no [`FleetOdds`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[error("{}", self.to_message())]
pub enum OddsError {
    /// The game has two seats, and this is not one of them.
    NoSuchSeat {
        /// The seat that was asked about.
        seat: Seat,
    },
    /// A shot could not have been fired, whatever the layout.
    #[error(transparent)]
    Shot(#[from] ChartError),
    /// A shot sinks or names a ship that is not in the fleet.
    NoSuchShip {
        /// The ship in the answer.
        ship: ShipId,
    },
    /// The chart is of another board.
    WrongSize {
        /// The size of the chart.
        chart: Size,
        /// The size that the rules give.
        board: Size,
    },
    /// No layout gives these answers.
    Impossible,
    /// Counting would take too much work.
    TooLarge,
}

impl ToMessage for OddsError {
    fn to_message(&self) -> Message {
        match self {
            &Self::NoSuchSeat { seat } => TurnError::NoSuchSeat { seat }.into(),
            Self::Shot(error) => error.into(),
            Self::NoSuchShip { ship } => msg!("the fleet has no {ship}", ship),
            Self::WrongSize { chart, board } => msg!(
                "the chart is {chart}, but the board is {board}",
                chart = chart.to_string(),
                board = board.to_string()
            ),
            Self::Impossible => msg!("no layout of the fleet gives these answers in this order"),
            Self::TooLarge => msg!(
                "this is too large to count: it needs a smaller board, fewer ships or more shots"
            ),
        }
    }
}

/// The number of `layouts`, and the `cells` as rows of probabilities.
#[cfg(feature = "serde")]
impl serde::Serialize for FleetOdds {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let size = self.size();
        let row = |y| (0..size.width()).map(move |x| self.probability(Cell::new(x, y)));
        let cells: Vec<Vec<f64>> = (0..size.height()).map(|y| row(y).collect()).collect();
        let mut json = serializer.serialize_struct("FleetOdds", 2)?;
        json.serialize_field("layouts", &self.layouts)?;
        json.serialize_field("cells", &cells)?;
        json.end()
    }
}
