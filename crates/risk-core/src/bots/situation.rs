//! The board as `rush` and `planner` read it, in either rule set.

use std::ops::Range;

use tabletop_kit::Seat;

use crate::map::territory_set::{BLOCK, bit_of, block_of, members};
use crate::{Army, Board, Map, RiskView, Territory, Unit, UnitTable};

/// The order in which a stack's units go, so that the one to stay behind is a soldier if it can be.
pub(crate) const LEAVING_ORDER: [Unit; 3] = [Unit::Cannon, Unit::Cavalry, Unit::Soldier];

/// What to do next with units that are on the board.
pub(crate) enum Order {
    Attack {
        from: Territory,
        to: Territory,
        squad: Army,
    },
    March {
        from: Territory,
        to: Territory,
        units: Army,
    },
}

/// The game as the seat to act sees it.
///
/// It reads the board by bits, since who holds a neighbour is a branch that no processor predicts.
/// `SMALL` promises a map of one block, for which every loop over blocks compiles to its body, and a
/// seat with no partner.
pub(crate) struct Situation<'a, V, const SMALL: bool = false> {
    pub(super) view: &'a V,
    pub(super) map: &'a Map,
    pub(crate) seat: Seat,
    /// The seat's territories in the first block, which on most maps is all of them.
    first_held: u64,
}

impl<V, const SMALL: bool> Copy for Situation<'_, V, SMALL> {}

impl<V, const SMALL: bool> Clone for Situation<'_, V, SMALL> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Whether a view's [`Situation`] may be `SMALL`.
#[inline]
pub(crate) fn is_small(view: &impl RiskView) -> bool {
    let has_partner = |seat| view.board().partners(seat).next().is_some();
    view.map().territory_count() <= BLOCK && !view.viewer().seat().is_some_and(has_partner)
}

impl<'a, V: RiskView, const SMALL: bool> Situation<'a, V, SMALL> {
    /// The game from any seat's side, with only what the viewer knows.
    #[inline]
    pub(crate) fn new(view: &'a V, seat: Seat) -> Self {
        Self {
            view,
            map: view.map(),
            seat,
            first_held: view.board().holdings().word(seat, 0),
        }
    }

    /// `None` unless it is the viewer's turn.
    #[inline]
    pub(crate) fn of(view: &'a V) -> Option<Self> {
        Some(Self::new(view, view.seat_to_act()?))
    }

