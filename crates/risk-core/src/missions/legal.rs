//! The legal commands.

use std::ops::ControlFlow::{self, Continue};

use tabletop_kit::Seat;

use super::{Command, Phase, View};
use crate::sink::Sink;
use crate::{Army, Territory, Unit};

impl View<'_> {
    pub(super) fn list_commands<S: Sink<Command>>(&self, out: &mut S) -> ControlFlow<S::Break> {
        let Some(seat) = self.seat_to_act() else {
            return Continue(());
        };
        if self.phase() == Phase::Attack {
            for from in self.board().territories(seat) {
                self.list_crossings(seat, from, out)?;
            }
            out.take([Command::EndTurn])?;
            return Continue(());
        }
        for territory in self.board().territories(seat) {
            let units = self.affordable(seat).map(|unit| Army::of(unit, 1));
            out.take(units.map(|units| Command::Place { territory, units }))?;
        }
        Continue(())
    }

    /// The kinds of unit that a seat can place now.
    pub(crate) fn affordable(&self, seat: Seat) -> impl Iterator<Item = Unit> + Clone {
        Unit::ALL.into_iter().filter(move |&unit| {
            (unit == Unit::Soldier || self.phase() != Phase::SetUp)
                && self.rules().units().cost(unit) <= self.board().reserve(seat)
        })
    }

    /// The squads that can leave a territory, the smallest first.
    pub(crate) fn squads(&self, from: Territory) -> impl Iterator<Item = Army> + Clone + use<> {
        let present = self.army(from).total();
        self.movable(from)
            .squads()
            .take_while(move |squad| squad.total() < present)
    }

    fn list_crossings<S: Sink<Command>>(
        &self,
        seat: Seat,
        from: Territory,
        out: &mut S,
    ) -> ControlFlow<S::Break> {
        if self.army(from).total() == 1 {
            return Continue(());
        }
        for &to in self.map().neighbours(from) {
            if self.owner(to).is_some_and(|owner| owner != seat) {
                out.take(
                    self.squads(from)
                        .map(|squad| Command::Attack { from, to, squad }),
                )?;
            } else {
                let alone = self
                    .movable(from)
                    .kinds()
                    .map(|(unit, _)| Army::of(unit, 1));
                out.take(alone.map(|units| Command::Move { from, to, units }))?;
            }
        }
        Continue(())
    }
}
