//! The legal commands.

use std::ops::ControlFlow::{self, Continue};

use tabletop_kit::Seat;

use super::{Command, Phase, View};
use crate::Territory;
use crate::sink::Sink;
use crate::unit_table::MOST_DEFENDERS;

impl View<'_> {
    pub(super) fn list_commands<S: Sink<Command>>(&self, out: &mut S) -> ControlFlow<S::Break> {
        let Some(seat) = self.seat_to_act() else {
            return Continue(());
        };
        if self.may_trade() {
            out.take(self.trades().map(|cards| Command::Trade { cards }))?;
        }
        let own = self.board().territories(seat);
        let place = |territory| Command::Place {
            territory,
            armies: 1,
        };
        match self.phase() {
            _ if self.must_trade() => {}
            Phase::Draft => out.take(
                self.unclaimed()
                    .map(|territory| Command::Claim { territory }),
            )?,
            Phase::MoveIn { from, least, .. } => {
                out.take((least..self.armies(from)).map(|armies| Command::MoveIn { armies }))?;
            }
            Phase::ChooseCapital => {
                out.take(own.map(|territory| Command::ChooseCapital { territory }))?;
            }
            Phase::PlaceNeutral { .. } => out.take(self.neutral_territories().map(place))?,
            Phase::Defend { .. } => {
                out.take((1..=MOST_DEFENDERS).map(|dice| Command::Defend { dice }))?;
            }
            Phase::Attack | Phase::Fortify => {
                for from in own.filter(|&from| self.armies(from) > 1) {
                    self.list_crossings(seat, from, out)?;
                }
                out.take([Command::EndTurn])?;
            }
            _ => out.take(own.map(place))?,
        }
        Continue(())
    }

    pub(crate) fn unclaimed(&self) -> impl Iterator<Item = Territory> + Clone {
        self.map()
            .territories()
            .filter(|&territory| self.owner(territory).is_none())
    }

    pub(crate) fn neutral_territories(&self) -> impl Iterator<Item = Territory> + Clone {
        let neutral = self.rules().neutral().into_iter();
        neutral.flat_map(|side| self.board().territories(side))
    }

    fn list_crossings<S: Sink<Command>>(
        &self,
        seat: Seat,
        from: Territory,
        out: &mut S,
    ) -> ControlFlow<S::Break> {
        let counts = 1..self.armies(from);
        for &to in self.map().neighbours(from) {
            if self.owner(to) != Some(seat) && self.phase() == Phase::Attack {
                let dice = counts.clone().take(3);
                out.take(dice.map(|armies| Command::Attack { from, to, armies }))?;
            }
        }
        for to in self.fortify_targets(from) {
            out.take(
                counts
                    .clone()
                    .map(|armies| Command::Fortify { from, to, armies }),
            )?;
        }
        Continue(())
    }
}
