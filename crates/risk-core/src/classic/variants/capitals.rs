//! Capital Risk: each seat chooses a capital in secret, and wins by holding it and those of others.

use tabletop_kit::Seat;

use crate::classic::state::State;
use crate::classic::{Classic, ConfigBuilder, Event, Goal, Measure, Phase, Progress, Requirement};
use crate::{ConfigError, Error, Territory};

pub(crate) fn check_settings(given: &ConfigBuilder) -> Result<(), ConfigError> {
    let most = given.seats as u32 - 1;
    match given.capitals_to_take {
        Some(_) if given.goal != Goal::Capitals => Err(ConfigError::CapitalsWithoutGoal),
        Some(capitals) if !(1..=most).contains(&capitals) => {
            Err(ConfigError::CapitalsToTake { capitals, most })
        }
        _ => Ok(()),
    }
}

impl Classic {
    #[cold]
    pub(crate) fn choose_capital(
        &mut self,
        seat: Seat,
        territory: Territory,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let state = &self.state;
        if state.phase != Phase::ChooseCapital {
            return Err(Error::NoCapitalToChoose);
        }
        state.board.check_own(state.rules.map(), seat, territory)?;

        self.change_secret(seat, |secret| secret.capital = Some(territory));
        events.extend([
            Event::CapitalChosen { seat },
            Event::CapitalHidden { seat, territory },
        ]);
        self.go_on_choosing_capitals(seat.index() + 1, events);
        Ok(())
    }

    /// The seats choose in order, from the one at `index`. Then all are shown, and play starts.
    #[cold]
    pub(crate) fn go_on_choosing_capitals(
        &mut self,
        index: usize,
        events: &mut impl Extend<Event>,
    ) {
        let next = self
            .state
            .board
            .seats_in_play()
            .find(|seat| seat.index() >= index);
        if let Some(seat) = next {
            self.state.phase = Phase::ChooseCapital;
            self.state.board.hand_to(seat);
        } else {
            self.show_capitals(events);
            self.start_turn(self.state.board.opener(), events);
        }
    }

    /// Their cards leave the deck.
    fn show_capitals(&mut self, events: &mut impl Extend<Event>) {
        for seat in self.state.rules.arena().seats() {
            if let Some(territory) = self.secret(seat).capital {
                self.forget_capital(seat);
                self.state.capitals[seat] = Some(territory);
                self.deck.remove_all_of(territory);
                events.extend([Event::CapitalRevealed { seat, territory }]);
            }
        }
    }

    /// A seat that resigns before the capitals are shown has none.
    pub(crate) fn forget_capital(&mut self, seat: Seat) {
        self.change_secret(seat, |secret| secret.capital = None);
    }
}

impl State {
    /// Whether a seat has chosen a capital that is still to be shown.
    pub(crate) fn is_hiding_capital(&self, seat: Seat) -> bool {
        let is_next = |next: Seat| (0..next.index()).contains(&seat.index());
        self.phase == Phase::ChooseCapital
            && self.board.is_in_play(seat)
            && self.board.status().seat().is_some_and(is_next)
    }

    /// How near a seat is to winning by capitals, once it has one that is shown.
    pub(crate) fn capital_progress(&self, seat: Seat) -> Option<Progress> {
        let own = self.capitals.get(seat)?;
        let holds = |capital: &Territory| self.board.owner(*capital) == Some(seat);
        let seats = self.rules.arena().seats().filter(|&other| other != seat);
        let others = seats.filter_map(|other| self.capitals[other]);
        let need = self.rules.settings().capitals_to_take.unwrap_or(u32::MAX);
        let need = need.min(others.clone().count() as u32);
        let taken = others.filter(holds).count() as u32;
        Some(Progress::towards(
            Requirement::new(Measure::OwnCapital, holds(&own).into(), 1),
            Some(Requirement::new(Measure::OtherCapitals, taken, need)),
        ))
    }
}
