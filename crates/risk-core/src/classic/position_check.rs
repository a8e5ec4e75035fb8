//! Checks a position, and makes a game of it.

use tabletop_kit::{Outcome, Seat, Status};

use super::state::{FULL_HAND, State, ThisTurn};
use super::{Card, Cards, Classic, Deal, Defence, Fortifying, Goal, Phase, Position, Rules, SetUp};
use crate::board::{Stage, check_squad_size};
use crate::{Board, ByIndex, PositionError, Standing, Territory};

/// The most cards in all the hands that are left, when each counts as at least six. Play never raises
/// that sum, since a seat draws only to a hand of five or fewer; and it keeps the sets few enough to list.
const MOST_CARDS_IN_HANDS: u32 = 60;

impl Position {
    /// Checks the whole position.
    pub(super) fn check(&self, rules: &Rules) -> Result<Classic, PositionError> {
        self.check_partly_known(rules, &ByIndex::default(), |_| true)
    }

    /// Checks a position that has the secrets only of a seat that `is_known`, and leaves out the
    /// hands whose sizes are given. Their cards stay in the deck.
    pub(super) fn check_partly_known(
        &self,
        rules: &Rules,
        hand_sizes: &ByIndex<Seat, u32>,
        is_known: impl Fn(Seat) -> bool,
    ) -> Result<Classic, PositionError> {
        let base = rules.base();
        let mut game = Classic::new(State::new(rules));
        for (seat, &size) in hand_sizes.iter() {
            game.state.hand_sizes[base.known_seat(seat)?] = size;
        }
        for (seat, cards) in self.hands.iter() {
            game.state.hand_sizes[base.known_seat(seat)?] = cards.len() as u32;
        }
        self.lay_out(&mut game.state)?;
        self.add_capitals(&mut game, is_known)?;
        self.add_missions(&mut game)?;
        check_outcome(&game)?;
        self.add_cards(&mut game)?;
        Ok(game)
    }

    /// Checks the board and the phase, and adds them to a state that has its hands' sizes.
    fn lay_out(&self, state: &mut State) -> Result<(), PositionError> {
        self.check_phase_exists(&state.rules)?;
        let base = state.rules.base();
        let must_trade = match self.board.status {
            Status::Turn(seat) => state.hand_sizes.get(seat) >= FULL_HAND,
            Status::Over(_) => false,
        };
        let (stage, just_captured) = match self.phase {
            Phase::Draft => (Stage::Draft, None),
            Phase::SetUp => (Stage::SetUp, None),
            Phase::PlaceNeutral { .. } => (Stage::PlaceNeutral, None),
            Phase::ChooseCapital => (Stage::Capitals, None),
            Phase::Trade | Phase::Reinforce if must_trade => (Stage::Trade, None),
            Phase::Trade | Phase::Reinforce => (Stage::Place, None),
            Phase::Attack | Phase::Defend { .. } | Phase::Fortify => (Stage::Fight, None),
            Phase::MoveIn { to, .. } => (Stage::Fight, Some(to)),
            Phase::Over => (Stage::Over, None),
            Phase::Hidden => return Err(PositionError::NoSuchPhase),
        };
        let vacant = matches!(stage, Stage::Draft | Stage::Over)
            && state.rules.settings().deal == Deal::Draft;
        state.board = self.board.build(base, stage, self.round, |armies| armies)?;
        self.leave_teams(&state.rules, &mut state.board)?;
        self.board
            .check_garrisons(base, vacant, just_captured, |armies| armies)?;
        for (territory, garrison) in self.board.territories.iter() {
            state.armies[territory.index()] = garrison.units;
        }
        state.phase = self.phase;
        state.sets_traded = self.sets_traded;
        state.this_turn = ThisTurn {
            captured: self.has_captured || just_captured.is_some(),
            card_bonus: self.has_had_card_bonus,
            placed_one: self.has_placed_one,
        };
        let Status::Turn(seat) = state.board.status() else {
            return Ok(());
        };
        check_phase(state, seat)?;
        match state.phase {
            Phase::Draft => check_draft(state, seat),
            Phase::MoveIn { from, to, least } => check_move_in(state, seat, (from, to), least),
            _ => Ok(()),
        }
    }

    pub(super) fn leave_teams(
        &self,
        rules: &Rules,
        board: &mut Board,
    ) -> Result<(), PositionError> {
        for &seat in &self.left_team {
            if board.is_in_play(rules.base().known_seat(seat)?) || rules.settings().teams.is_none()
            {
                return Err(PositionError::LeftTeam { seat });
            }
            board.leave_team(rules.base(), seat);
        }
        Ok(())
    }

