//! The rules of firing shots and answering them.

use tabletop_kit::Seat;

use super::{Classic, Error, Event, FireRule};
use crate::{Answer, Cell, Phase};

impl Classic {
    /// Outside a volley each shot is answered at once, and the seat that sinks the last enemy ship
    /// wins at once.
    #[inline]
    pub(super) fn fire(
        &mut self,
        seat: Seat,
        cell: Cell,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.check_turn(seat, Phase::Firing)?;
        if self.rules().fire() == FireRule::Volley {
            return self.call(seat, cell, events);
        }
        let answer = self.take_shot(seat, cell)?;
        let has_won = self.public.afloat(seat.opponent()) == 0;
        let shots_left = if has_won {
            0
        } else {
            self.public.spend_shot(seat, answer)
        };
        self.announce(seat, (cell, answer), shots_left, events);
        if has_won {
            self.lose(seat.opponent(), events);
        }
        Ok(())
    }

    /// Answers this seat's shot, if it may be fired, and marks it on the chart.
    #[inline]
    pub(super) fn take_shot(&mut self, seat: Seat, cell: Cell) -> Result<Answer, Error> {
        let name_hits = self.rules().name_hits();
        let chart = self.public.charts.facing_mut(seat);
        (self.hidden.facing_mut(seat)).take_shot(cell, chart, name_hits)
    }

    /// Reports a shot's answer, and the ship that a hit names.
    #[inline]
    pub(super) fn announce(
        &self,
        seat: Seat,
        (cell, answer): (Cell, Answer),
        shots_left: u8,
        events: &mut impl Extend<Event>,
    ) {
        events.extend([Event::ShotFired {
            seat,
            cell,
            answer,
            shots_left,
        }]);
        if self.rules().name_hits() && answer == Answer::Hit {
            let ship = self.public.charts.facing(seat).ship_at(cell);
            events.extend(ship.map(|ship| Event::HitNamed { seat, cell, ship }));
        }
    }

    /// A short cut for nearly every shot of the usual game: one that is legal, sinks nothing and
    /// passes the turn. It does what [`Self::fire`] would, and for any other shot nothing.
    #[inline]
    pub(super) fn fire_plainly(&mut self, seat: Seat, cell: Cell) -> Option<Answer> {
        if !self.rules().has_plain_shots() || !self.public.progress.awaits(seat, Phase::Firing) {
            return None;
        }
        let chart = self.public.charts.facing_mut(seat);
        let answer = self.hidden.facing_mut(seat).take_plain_shot(cell, chart)?;
        self.public.progress.pass_turn(seat);
        Some(answer)
    }
}
