//! How `rush` and `planner` think, in terms that both rule sets share.
//!
//! Each rule set's `bots` turns these decisions into its own commands.

mod aim;
pub(crate) mod planner;
mod rush;

use tabletop_kit::Seat;

pub(crate) use aim::Aim;
pub(crate) use planner::Planner;
pub(crate) use rush::{Field, Rush, is_small};

use crate::map::territory_set::{BLOCK, bit_of, block_of};
use crate::{Army, Board, Map, RiskView, Territory, Unit};

/// The order in which a stack's units go, so that the one to stay behind is a soldier if it can be.
const LEAVING_ORDER: [Unit; 3] = [Unit::Cannon, Unit::Cavalry, Unit::Soldier];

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
pub(crate) struct Situation<'a, V> {
    view: &'a V,
    map: &'a Map,
    board: &'a Board,
    pub(crate) seat: Seat,
    /// The seat's territories in the first block, which on most maps is all of them.
    first_held: u64,
}

impl<'a, V: RiskView> Situation<'a, V> {
    /// `None` unless it is the viewer's turn.
    #[inline]
    pub(crate) fn of(view: &'a V) -> Option<Self> {
        let (board, seat) = (view.board(), view.seat_to_act()?);
        Some(Self {
            view,
            map: view.map(),
            board,
            seat,
            first_held: board.holdings().word(seat, 0),
        })
    }

    /// The same game from another seat's side, with only what the viewer knows.
    pub(crate) fn for_seat(&self, seat: Seat) -> Self {
        Self {
            seat,
            first_held: self.board.holdings().word(seat, 0),
            ..*self
        }
    }

    /// The command that carries an order out. With no order, the turn ends.
    #[inline]
    pub(crate) fn command(&self, order: Option<Order>) -> V::Command {
        match order {
            // An empty territory needs no battle.
            Some(Order::Attack { from, to, squad })
                if V::MOVES_BEFORE_ATTACKS && self.board.owner(to).is_none() =>
            {
                V::move_units(from, to, squad.take(1, Unit::ALL))
            }
            Some(Order::Attack { from, to, squad }) => V::attack(from, to, squad),
            Some(Order::March { from, to, units }) => V::move_units(from, to, units),
            None => V::END_TURN,
        }
    }

    /// The order for up to `count` units to march, if any can.
    fn march(&self, from: Territory, to: Territory, count: u32) -> Option<Order> {
        let units = self.spare(from, 1).take(count, LEAVING_ORDER);
        (!units.is_empty()).then_some(Order::March { from, to, units })
    }

    #[inline]
    fn holds(&self, territory: Territory) -> bool {
        self.held(block_of(territory)) & bit_of(territory) != 0
    }

    #[inline]
    fn held(&self, block: usize) -> u64 {
        match block {
            0 => self.first_held,
            _ => self.board.holdings().word(self.seat, block),
        }
    }

    #[inline]
    pub(crate) fn reserve(&self) -> u32 {
        self.board.reserve(self.seat)
    }

    #[inline]
    fn units(&self, territory: Territory) -> u32 {
        self.view.army(territory).total_on_board()
    }

    /// Whether a border leads from a territory of the seat's own to one that is not.
    #[inline]
    fn faces(&self, from: Territory, to: Territory) -> bool {
        !self.holds(to) && self.holds(from) && self.map.has_border(from, to)
    }

    /// The units that can leave a territory while `keep` stay.
    fn spare(&self, territory: Territory, keep: u32) -> Army {
        let most = self.units(territory).saturating_sub(keep);
        self.view
            .able_to_cross(territory, 1)
            .take(most, LEAVING_ORDER)
    }
}

/// Takes the first territory out of a block's bits, which must have one.
#[inline]
fn pop(block: usize, bits: &mut u64) -> Territory {
    let place = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    Territory::at(block * BLOCK + place)
}
