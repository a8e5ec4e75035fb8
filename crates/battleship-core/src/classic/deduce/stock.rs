//! The ships that a sweep has still to place.

use super::Clues;

/// A field of bits for the ships left of each class, and above those, the crossings left.
///
/// Each field is as narrow as it can be, so that a stock is a small index.
pub(super) type Stock = u32;

/// What one move takes from a stock. The default takes nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    amount: Stock,
    /// The field that must not be empty.
    field: Stock,
}

impl Cost {
    /// The stock after the move, if it can pay. A lack of crossings shows as a negative stock.
    #[inline]
    pub(super) fn paid_from(self, stock: Stock) -> Option<Stock> {
        let has_ship = self.field == 0 || stock & self.field != 0;
        stock.checked_sub(self.amount).filter(|_| has_ship)
    }
}

/// The fields of a [`Stock`] for one fleet.
pub(super) struct Fields {
    classes: Vec<Cost>,
    /// The lowest bit of the crossings.
    crossing: Stock,
    /// Every ship and every crossing. No stock is greater.
    pub(super) full: Stock,
}

impl Fields {
    pub(super) fn new(clues: &Clues, crossings: u8) -> Self {
        let (mut classes, mut one, mut full) = (Vec::new(), 1, 0);
        for class in &clues.classes {
            let ships = Stock::from(class.count);
            let next = one * (ships + 1).next_power_of_two();
            classes.push(Cost {
                amount: one,
                field: next - one,
            });
            (one, full) = (next, full + one * ships);
        }
        Self {
            classes,
            crossing: one,
            full: full + one * Stock::from(crossings),
        }
    }

    pub(super) fn cost(&self, class: usize, crosses: bool) -> Cost {
        let ship = self.classes[class];
        Cost {
            amount: ship.amount + self.crossing * Stock::from(crosses),
            ..ship
        }
    }

    #[inline]
    pub(super) fn has_ships(&self, stock: Stock) -> bool {
        stock & (self.crossing - 1) != 0
    }
}
