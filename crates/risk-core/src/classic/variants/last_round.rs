//! A game that ends after a set number of rounds.

use tabletop_kit::Outcome;

use crate::ConfigError;
use crate::classic::state::State;
use crate::classic::{Classic, ConfigBuilder, Event};

pub(crate) fn check_settings(given: &ConfigBuilder) -> Result<(), ConfigError> {
    match given.last_round {
        Some(0) => Err(ConfigError::NoRounds),
        _ => Ok(()),
    }
}

impl Classic {
    /// Every seat in play has had its turn. Says whether that ends the game.
    #[cold]
    pub(crate) fn end_round(&mut self, round: u32, events: &mut impl Extend<Event>) -> bool {
        let is_last = self.state.is_last_round();
        if is_last {
            events.extend([Event::LastRoundEnded { round }]);
            self.finish(self.state.outcome_by_count(), events);
        } else {
            self.state.round = Some(round + 1);
        }
        is_last
    }
}

impl State {
    pub(crate) fn is_last_round(&self) -> bool {
        self.round.is_some() && self.round == self.rules.settings().last_round
    }

    /// Of the seats in play, the one with most territories wins, then the one with most armies.
    pub(crate) fn outcome_by_count(&self) -> Outcome {
        let board = &self.board;
        let count = |seat| (board.territory_count(seat), board.unit_count(seat));
        let most = board.seats_in_play().map(count).max();
        let mut leaders = board
            .seats_in_play()
            .filter(|&seat| Some(count(seat)) == most);
        match (leaders.next(), leaders.next()) {
            (Some(seat), None) => Outcome::Win(seat),
            _ => Outcome::Draw,
        }
    }
}
