//! Winning by more than outlasting the others: what missions and capitals have in common.

use tabletop_kit::{Outcome, Seat};

use crate::Territory;
use crate::classic::{Classic, Event, Goal, Mission};

/// What a seat hides besides its cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Secret {
    pub(crate) mission: Option<Mission>,
    /// Its capital, until all are shown.
    pub(crate) capital: Option<Territory>,
}

impl Classic {
    pub(crate) fn secret(&self, seat: Seat) -> Secret {
        let secrets = self.secrets.as_ref();
        secrets.map(|secrets| secrets[seat]).unwrap_or_default()
    }

    /// Only a game whose goal is the world has no secrets to change.
    pub(crate) fn change_secret(&mut self, seat: Seat, change: impl FnOnce(&mut Secret)) {
        if let Some(secrets) = &mut self.secrets {
            change(&mut secrets[seat]);
        }
    }

    /// Ends the game if the seat whose turn it is has met its goal, and says whether it has.
    #[inline]
    pub(crate) fn finish_if_goal_is_met(
        &mut self,
        seat: Seat,
        events: &mut impl Extend<Event>,
    ) -> bool {
        let is_met = self.secrets.is_some() && self.has_met_goal(seat);
        if is_met {
            self.win_by_goal(seat, events);
        }
        is_met
    }

    #[cold]
    pub(crate) fn has_met_goal(&self, seat: Seat) -> bool {
        let state = &self.state;
        let progress = match state.rules.settings().goal {
            Goal::World => None,
            Goal::Missions => self
                .secret(seat)
                .mission
                .map(|mission| state.progress(seat, mission)),
            Goal::Capitals => state.capital_progress(seat),
        };
        progress.is_some_and(|progress| progress.is_fulfilled())
    }

    #[cold]
    pub(crate) fn win_by_goal(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        events.extend([Event::GoalMet { seat }]);
        self.finish(Outcome::Win(seat), events);
    }

    /// As the game ends the missions are shown, and capitals that never were are forgotten.
    pub(crate) fn end_secrets(&mut self, events: &mut impl Extend<Event>) {
        for seat in self.state.rules.arena().seats() {
            self.forget_capital(seat);
            let mission = self.secret(seat).mission;
            events.extend(mission.map(|mission| Event::MissionRevealed { seat, mission }));
        }
    }
}
