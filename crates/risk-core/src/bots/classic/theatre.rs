//! A classic view, as the shared tactics read it.

use crate::bots::tactics::{Forces, Order, Theatre};
use crate::classic::state::State;
use crate::classic::{Command, View};
use crate::{Army, Region, Territory, UnitTable};

impl Forces for State {
    const MARCHES: bool = false;

    #[inline]
    fn table(&self) -> &UnitTable {
        &UnitTable::STANDARD
    }

    #[inline]
    fn army(&self, territory: Territory) -> Army {
        Army::soldiers(self.armies(territory))
    }

    #[inline]
    fn able(&self, territory: Territory, _borders: u32) -> Army {
        self.army(territory)
    }

    #[inline]
    fn able_soldiers(&self, territory: Territory) -> u32 {
        self.armies(territory)
    }

    #[inline]
    fn least_garrison(&self) -> u32 {
        1
    }

    fn region_bonus(&self, region: Region) -> u32 {
        self.rules.region_bonus(region)
    }
}

/// `None` unless it is the viewer's turn.
#[inline]
pub(super) fn of<'a>(view: &'a View<'_>) -> Option<Theatre<'a, State>> {
    let state = &*view.state;
    Some(Theatre::new(
        state,
        state.rules.map(),
        &state.board,
        view.seat_to_act()?,
    ))
}

/// The command that carries an order out. With no order, the turn ends.
#[inline]
pub(super) fn command(order: Option<Order>) -> Command {
    match order {
        Some(Order::Attack { from, to, squad }) => Command::Attack {
            from,
            to,
            armies: squad.total(),
        },
        Some(Order::March { from, to, units }) => Command::Fortify {
            from,
            to,
            armies: units.total(),
        },
        None => Command::EndTurn,
    }
}
