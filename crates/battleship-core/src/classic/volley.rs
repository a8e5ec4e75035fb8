//! The volley: a seat calls all its shots, and only then are they answered.

use tabletop_kit::Seat;

use super::public::PublicState;
use super::{Classic, Error, Event, FireRule, PositionError};
use crate::{Cell, Phase};

impl Classic {
    /// The seat whose turn it is calls a shot.
    pub(super) fn call(
        &mut self,
        seat: Seat,
        cell: Cell,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.charts.facing_mut(seat).call(cell)?;
        self.public.shots_left -= 1;
        let shots_left = self.public.shots_left;
        events.extend([Event::ShotCalled {
            seat,
            cell,
            shots_left,
        }]);
        if shots_left == 0 {
            self.answer_volley(seat, events);
        }
        Ok(())
    }

    /// Every shot is answered, in the order of the calls, even after the last ship has sunk.
    fn answer_volley(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        let chart = self.public.charts.facing_mut(seat);
        let shots = chart.called_cells().len() as u8;
        for (cell, shots_left) in chart.take_calls().zip((0..shots).rev()) {
            let answer = self
                .take_shot(seat, cell)
                .expect("a call is at an untried cell");
            self.announce(seat, (cell, answer), shots_left, events);
        }
        if self.public.afloat(seat.opponent()) == 0 {
            self.lose(seat.opponent(), events);
        } else {
            self.public.pass_turn(seat);
        }
    }
}

impl PublicState {
    /// The most shots that this seat can still call: one for each of its ships afloat, less those
    /// that it has called, and no more than there are cells to call.
    pub(super) fn calls_left(&self, seat: Seat) -> u8 {
        let chart = self.charts.facing(seat);
        let ships = self.afloat(seat).saturating_sub(chart.called_cells().len());
        ships.min(chart.untried_count().into()) as u8
    }

    /// The seat that is calling a volley, if one is.
    pub(super) fn calling(&self) -> Option<Seat> {
        let is_volley = self.rules.fire() == FireRule::Volley;
        let seat = self.progress.status().seat();
        seat.filter(|_| is_volley && self.progress.phase() == Phase::Firing)
    }

    /// Sets up the first calls of a volley. The last would have had them all answered.
    pub(super) fn set_calls(&mut self, cells: &[Cell]) -> Result<(), PositionError> {
        let most = self
            .calling()
            .map_or(0, |seat| self.calls_left(seat).saturating_sub(1));
        if cells.len() > most.into() {
            return Err(PositionError::TooManyCalls { most });
        }
        let Some(seat) = self.calling() else {
            return Ok(());
        };
        let chart = self.charts.facing_mut(seat);
        (cells.iter().try_for_each(|&cell| chart.call(cell)))
            .map_err(|cause| PositionError::IllegalShot { seat, cause })
    }

    /// The calls of a volley that a resignation cuts short are never answered.
    pub(super) fn withdraw_calls(&mut self) {
        if let Some(seat) = self.calling() {
            let _unanswered = self.charts.facing_mut(seat).take_calls();
        }
    }
}