    #[inline]
    pub(super) fn board(self) -> &'a Board {
        self.view.board()
    }

    #[inline]
    pub(super) fn blocks(self) -> Range<usize> {
        match SMALL {
            true => 0..1,
            false => 0..self.map.territory_count().div_ceil(BLOCK),
        }
    }

    /// The block of a territory that is on the map.
    #[inline]
    pub(super) fn block_of(self, territory: Territory) -> usize {
        if SMALL { 0 } else { block_of(territory) }
    }

    /// The seat's territories in a block.
    #[inline]
    pub(super) fn held(self, block: usize) -> u64 {
        match block {
            0 => self.first_held,
            _ if SMALL => 0,
            _ => self.board().holdings().word(self.seat, block),
        }
    }

    /// The neighbours in a block of a territory that is on the map.
    #[inline]
    pub(super) fn exits(self, from: Territory, block: usize) -> u64 {
        let from = if SMALL {
            Territory::at(from.index() % BLOCK)
        } else {
            from
        };
        self.map.exits(from, block).unwrap_or(0)
    }

    /// The territories in a block that are the seat's own or a partner's.
    #[inline]
    fn friendly(self, block: usize) -> u64 {
        if SMALL {
            return self.held(block);
        }
        let (partners, holdings) = (self.board().partners(self.seat), self.board().holdings());
        partners.fold(self.held(block), |all, seat| {
            all | holdings.word(seat, block)
        })
    }

    #[inline]
    pub(super) fn is_friendly(self, territory: Territory) -> bool {
        self.friendly(block_of(territory)) & bit_of(territory) != 0
    }

    /// The neighbours in a block that are another team's, or empty.
    #[inline]
    pub(super) fn targets(self, from: Territory, block: usize) -> u64 {
        self.exits(from, block) & !self.friendly(block)
    }

    #[inline]
    pub(super) fn holds(self, territory: Territory) -> bool {
        self.held(block_of(territory)) & bit_of(territory) != 0
    }

    #[inline]
    pub(super) fn own(self) -> impl Iterator<Item = Territory> + use<'a, V, SMALL> {
        self.board().territories(self.seat)
    }

    /// Whether there is anything to take from here.
    #[inline]
    pub(super) fn is_front(self, from: Territory) -> bool {
        self.blocks().any(|block| self.targets(from, block) != 0)
    }

    /// The first of the weakest targets `among` some of each block, after its defence.
    #[inline]
    pub(super) fn weakest_target(
        self,
        from: Territory,
        among: impl Fn(usize) -> u64,
    ) -> Option<(u64, Territory)> {
        let (mut least, mut weakest) = (u64::MAX, None);
        for block in self.blocks() {
            for to in members(block, self.targets(from, block) & among(block)) {
                let defence = self.defence(to);
                if defence <= self.least_defence() {
                    return Some((defence, to));
                }
                if defence < least {
                    (least, weakest) = (defence, Some(to));
                }
            }
        }
        Some((least, weakest?))
    }

    /// No target can be weaker.
    #[inline]
    pub(super) fn least_defence(self) -> u64 {
        (!self.view.has_empty_territories()).into()
    }

    /// The most units on any one territory from which this one can be attacked.
    pub(super) fn threat(self, territory: Territory) -> Option<u32> {
        let approaches = self.map.approaches(territory).iter();
        let hostile = approaches.filter(|&&from| !self.is_friendly(from));
        hostile.map(|&from| self.units(from)).max()
    }

    #[inline]
    pub(crate) fn reserve(self) -> u32 {
        self.board().reserve(self.seat)
    }

    #[inline]
    pub(super) fn units(self, territory: Territory) -> u32 {
        self.view.army(territory).total_on_board()
    }

    /// The units that can leave a territory while `keep` stay.
    pub(super) fn spare(self, territory: Territory, keep: u32) -> Army {
        let most = self.units(territory).saturating_sub(keep);
        self.view
            .able_to_cross(territory, 1)
            .take(most, LEAVING_ORDER)
    }

    /// Those that can leave while one stays, if the territory has only soldiers.
    #[inline]
    pub(super) fn spare_soldiers(self, territory: Territory) -> Option<u32> {
        let soldiers = self.view.army(territory).only_soldiers()?;
        Some(
            self.view
                .movable_soldiers(territory)
                .min(soldiers.saturating_sub(1)),
        )
    }

    #[cold]
    pub(super) fn spare_strength(self, territory: Territory) -> u64 {
        self.strength(self.spare(territory, 1))
    }

    #[inline]
    pub(super) fn defence(self, territory: Territory) -> u64 {
        self.strength(self.view.army(territory))
    }

    /// An army's worth in soldiers, roughly: each pip more on the mean roll doubles a unit's.
    #[inline]
    pub(super) fn strength(self, army: Army) -> u64 {
        let soldiers = u64::from(army.count(Unit::Soldier));
        if army.only_soldiers().is_some() {
            return soldiers;
        }
        let worth = |unit| u64::from(army.count(unit)) << extra_pips(self.view.unit_table(), unit);
        soldiers + worth(Unit::Cavalry) + worth(Unit::Cannon)
    }

    /// The command that carries an order out. With no order, the turn ends.
    #[inline]
    pub(crate) fn command(self, order: Option<Order>) -> V::Command {
        match order {
            // An empty territory needs no battle.
            Some(Order::Attack { from, to, squad })
                if V::MOVES_BEFORE_ATTACKS && self.board().owner(to).is_none() =>
            {
                V::move_units(from, to, squad.take(1, Unit::ALL))
            }
            Some(Order::Attack { from, to, squad }) => V::attack(from, to, squad),
            Some(Order::March { from, to, units }) => V::move_units(from, to, units),
            None => V::END_TURN,
        }
    }

    /// The order for up to `count` units to march, if any can.
    pub(super) fn march(self, from: Territory, to: Territory, count: u32) -> Option<Order> {
        let units = self.spare(from, 1).take(count, LEAVING_ORDER);
        (!units.is_empty()).then_some(Order::March { from, to, units })
    }

    /// Whether a border leads from a territory of the seat's own to one that is not its team's.
    #[inline]
    pub(super) fn faces(self, from: Territory, to: Territory) -> bool {
        !self.is_friendly(to) && self.holds(from) && self.map.has_border(from, to)
    }
}

#[cold]
fn extra_pips(table: &UnitTable, unit: Unit) -> u32 {
    let twice_mean = |unit| table.power(unit).start() + table.power(unit).end();
    (twice_mean(unit).saturating_sub(twice_mean(Unit::Soldier)) / 2).min(16)
}
