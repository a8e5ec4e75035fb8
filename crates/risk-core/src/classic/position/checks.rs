//! Checks a position, and makes a game of it.

use tabletop_kit::{Seat, Status};

use super::{Position, variants};
use crate::board::{Stage, check_squad_size};
use crate::by_index::ByIndex;
use crate::classic::figures::FULL_HAND;
use crate::classic::state::{State, ThisTurn};
use crate::classic::{Card, Cards, Classic, Deal, Goal, Phase, Rules};
use crate::{PositionError, Standing, Territory};

/// The most cards in all the hands that are left, when each counts as at least six. Play never raises
/// that sum, since a seat draws only to a hand of five or fewer; and it keeps the sets few enough to list.
const MOST_CARDS_IN_HANDS: u32 = 60;

impl Position {
    /// Checks the whole position.
    pub(in crate::classic) fn game(&self, rules: &Rules) -> Result<Classic, PositionError> {
        self.partly_known_game(rules, &ByIndex::default(), |_| true)
    }

    /// Checks a position that has the secrets only of a seat that `is_known`, and leaves out the
    /// hands whose sizes are given. Their cards stay in the deck.
    pub(in crate::classic) fn partly_known_game(
        &self,
        rules: &Rules,
        hand_sizes: &ByIndex<Seat, u32>,
        is_known: impl Fn(Seat) -> bool,
    ) -> Result<Classic, PositionError> {
        let arena = rules.arena();
        let mut game = Classic::new(State::new(rules));
        for (&seat, &size) in hand_sizes {
            game.state.hand_sizes[arena.known_seat(seat)?] = size;
        }
        for (&seat, cards) in &self.hands {
            game.state.hand_sizes[arena.known_seat(seat)?] = cards.len() as u32;
        }
        self.lay_out(&mut game.state)?;
        self.add_capitals(&mut game, is_known)?;
        self.add_missions(&mut game)?;
        variants::check_outcome(&game)?;
        self.add_cards(&mut game)?;
        Ok(game)
    }

    /// Checks the board and the phase, and adds them to a state that has its hands' sizes.
    fn lay_out(&self, state: &mut State) -> Result<(), PositionError> {
        self.check_phase_exists(&state.rules)?;
        let arena = state.rules.arena();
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
        };
        let vacant = matches!(stage, Stage::Draft | Stage::Over)
            && state.rules.settings().deal == Deal::Draft;
        state.board = self.board.build(arena, stage, |armies| armies)?;
        self.board
            .check_garrisons(arena, vacant, just_captured, |armies| armies)?;
        for (territory, garrison) in &self.board.territories {
            state.armies[territory.index()] = garrison.units;
        }
        state.phase = self.phase;
        state.round = self.checked_round(&state.rules)?;
        state.sets_traded = self.sets_traded;
        state.this_turn = ThisTurn {
            captured: self.has_captured || just_captured.is_some(),
            card_bonus: self.has_had_card_bonus,
            placed_one: self.has_placed_one,
        };
        let Status::Turn(seat) = state.board.status() else {
            return Ok(());
        };
        variants::check_phase(state, seat)?;
        match state.phase {
            Phase::Draft => check_draft(state, seat),
            Phase::MoveIn { from, to, least } => check_move_in(state, seat, (from, to), least),
            _ => Ok(()),
        }
    }

    /// Takes the hands and the traded cards out of the deck.
    fn add_cards(&self, game: &mut Classic) -> Result<(), PositionError> {
        let (state, deck) = (&mut game.state, &mut game.deck);
        let whole = deck.len();
        state.traded = take(deck, &self.traded, &state.rules)?;
        for (&seat, cards) in &self.hands {
            game.hands[seat] = take(deck, cards, &state.rules)?;
        }
        check_hand_sizes(state)?;
        let held = state
            .rules
            .arena()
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
            rules.arena().known_territory(territory)?;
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
    let (arena, board) = (state.rules.arena(), &state.board);
    let is_drafting = |seat| {
        board.unit_count(seat) == board.territory_count(seat)
            && board.reserve(seat) <= arena.starting_units
    };
    if state.unclaimed() == 0 || !arena.seats().all(is_drafting) {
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
    for seat in state.rules.arena().seats() {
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
