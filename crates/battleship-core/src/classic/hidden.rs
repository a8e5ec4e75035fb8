//! One seat's ships, and the damage to them.

use std::fmt;

use super::grid::{Grid, Square};
use super::layout::Layout;
use super::{Chart, Error, Rules};
use crate::{Answer, Berth, Cell, Fleet, ShipId};

/// The secret side of a board: where the ships lie, arranged so that a shot is answered at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct HiddenBoard {
    layout: Layout,
    /// For each cell of a ship, its number above [`HIT_MASK`]; and 0 for water.
    cells: Grid,
    /// The cells that are still whole, by ship number. Counting the water down too saves a test.
    whole: [u8; NUMBERS],
}

const NUMBERS: usize = Fleet::MAX_SHIPS + 1;

/// Wide enough for [`Chart::mark_shot`] while a ship is afloat.
const HIT_MASK: u8 = 0x0F;

impl HiddenBoard {
    pub(super) const EMPTY: Self = Self {
        layout: Layout::EMPTY,
        cells: Grid::ZEROS,
        whole: [0; NUMBERS],
    };

    /// The undamaged ships of this layout.
    pub(super) fn new(layout: &Layout) -> Self {
        let mut board = Self::EMPTY;
        layout
            .ships()
            .for_each(|(ship, berth)| board.add_ship(ship, berth));
        board
    }

    /// Adds the next ship, in a berth that is known to be free.
    #[inline]
    pub(super) fn add_ship(&mut self, ship: ShipId, berth: Berth) {
        self.layout.push(berth);
        let byte = (ship.number() << HIT_MASK.count_ones()) + HIT_MASK;
        Square::along(berth).for_each(|square| self.cells[square] = byte);
        self.whole[usize::from(ship.number())] = berth.length();
    }

    /// The ships of this layout after the chart's shots, if they would give the chart's answers.
    pub(super) fn after_shots(rules: &Rules, chart: &Chart, layout: &Layout) -> Option<Self> {
        let (mut board, mut again) = (Self::new(layout), *rules.empty_chart());
        chart.visit_shots(|cell, _| {
            // A shot that is refused leaves the charts unequal.
            let _ = board.take_shot(cell, &mut again, rules.settings().name_hits);
        });
        chart.called().try_for_each(|cell| again.call(cell)).ok()?;
        (again == *chart).then_some(board)
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Answers a shot, if it may be fired, and marks it on this board's chart.
    #[inline]
    pub(super) fn take_shot(
        &mut self,
        cell: Cell,
        chart: &mut Chart,
        name_hits: bool,
    ) -> Result<Answer, Error> {
        let square = chart.check_shot(cell)?;
        let sinks = self.is_last_cell(square);
        let answer = self.strike(square, chart);
        match ShipId::new(self.number_at(square)) {
            Some(ship) if sinks => {
                chart.mark_sinking(square, ship);
                return Ok(Answer::Sunk(ship));
            }
            Some(ship) if name_hits => chart.mark_name(square, ship),
            _ => {}
        }
        Ok(answer)
    }

    /// The same for a shot that may be fired, and sinks and names nothing. Any other is left alone.
    #[inline]
    pub(super) fn take_plain_shot(&mut self, cell: Cell, chart: &mut Chart) -> Option<Answer> {
        let square = chart
            .untried_square(cell)
            .filter(|&square| !self.is_last_cell(square))?;
        Some(self.strike(square, chart))
    }

    #[inline]
    fn strike(&mut self, square: Square, chart: &mut Chart) -> Answer {
        let (byte, number) = (self.cells[square], self.number_at(square));
        let whole = &mut self.whole[usize::from(number)];
        *whole = whole.wrapping_sub(1);
        chart.mark_shot(square, byte);
        if number == 0 {
            Answer::Miss
        } else {
            Answer::Hit
        }
    }

    #[inline]
    fn is_last_cell(&self, square: Square) -> bool {
        self.whole[usize::from(self.number_at(square))] == 1
    }

    #[inline]
    fn number_at(&self, square: Square) -> u8 {
        self.cells[square] >> HIT_MASK.count_ones()
    }
}

impl fmt::Debug for HiddenBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layout.fmt(f)
    }
}
