//! A view of the missions game, as the shared tactics read it.

use crate::bots::tactics::{Forces, Order, Theatre};
use crate::missions::state::State;
use crate::missions::{Command, Deal, View};
use crate::{Army, Region, Territory, Unit, UnitTable};

impl Forces for State {
    const MARCHES: bool = true;

    #[inline]
    fn table(&self) -> &UnitTable {
        self.rules.units()
    }

    #[inline]
    fn army(&self, territory: Territory) -> Army {
        self.stacks.army(territory)
    }

    #[inline(always)]
    fn able(&self, territory: Territory, borders: u32) -> Army {
        let too_tired = (1..borders)
            .map(|points| Army::from_fn(|unit| self.stacks.with_points(territory, unit, points)));
        too_tired.fold(self.stacks.movable(territory), |able, tired| able - tired)
    }

    #[inline(always)]
    fn able_soldiers(&self, territory: Territory) -> u32 {
        self.stacks.movable_of(territory, Unit::Soldier)
    }

    #[inline]
    fn least_garrison(&self) -> u32 {
        (self.rules.deal() == Deal::All).into()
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
pub(super) fn command(view: &View<'_>, order: Option<Order>) -> Command {
    match order {
        // An empty territory needs no battle.
        Some(Order::Attack { from, to, squad }) if view.owner(to).is_none() => Command::Move {
            from,
            to,
            units: squad.take(1, Unit::ALL),
        },
        Some(Order::Attack { from, to, squad }) => Command::Attack { from, to, squad },
        Some(Order::March { from, to, units }) => Command::Move { from, to, units },
        None => Command::EndTurn,
    }
}