    fn check_phase_exists(&self, rules: &Rules) -> Result<(), PositionError> {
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

    /// Adds the capitals, which a seat has from when it chooses. Only a seat that `is_known` must
    /// tell one that is still hidden.
    fn add_capitals(
        &self,
        game: &mut Classic,
        is_known: impl Fn(Seat) -> bool,
    ) -> Result<(), PositionError> {
        let rules = game.state.rules.clone();
        let are_shown = rules.settings().goal == Goal::Capitals && game.state.board.turn() > 0;
        for (seat, &territory) in self.capitals.iter() {
            let (seat, territory) = (
                rules.base().known_seat(seat)?,
                rules.base().known_territory(territory)?,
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
        match seats.find(|seat| self.capitals.get(*seat).is_none()) {
            Some(seat) => Err(PositionError::Capital { seat }),
            None => Ok(()),
        }
    }

    /// Adds the missions, which are dealt once every territory is held.
    fn add_missions(&self, game: &mut Classic) -> Result<(), PositionError> {
        for (seat, &mission) in self.missions.iter() {
            let rules = &game.state.rules;
            let are_dealt = rules.settings().goal == Goal::Missions && self.phase != Phase::Draft;
            if !mission.suits(rules.base(), rules.base().known_seat(seat)?) || !are_dealt {
                return Err(PositionError::ImpossibleMission { seat });
            }
            game.change_secret(seat, |secret| secret.mission = Some(mission));
        }
        Ok(())
    }

    /// Takes the hands and the traded cards out of the deck.
    fn add_cards(&self, game: &mut Classic) -> Result<(), PositionError> {
        let (state, deck) = (&mut game.state, &mut game.deck);
        let whole = deck.len();
        state.traded = take(deck, &self.traded, &state.rules)?;
        for (seat, cards) in self.hands.iter() {
            game.hands[seat] = take(deck, cards, &state.rules)?;
        }
        check_hand_sizes(state)?;
        let held = state
            .rules
            .base()
            .seats()
            .map(|seat| state.hand_sizes[seat] as usize);
        // Any card might have to leave the deck as a capital's.
        let awaits_capitals =
            state.rules.settings().goal == Goal::Capitals && state.board.turn() == 0;
        if held.sum::<usize>() + state.traded.len() > if awaits_capitals { 0 } else { whole } {
            return Err(PositionError::DuplicateCard);
        }
        Ok(())
    }
}

/// Takes these very cards out of the deck.
fn take(deck: &mut Cards, cards: &[Card], rules: &Rules) -> Result<Cards, PositionError> {
    let mut taken = deck.none_of();
    for &card in cards {
        if let Some(territory) = card.territory() {
            rules.base().known_territory(territory)?;
        }
        if !deck.contains(card) {
            return Err(PositionError::DuplicateCard);
        }
        deck.remove(card);
        taken.insert(card);
    }
    Ok(taken)
}

fn check_draft(state: &State, to_claim: Seat) -> Result<(), PositionError> {
    let (base, board) = (state.rules.base(), &state.board);
    let is_drafting = |seat| {
        board.unit_count(seat) == board.territory_count(seat)
            && board.reserve(seat) <= base.starting_units
    };
    if state.unclaimed() == 0 || !base.seats().all(is_drafting) {
        return Err(PositionError::Draft);
    }
    let mut too_late = board
        .round_from(to_claim.index())
        .skip(state.unclaimed() as usize);
    match too_late.find(|&seat| board.territory_count(seat) == 0) {
        Some(seat) => Err(PositionError::NoTerritory { seat }),
        None => Ok(()),
    }
}

fn check_move_in(
    state: &State,
    seat: Seat,
    (from, to): (Territory, Territory),
    least: u32,
) -> Result<(), PositionError> {
    let follows_an_attack = state
        .board
        .check_crossing(state.rules.map(), seat, from, to)
        .is_ok()
        && state.board.owner(to) == Some(seat)
        && state.armies(to) == 0
        && check_squad_size(least).is_ok()
        && least < state.armies(from);
    follows_an_attack.then_some(()).ok_or(PositionError::MoveIn)
}

fn check_hand_sizes(state: &State) -> Result<(), PositionError> {
    let mut room = MOST_CARDS_IN_HANDS;
    for seat in state.rules.base().seats() {
        let size = state.hand_sizes[seat];
        let is_attacking = state.seat_in_turn() == Some(seat)
            && matches!(
                state.phase,
                Phase::Attack | Phase::Defend { .. } | Phase::Fortify
            );
        if let Some(Standing::Eliminated { .. }) = state.board.standing(seat) {
            if size > 0 {
                return Err(PositionError::NotEliminated { seat });
            }
            continue;
        }
        match room.checked_sub(size.max(FULL_HAND + 1)) {
            Some(left) if !is_attacking || size <= FULL_HAND => room = left,
            _ => return Err(PositionError::HandSize { seat }),
        }
    }
    Ok(())
}

/// The phases that the settings add follow from a moment of a game.
fn check_phase(state: &State, seat: Seat) -> Result<(), PositionError> {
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
fn check_outcome(game: &Classic) -> Result<(), PositionError> {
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
        _ if board.is_decided_by_count(state.rules.base()) => Ok(()),
        Outcome::Win(seat) if board.last_in_play().is_some() || game.has_met_goal(seat) => Ok(()),
        Outcome::Win(seat) => Err(PositionError::NotWon { seat }),
        Outcome::Draw => Err(PositionError::WrongStatus),
    }
}
