//! Uniform fire without listing the legal shots.

use tabletop_kit::Chance;

use crate::Cell;
use crate::cell::MAX_SIDE;
use crate::classic::Chart;
use crate::classic::grid::Square;

/// The multiplier of Knuth's linear congruential generator for 64 bits.
const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

const SQUARES: [Square; MAX_SIDE * MAX_SIDE] = {
    let (mut squares, mut at) = ([Square(0); MAX_SIDE * MAX_SIDE], 0);
    while at < squares.len() {
        squares[at] = Square(at as u8);
        at += 1;
    }
    squares
};

/// The untried cells of a board.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    /// The first `len` are the cards.
    cards: [Square; MAX_SIDE * MAX_SIDE],
    len: u16,
    last_dealt: Square,
    /// The state of a generator that is started from the bot's chance, and is much quicker.
    luck: u64,
}

impl Deck {
    pub(super) const EMPTY: Self = Self {
        cards: SQUARES,
        len: 0,
        last_dealt: Square(0),
        luck: 0,
    };

    /// Takes one of the chart's untried cells, each as likely as any other.
    #[inline]
    pub(super) fn deal(&mut self, chart: &Chart, chance: &mut dyn Chance) -> Cell {
        // The cards are stale at the first shot, and if the last was not played on this board.
        let is_fresh = self.len == chart.untried_count() && !chart.is_untried_at(self.last_dealt);
        if !is_fresh || !chart.is_untried_at(self.take()) {
            self.deal_afresh(chart, chance);
        }
        self.last_dealt.cell()
    }

    #[cold]
    fn deal_afresh(&mut self, chart: &Chart, chance: &mut dyn Chance) {
        let (width, height) = (chart.size().width(), chart.size().height());
        self.len = chart.untried_count();
        if self.len == chart.size().area() {
            // Every game starts so. Each row is one write, whose end the next overwrites.
            for (row, y) in SQUARES.as_chunks::<MAX_SIDE>().0.iter().zip(0..height) {
                self.cards[usize::from(y * width)..][..MAX_SIDE].copy_from_slice(row);
            }
        } else {
            let untried = SQUARES
                .iter()
                .filter(|&&square| chart.is_untried_at(square));
            (self.cards.iter_mut().zip(untried)).for_each(|(card, &square)| *card = square);
        }
        self.luck = (0..3).fold(0, |luck, _| luck << 22 | u64::from(chance.below(1 << 22)));
        self.take();
    }

    /// Takes any card.
    #[inline]
    fn take(&mut self) -> Square {
        self.luck = self.luck.wrapping_mul(MULTIPLIER).wrapping_add(1);
        // The pick comes from the high bits, which are the good ones. A byte needs no bounds check.
        let picked = usize::from(((u128::from(self.luck) * u128::from(self.len)) >> 64) as u8);
        self.len = self.len.wrapping_sub(1);
        self.last_dealt = self.cards[picked];
        self.cards[picked] = self.cards[usize::from(self.len as u8)];
        self.last_dealt
    }
}
