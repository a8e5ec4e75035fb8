//! Making a chart shot by shot, outside a game.

use tabletop_kit::{Message, ToMessage, msg};

use super::Chart;
use crate::{Answer, Cell, ShipId, Size};

impl Chart {
    /// Adds the next shot and its answer. Whether any fleet could give these answers is not checked.
    ///
    /// # Errors
    ///
    /// A [`ChartError`], with the chart unchanged, if the cell is off the board or was fired at
    /// before, or if the ship has sunk before.
    pub fn record(&mut self, cell: Cell, answer: Answer) -> Result<(), ChartError> {
        let size = self.size();
        if !size.contains(cell) {
            return Err(ChartError::OffBoard { cell, size });
        }
        let square = self
            .untried_square(cell)
            .ok_or(ChartError::AlreadyFired { cell })?;
        if let Answer::Sunk(ship) = answer
            && self.is_sunk(ship)
        {
            return Err(ChartError::AlreadySunk { ship });
        }
        self.mark_shot(square, if answer.is_hit() { u8::MAX } else { 0 });
        if let Answer::Sunk(ship) = answer {
            self.mark_sinking(square, ship);
        }
        Ok(())
    }

    /// Adds a hit that names its ship and does not sink it.
    ///
    /// ```
    /// use battleship_core::classic::Chart;
    /// use battleship_core::{Answer, Cell, ShipId, Size};
    ///
    /// let (mut chart, cell) = (Chart::new(Size::STANDARD), Cell::new(1, 1));
    /// let ship = ShipId::try_from(3)?;
    /// chart.record_hit_on(cell, ship)?;
    /// assert_eq!((chart.answer(cell), chart.ship_at(cell)), (Some(Answer::Hit), Some(ship)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`record`](Self::record) does.
    pub fn record_hit_on(&mut self, cell: Cell, ship: ShipId) -> Result<(), ChartError> {
        if self.is_sunk(ship) {
            return Err(ChartError::HitAfterSinking { ship });
        }
        let square = self.untried_square(cell);
        self.record(cell, Answer::Hit)?;
        if let Some(square) = square {
            self.mark_name(square, ship);
        }
        Ok(())
    }
}

/// Why a shot cannot be added to a [`Chart`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[error("{}", self.to_message())]
pub enum ChartError {
    /// The cell is not on the board.
    OffBoard {
        /// The cell of the shot.
        cell: Cell,
        /// The size of the board.
        size: Size,
    },
    /// The chart has a shot at this cell.
    AlreadyFired {
        /// The cell of the shot.
        cell: Cell,
    },
    /// The chart has this ship's sinking.
    AlreadySunk {
        /// The ship in the answer.
        ship: ShipId,
    },
    /// A hit names a ship whose sinking the chart has.
    HitAfterSinking {
        /// The ship that the hit names.
        ship: ShipId,
    },
}

impl ToMessage for ChartError {
    fn to_message(&self) -> Message {
        match self {
            Self::OffBoard { cell, size } => msg!(
                "{cell} is off the {size} board",
                cell,
                size = size.to_string()
            ),
            Self::AlreadyFired { cell } => msg!("{cell} is fired at twice", cell),
            Self::AlreadySunk { ship } => msg!("{ship} is sunk twice", ship),
            Self::HitAfterSinking { ship } => msg!("{ship} is hit after it has sunk", ship),
        }
    }
}
