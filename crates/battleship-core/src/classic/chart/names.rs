//! Hits that name their ships.

use super::{Chart, ChartError, NAMED};
use crate::classic::grid::Square;
use crate::{Answer, Cell, CellSet, Fleet, ShipId};

impl Chart {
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
        square
            .into_iter()
            .for_each(|square| self.mark_name(square, ship));
        Ok(())
    }

    /// The ship that the shot at this cell named, by sinking it or with a named hit.
    pub fn ship_at(&self, cell: Cell) -> Option<ShipId> {
        match self.answer(cell)? {
            Answer::Sunk(ship) => Some(ship),
            _ => ShipId::from_index(self.marks[Square::of(cell)?].checked_sub(NAMED)?.into()),
        }
    }

    /// Names the ship of the hit just marked. The order of such hits tells nothing more.
    pub(in crate::classic) fn mark_name(&mut self, square: Square, ship: ShipId) {
        self.marks[square] = NAMED + ship.index() as u8;
        self.has_names = true;
    }

    /// The hits that named a ship without sinking it.
    #[inline]
    pub(in crate::classic) fn named_hits(&self) -> CellSet {
        self.hits_naming_any(0, Fleet::MAX_SHIPS)
    }

    /// Those of them that named this ship.
    #[inline]
    pub(in crate::classic) fn hits_naming(&self, ship: ShipId) -> CellSet {
        self.hits_naming_any(ship.index(), ship.index() + 1)
    }

    #[inline]
    fn hits_naming_any(&self, first: usize, end: usize) -> CellSet {
        if self.has_names {
            (self.marks).select(self.size, NAMED + first as u8..NAMED + end as u8)
        } else {
            CellSet::EMPTY
        }
    }

    /// The first ship that a shot has named and that the fleet does not have.
    pub(in crate::classic) fn ship_outside(&self, fleet: &Fleet) -> Option<ShipId> {
        let mut named = self
            .hits()
            .into_iter()
            .filter_map(|cell| self.ship_at(cell));
        named.find(|&ship| fleet.ship(ship).is_none())
    }
}
