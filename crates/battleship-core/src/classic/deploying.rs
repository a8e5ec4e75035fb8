//! The rules of placing ships, in turn or together.

use tabletop_kit::{Chance, Seat};

use super::hidden::HiddenBoard;
use super::layout::Layout;
use super::public::PublicState;
use super::{Classic, DeployRule, Error, Event};
use crate::by_seat::SEATS;
use crate::progress::{Progress, TurnError};
use crate::{Cell, Direction, Phase};

impl Classic {
    /// A seat places its next ship.
    pub(super) fn place(
        &mut self,
        seat: Seat,
        cell: Cell,
        direction: Direction,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.check_turn(seat, Phase::Deploying)?;
        let mut layout = *self.hidden[seat].layout();
        layout.place(self.rules(), cell, direction)?;
        self.deploy(seat, &layout, events);
        Ok(())
    }

    /// A seat has the rest of its ships placed by chance.
    pub(super) fn place_rest<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.check_turn(seat, Phase::Deploying)?;
        let layout = self
            .rules()
            .draw_rest(self.hidden[seat].layout(), chance)
            .ok_or(Error::TooCrowded)?;
        self.deploy(seat, &layout, events);
        Ok(())
    }

    /// A seat clears its board and starts again, so it is never stuck.
    pub(super) fn clear(
        &mut self,
        seat: Seat,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.check_turn(seat, Phase::Deploying)?;
        self.hidden[seat] = HiddenBoard::EMPTY;
        events.extend([Event::BoardCleared { seat }]);
        Ok(())
    }

    /// Launches the layout's new ships. Only a whole fleet is announced to the other seat.
    fn deploy(&mut self, seat: Seat, layout: &Layout, events: &mut impl Extend<Event>) {
        for (ship, berth) in layout.ships().skip(self.hidden[seat].layout().len()) {
            self.hidden[seat].launch(ship, berth);
            events.extend([Event::ShipPlaced { seat, ship, berth }]);
        }
        if layout.is_complete(self.rules()) {
            events.extend([Event::FleetDeployed { seat }]);
            self.public.finish_deploying(seat);
        }
    }
}

impl PublicState {
    /// The first seat that has not placed all its ships, which the status names.
    #[inline]
    pub(super) fn first_to_deploy(&self) -> Option<Seat> {
        SEATS.into_iter().find(|&seat| !self.deployed[seat])
    }

    /// The first seat fires first, whichever fleet was complete sooner.
    #[inline]
    fn finish_deploying(&mut self, seat: Seat) {
        self.deployed[seat] = true;
        match self.first_to_deploy() {
            Some(other) => self.progress = Progress::deploying(other),
            None => {
                self.progress = Progress::FIRST_SHOT;
                self.shots_left = self.allowance(Seat::FIRST);
            }
        }
    }

    /// Whether the seat may now give a command of this phase. Where the seats deploy together,
    /// neither waits for its turn to do so.
    #[inline]
    pub(super) fn check_turn(&self, seat: Seat, phase: Phase) -> Result<(), TurnError> {
        match self.progress.check_turn(seat, phase) {
            Err(wait @ TurnError::NotYourTurn { .. }) if self.are_deploying_together() => {
                match (phase, self.deployed[seat]) {
                    (Phase::Deploying, false) => Ok(()),
                    (Phase::Deploying, true) => Err(TurnError::AlreadyDeployed),
                    (_, false) => Err(TurnError::StillDeploying),
                    (_, true) => Err(wait),
                }
            }
            in_turn => in_turn,
        }
    }

    #[inline]
    pub(super) fn may_act(&self, seat: Seat) -> bool {
        self.check_turn(seat, self.progress.phase()).is_ok() && !self.progress.status().is_over()
    }

    fn are_deploying_together(&self) -> bool {
        self.progress.phase() == Phase::Deploying && self.rules.deploy() == DeployRule::Together
    }
}
