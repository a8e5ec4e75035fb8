//! Uniform fire without listing the legal shots.

use tabletop_kit::Chance;

use crate::Cell;
use crate::classic::Chart;
use crate::classic::grid::Square;
use crate::size::MAX_SIDE;

static EVERY_CELL: [[Cell; MAX_SIDE]; MAX_SIDE] = {
    let mut rows = [[Cell::new(0, 0); MAX_SIDE]; MAX_SIDE];
    let mut at = 0;
    while at < MOST_CARDS {
        let (x, y) = (at % MAX_SIDE, at / MAX_SIDE);
        rows[y][x] = Cell::new(x as u8, y as u8);
        at += 1;
    }
    rows
};

const MOST_CARDS: usize = MAX_SIDE * MAX_SIDE;

/// A number of ways to pick some cards, at least 2.
#[derive(Clone, Copy)]
struct Ways {
    count: u32,
    /// One part in `count` of 2⁶⁴, rounded up.
    unit: u64,
}

impl Ways {
    const fn new(count: usize) -> Self {
        Self {
            count: count as u32,
            unit: u64::MAX / count as u64 + 1,
        }
    }
}

/// For each size of deck from four up, the ways to pick four cards from it in order.
static WAYS_OF_FOUR: [Ways; MOST_CARDS + 1] = {
    let mut ways = [Ways::new(2); MOST_CARDS + 1];
    let mut left = 4;
    while left <= MOST_CARDS {
        ways[left] = Ways::new(left * (left - 1) * (left - 2) * (left - 3));
        left += 1;
    }
    ways
};

/// The untried cells of a board, shuffled.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    /// The first `len` are the cards.
    cards: [Cell; MOST_CARDS],
    len: u16,
    /// A copy of the last card. Having it ready starts a shot one load sooner.
    top: Cell,
    last_dealt: Square,
}

impl Deck {
    pub(super) const EMPTY: Self = Self {
        cards: [Cell::new(0, 0); MOST_CARDS],
        len: 0,
        top: Cell::new(0, 0),
        last_dealt: Square(0),
    };

    /// Takes one of the chart's untried cells, each as likely as any other.
    #[inline(always)]
    pub(super) fn deal(&mut self, chart: &Chart, chance: &mut dyn Chance) -> Cell {
        // The cards are stale at the first shot, and if the last was not played on this board.
        if self.len == chart.untried_count()
            && !chart.is_untried_at(self.last_dealt)
            && let Some(square) = chart.untried_square(self.top)
        {
            self.last_dealt = square;
            self.take_top()
        } else {
            self.deal_afresh(chart, chance)
        }
    }

    #[cold]
    fn deal_afresh(&mut self, chart: &Chart, chance: &mut dyn Chance) -> Cell {
        self.refill(chart);
        self.shuffle(chance);
        self.turn_up();
        self.last_dealt = Square::of(self.top).unwrap_or(self.last_dealt);
        self.take_top()
    }

    #[inline(always)]
    fn take_top(&mut self) -> Cell {
        let card = self.top;
        self.len = self.len.wrapping_sub(1);
        self.turn_up();
        card
    }

    #[inline(always)]
    fn turn_up(&mut self) {
        // A byte needs no bounds check.
        self.top = self.cards[usize::from(self.len.wrapping_sub(1) as u8)];
    }

    /// The shuffle of Fisher and Yates, four cards to a draw while there are that many.
    #[cold]
    fn shuffle(&mut self, chance: &mut dyn Chance) {
        let mut left = MOST_CARDS.min(self.len.into());
        while left >= 4 {
            self.pick(4, left, WAYS_OF_FOUR[left], chance);
            left -= 4;
        }
        for among in (2..=left).rev() {
            self.pick(1, among, Ways::new(among), chance);
        }
    }

    /// Picks so many of the first `left` cards, and moves them to the last places among those.
    #[inline(always)]
    fn pick(&mut self, cards: usize, left: usize, ways: Ways, chance: &mut dyn Chance) {
        // The picks are the digits of one draw. Written as a fraction of 2⁶⁴, and rounded up by
        // too little to change a digit, it gives each of them by a product, not a slow division.
        let mut fraction = ways.unit.wrapping_mul(chance.below(ways.count).into());
        for taken in 0..cards {
            let among = left - taken;
            let product = u128::from(fraction) * among as u128;
            let picked = (product >> u64::BITS) as u8;
            self.cards.swap(picked.into(), among - 1);
            fraction = product as u64;
        }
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
            let whole_row = &EVERY_CELL[y];
            self.cards[len..][..MAX_SIDE].copy_from_slice(whole_row);
            len += row.trailing_ones() as usize;
            let mut rest = row & row.wrapping_add(1);
            while rest != 0 {
                self.cards[len] = whole_row[rest.trailing_zeros() as usize];
                len += 1;
                rest &= rest - 1;
            }
        }
        self.len = len as u16;
    }
}
