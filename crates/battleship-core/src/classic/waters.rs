//! One seat's ships, and the damage to them.

use std::fmt;

use super::grid::{Grid, Square};
use super::layout::Layout;
use super::{Chart, Error};
use crate::{Answer, Berth, Cell, Fleet, ShipId};

/// The secret side of a board: where the ships lie, arranged so that a shot is answered at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Waters {
    layout: Layout,
    /// The number of the ship on each cell, and 0 for water.
    numbers: Grid,
    /// The cells that are still whole, by ship number. Counting the water down too saves a test.
    whole: [u8; NUMBERS],
}

const NUMBERS: usize = Fleet::MAX_SHIPS + 1;

impl Waters {
    pub(super) const EMPTY: Self = Self {
        layout: Layout::EMPTY,
        numbers: Grid::ZEROS,
        whole: [0; NUMBERS],
    };

    /// The undamaged ships of this layout.
    pub(super) fn new(layout: &Layout) -> Self {
        let mut waters = Self::EMPTY;
        layout
            .ships()
            .for_each(|(ship, berth)| waters.launch(ship, berth));
        waters
    }

    /// Adds the next ship, in a berth that is known to be free.
    #[inline]
    pub(super) fn launch(&mut self, ship: ShipId, berth: Berth) {
        self.layout.push(berth);
        Square::along(berth).for_each(|square| self.numbers[square] = ship.number());
        self.whole[usize::from(ship.number())] = berth.length();
    }

    /// The ships of this layout after the chart's shots, if they would give the chart's answers.
    pub(super) fn behind(chart: &Chart, layout: &Layout) -> Option<Self> {
        let (mut waters, mut again) = (Self::new(layout), Chart::new(chart.size()));
        (chart.shots().into_iter())
            .all(|(cell, answer)| waters.take_shot(cell, &mut again) == Ok(answer))
            .then_some(waters)
    }

    #[inline]
    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Answers a shot, and marks it on this board's chart.
    #[inline(always)]
    pub(super) fn take_shot(&mut self, cell: Cell, chart: &mut Chart) -> Result<Answer, Error> {
        let Some(square) = chart.untried_square(cell) else {
            return Err(refuse_shot(cell, chart));
        };
        // Hit or miss is a coin that no processor predicts, so nothing here branches on it.
        let number = self.numbers[square];
        chart.mark_shot(square, number != 0);
        let whole = &mut self.whole[usize::from(number) % NUMBERS];
        *whole = whole.wrapping_sub(1);
        if *whole == 0 {
            return Ok(sink(number, cell, chart));
        }
        Ok(if number == 0 {
            Answer::Miss
        } else {
            Answer::Hit
        })
    }
}

#[cold]
fn sink(number: u8, cell: Cell, chart: &mut Chart) -> Answer {
    let Some(ship) = ShipId::new(number) else {
        return Answer::Miss;
    };
    chart.mark_sinking(cell, ship);
    Answer::Sunk(ship)
}

#[cold]
fn refuse_shot(cell: Cell, chart: &Chart) -> Error {
    match chart.size() {
        size if size.contains(cell) => Error::AlreadyFired { cell },
        size => Error::OffBoard { cell, size },
    }
}

impl fmt::Debug for Waters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layout.fmt(f)
    }
}
