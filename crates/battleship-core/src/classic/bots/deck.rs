//! Uniform fire without listing the legal shots.

use tabletop_kit::Chance;

use crate::Cell;
use crate::classic::Chart;
use crate::classic::chart::Fingerprint;
use crate::classic::grid::{Grid, Square};
use crate::size::MAX_SIDE;

/// The untried cells of a board, shuffled one card at a time.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    /// The first `len` are the cards.
    cards: Grid,
    len: u32,
    /// That of a chart whose untried cells are just these cards.
    fingerprint: Fingerprint,
}

impl Deck {
    pub(super) const EMPTY: Self = Self {
        cards: Grid::ZEROS,
        len: 0,
        fingerprint: Fingerprint::NONE,
    };

    /// Takes one of the chart's untried cells, each as likely as any other.
    #[inline(always)]
    pub(super) fn deal(&mut self, chart: &Chart, chance: &mut dyn Chance) -> Cell {
        // They differ at the first shot, and when the last card was not played on this board.
        if self.fingerprint != chart.fingerprint() {
            self.refill(chart);
        }
        let card = self.take(chance);
        if chart.is_untried(card.cell()) {
            card
        } else {
            self.deal_afresh(chart, chance)
        }
        .cell()
    }

    /// Two boards can have one fingerprint, however seldom.
    #[cold]
    fn deal_afresh(&mut self, chart: &Chart, chance: &mut dyn Chance) -> Square {
        self.refill(chart);
        self.take(chance)
    }

    #[inline(always)]
    fn take(&mut self, chance: &mut dyn Chance) -> Square {
        let place = Square(chance.below(self.len) as u8);
        self.len = self.len.wrapping_sub(1);
        let card = Square(self.cards[place]);
        self.cards[place] = self.cards[Square(self.len as u8)];
        self.fingerprint.fire_at(card);
        card
    }

    #[cold]
    fn refill(&mut self, chart: &Chart) {
        let (untried, mut len) = (chart.untried(), 0);
        for (y, &row) in untried
            .rows()
            .iter()
            .enumerate()
            .take(chart.size().height().into())
        {
            // A row of a fresh board is one run from the left, which a single write adds.
            let whole_row: [u8; MAX_SIDE] = std::array::from_fn(|x| (y * MAX_SIDE + x) as u8);
            self.cards.0[len..][..MAX_SIDE].copy_from_slice(&whole_row);
            len += row.trailing_ones() as usize;
            let mut rest = row & row.wrapping_add(1);
            while rest != 0 {
                self.cards.0[len] = whole_row[rest.trailing_zeros() as usize];
                len += 1;
                rest &= rest - 1;
            }
        }
        (self.len, self.fingerprint) = (len as u32, chart.fingerprint());
    }
}
