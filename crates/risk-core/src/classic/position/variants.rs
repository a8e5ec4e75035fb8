//! Checks what the settings add to a position.

use tabletop_kit::{Outcome, Seat, Status};

use super::Position;
use crate::PositionError;
use crate::board::check_squad_size;
use crate::classic::state::State;
use crate::classic::{Classic, Defence, Fortifying, Goal, Phase, Rules, SetUp};

impl Position {
    pub(super) fn check_phase_exists(&self, rules: &Rules) -> Result<(), PositionError> {
        let is_placed_by_seats = rules.settings().set_up != SetUp::Random;
        let exists = match self.phase {
            Phase::SetUp => is_placed_by_seats,
            Phase::PlaceNeutral { .. } => is_placed_by_seats && rules.neutral().is_some(),
            Phase::ChooseCapital => rules.settings().goal == Goal::Capitals,
            Phase::Defend { .. } => rules.settings().defence == Defence::Choose,
            Phase::Fortify => rules.settings().fortifying == Fortifying::Free,
            _ => true,
        };
        exists.then_some(()).ok_or(PositionError::NoSuchPhase)
    }

    /// A round that is not given is the one that the turn would be in if no seat were out.
    pub(super) fn checked_round(&self, rules: &Rules) -> Result<Option<u32>, PositionError> {
        let by_turn = self.board.turn.div_ceil(rules.seat_count() as u32).max(1);
        match (self.round.unwrap_or(by_turn), rules.settings().last_round) {
            (_, None) if self.round.is_none() => Ok(None),
            (round, Some(last)) if (1..=last).contains(&round) => Ok(Some(round)),
            _ => Err(PositionError::Round),
        }
    }

    /// Adds the capitals, which a seat has from when it chooses. Only a seat that `is_known` must
    /// tell one that is still hidden.
    pub(super) fn add_capitals(
        &self,
        game: &mut Classic,
        is_known: impl Fn(Seat) -> bool,
    ) -> Result<(), PositionError> {
        let rules = game.state.rules.clone();
        let are_shown = rules.settings().goal == Goal::Capitals && game.state.board.turn() > 0;
        for (&seat, &territory) in &self.capitals {
            let (seat, territory) = (
                rules.arena().known_seat(seat)?,
                rules.arena().known_territory(territory)?,
            );
            let state = &mut game.state;
            if are_shown
                && !state
                    .capitals
                    .first(rules.seat_count())
                    .contains(&Some(territory))
            {
                state.capitals[seat] = Some(territory);
                game.deck.remove_all_of(territory);
            } else if state.is_hiding_capital(seat) && state.board.owner(territory) == Some(seat) {
                game.change_secret(seat, |secret| secret.capital = Some(territory));
            } else {
                return Err(PositionError::Capital { seat });
            }
        }
        let state = &game.state;
        let needs_one =
            |&seat: &Seat| are_shown || (state.is_hiding_capital(seat) && is_known(seat));
        let mut seats = state.board.seats_in_play().filter(needs_one);
        match seats.find(|seat| !self.capitals.contains_key(seat)) {
            Some(seat) => Err(PositionError::Capital { seat }),
            None => Ok(()),
        }
    }

    /// Adds the missions, which are dealt once every territory is held.
    pub(super) fn add_missions(&self, game: &mut Classic) -> Result<(), PositionError> {
        for (&seat, &mission) in &self.missions {
            let rules = &game.state.rules;
            let are_dealt = rules.settings().goal == Goal::Missions && self.phase != Phase::Draft;
            if !mission.suits(rules.arena(), rules.arena().known_seat(seat)?) || !are_dealt {
                return Err(PositionError::ImpossibleMission { seat });
            }
            game.change_secret(seat, |secret| secret.mission = Some(mission));
        }
        Ok(())
    }
}

/// The phases that the settings add follow from a moment of a game.
pub(super) fn check_phase(state: &State, seat: Seat) -> Result<(), PositionError> {
    let (rules, board) = (&state.rules, &state.board);
    let in_turn = rules.settings().set_up == SetUp::InTurn;
    if state.this_turn.placed_one
        && !(state.phase == Phase::SetUp && in_turn && rules.neutral().is_some())
    {
        return Err(PositionError::PlaceNeutral);
    }
    match state.phase {
        Phase::PlaceNeutral { armies } => {
            let reserve = rules.neutral().map_or(0, |neutral| board.reserve(neutral));
            let most = if in_turn { 1 } else { reserve };
            (1..=most)
                .contains(&armies)
                .then_some(())
                .ok_or(PositionError::PlaceNeutral)
        }
        Phase::Defend { from, to, armies } => {
            let attacks = |attacker| {
                board.is_in_play(attacker)
                    && board.check_target(rules.map(), attacker, from, to) == Ok(seat)
            };
            let follows_an_attack = board.owner(from).is_some_and(attacks)
                && check_squad_size(armies).is_ok()
                && armies < state.armies(from)
                && state.chooses_dice(seat, to);
            follows_an_attack.then_some(()).ok_or(PositionError::Defend)
        }
        _ => Ok(()),
    }
}

/// A game is over exactly when the rules would have ended it.
pub(super) fn check_outcome(game: &Classic) -> Result<(), PositionError> {
    let (state, board) = (&game.state, &game.state.board);
    let Status::Over(outcome) = board.status() else {
        let in_turn = state
            .seat_in_turn()
            .filter(|&seat| board.turn() > 0 && game.has_met_goal(seat));
        return match in_turn.or_else(|| game.winner_by_lost_target(0)) {
            Some(seat) => Err(PositionError::AlreadyWon { seat }),
            None => Ok(()),
        };
    };
    match outcome {
        _ if state.is_last_round() && outcome == state.outcome_by_count() => Ok(()),
        Outcome::Win(seat) if board.last_in_play().is_some() || game.has_met_goal(seat) => Ok(()),
        Outcome::Win(seat) => Err(PositionError::NotWon { seat }),
        Outcome::Draw => Err(PositionError::WrongStatus),
    }
}
