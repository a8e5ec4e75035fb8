//! Uniform fire without listing the legal shots.

use tabletop_kit::Chance;

use crate::Cell;
use crate::classic::Chart;
use crate::classic::chart::Fingerprint;
use crate::size::MAX_SIDE;

static EVERY_CELL: [[Cell; MAX_SIDE]; MAX_SIDE] = {
    let mut rows = [[Cell::new(0, 0); MAX_SIDE]; MAX_SIDE];
    let mut at = 0;
    while at < MAX_SIDE * MAX_SIDE {
        let (x, y) = (at % MAX_SIDE, at / MAX_SIDE);
        rows[y][x] = Cell::new(x as u8, y as u8);
        at += 1;
    }
    rows
};

/// One part in `ways` of 2⁶⁴, rounded up.
const fn unit(ways: u32) -> u64 {
    u64::MAX / ways as u64 + 1
}

/// For each size of deck, the [`unit()`] of the ways to pick four cards from it.
static UNITS_OF_FOUR: [u64; MAX_SIDE * MAX_SIDE + 1] = {
    let mut units = [0; MAX_SIDE * MAX_SIDE + 1];
    let mut left = 4;
    while (left as usize) < units.len() {
        units[left as usize] = unit(left * (left - 1) * (left - 2) * (left - 3));
        left += 1;
    }
    units
};

/// The untried cells of a board, shuffled.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    /// The first `len` are the cards.
    cards: [Cell; MAX_SIDE * MAX_SIDE],
    len: u32,
    /// A copy of the last card. Having it ready starts a shot one load sooner.
    top: Cell,
    /// That of a chart whose untried cells are just these cards.
    fingerprint: Fingerprint,
}

impl Deck {
    pub(super) const EMPTY: Self = Self {
        cards: [Cell::new(0, 0); MAX_SIDE * MAX_SIDE],
        len: 0,
        top: Cell::new(0, 0),
        fingerprint: Fingerprint::NONE,
    };

    /// Takes one of the chart's untried cells, each as likely as any other.
    #[inline(always)]
    pub(super) fn deal(&mut self, chart: &Chart, chance: &mut dyn Chance) -> Cell {
        // They differ at the first shot, and when the last card was not played on this board.
        if self.fingerprint != chart.fingerprint() {
            self.refill(chart);
            self.shuffle(chance);
            self.turn_up();
        }
        let card = self.top;
        self.len = self.len.wrapping_sub(1);
        self.turn_up();
        self.fingerprint.fire_at(card);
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
        let mut left = self.len;
        while left >= 4 {
            let counts = [left, left - 1, left - 2, left - 3];
            self.pick(counts, UNITS_OF_FOUR[left as usize], chance);
            left -= 4;
        }
        for among in (2..=left).rev() {
            self.pick([among], unit(among), chance);
        }
    }

    /// For each count, moves a card picked among that many to the last place among them.
    #[inline(always)]
    fn pick<const N: usize>(&mut self, counts: [u32; N], unit: u64, chance: &mut dyn Chance) {
        // The picks are the digits of one draw. Written as a fraction of 2⁶⁴, and rounded up by
        // too little to change a digit, it gives each of them by a product, not a slow division.
        let ways: u32 = counts.iter().product();
        let mut fraction = unit.wrapping_mul(chance.below(ways).into());
        for count in counts {
            let product = u128::from(fraction) * u128::from(count);
            let (picked, last) = ((product >> u64::BITS) as u8, (count - 1) as u8);
            self.cards.swap(picked.into(), last.into());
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
        (self.len, self.fingerprint) = (len as u32, chart.fingerprint());
    }
}
