//! Set-up positions.

use tabletop_kit::{Outcome, Seat, Status};

use super::state::{FULL_HAND, State, ThisTurn};
use super::{Card, Cards, Classic, Deal, Phase, Rules};
use crate::common::board::{BoardSetup, Stage, check_squad_size, setup_setters};
use crate::nouns::by_index::ByIndex;
use crate::{PositionError, Standing, Territory};

/// The most cards in all the hands that are left, when each counts as at least six. Play never raises
/// that sum, since a seat draws only to a hand of five or fewer; and it keeps the sets few enough to list.
const MOST_CARDS_IN_HANDS: u32 = 60;

/// Any moment of a game, for [`Config::with_position`](super::Config::with_position) to check.
///
/// Until it is told otherwise, it is turn 1, the first seat is to attack, and every card is in the deck.
///
/// ```
/// use risk_core::Seat;
/// use risk_core::classic::{Card, Config, Phase, Position};
///
/// let config = Config::builder().seats(2).build()?;
/// let map = config.rules().map();
/// let peru = map.territory("Peru").unwrap();
/// let position = Position::new()
///     .hold_all(Seat::SECOND, map.territories(), 1)
///     .hold(Seat::FIRST, peru, 10)
///     .phase(Phase::Trade)
///     .reserve(Seat::FIRST, 3)
///     .hand(Seat::FIRST, [Card::Territory(peru), Card::Wild, Card::Wild]);
/// let config = config.with_position(position)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct Position {
    pub(super) phase: Phase,
    pub(super) board: BoardSetup<u32>,
    pub(super) has_captured: bool,
    pub(super) has_had_card_bonus: bool,
    pub(super) sets_traded: u32,
    pub(super) traded: Vec<Card>,
    pub(super) hands: ByIndex<Seat, Vec<Card>>,
}

impl Default for Position {
    fn default() -> Self {
        Self {
            phase: Phase::Attack,
            board: BoardSetup::default(),
            has_captured: false,
            has_had_card_bonus: false,
            sets_traded: 0,
            traded: Vec::new(),
            hands: ByIndex::default(),
        }
    }
}

impl Position {
    /// A position with no territory held and no card drawn.
    pub fn new() -> Self {
        Self::default()
    }

    setup_setters!(u32, Phase::Draft | Phase::SetUp);

    /// Gives a seat these cards, and no others.
    pub fn hand(mut self, seat: Seat, cards: impl IntoIterator<Item = Card>) -> Self {
        self.hands.insert(seat, cards.into_iter().collect());
        self
    }

    /// Sets the traded cards that have not come back into the deck.
    pub fn traded(mut self, cards: impl IntoIterator<Item = Card>) -> Self {
        self.traded = cards.into_iter().collect();
        self
    }

    /// Sets how many sets have been traded, which decides what the next is worth.
    pub fn sets_traded(mut self, count: u32) -> Self {
        self.sets_traded = count;
        self
    }

    /// Says whether the seat has captured a territory in this turn, and so will draw a card. One
    /// that is moving in always has.
    pub fn has_captured(mut self, has: bool) -> Self {
        self.has_captured = has;
        self
    }

    /// Says whether a traded card has already put armies on its territory in this turn.
    pub fn has_had_card_bonus(mut self, has: bool) -> Self {
        self.has_had_card_bonus = has;
        self
    }

    /// Describes a state, without its hands.
    pub(super) fn of(state: &State) -> Self {
        Self {
            phase: state.phase,
            board: BoardSetup::of(state.rules.arena(), &state.board, |territory| {
                state.armies(territory)
            }),
            has_captured: state.this_turn.captured,
            has_had_card_bonus: state.this_turn.card_bonus,
            sets_traded: state.sets_traded,
            traded: state.traded.iter().collect(),
            hands: ByIndex::with_length(state.rules.seat_count()),
        }
    }

    /// Checks the whole position.
    pub(super) fn game(&self, rules: &Rules) -> Result<Classic, PositionError> {
        self.partly_known_game(rules, &ByIndex::default())
    }

    /// Checks a position that leaves out the hands whose sizes are given. Their cards stay in the deck.
    pub(super) fn partly_known_game(
        &self,
        rules: &Rules,
        hand_sizes: &ByIndex<Seat, u32>,
    ) -> Result<Classic, PositionError> {
        let arena = rules.arena();
        let mut game = Classic::new(State::new(rules));
        game.state.traded = take(&mut game.deck, &self.traded, rules)?;
        for (&seat, &size) in hand_sizes {
            game.state.hand_sizes[arena.known_seat(seat)?] = size;
        }
        for (&seat, cards) in &self.hands {
            game.hands[arena.known_seat(seat)?] = take(&mut game.deck, cards, rules)?;
            game.state.hand_sizes[seat] = cards.len() as u32;
        }
        self.lay_out(&mut game.state)?;
        check_hand_sizes(&game.state)?;
        let unseen = |seat| game.state.hand_sizes[seat] as usize - game.hands[seat].len();
        if arena.seats().map(unseen).sum::<usize>() > game.deck.len() {
            return Err(PositionError::DuplicateCard);
        }
        Ok(game)
    }

    /// Checks the board and the phase, and adds them to a state that has its cards.
    fn lay_out(&self, state: &mut State) -> Result<(), PositionError> {
        let arena = state.rules.arena();
        let must_trade = match self.board.status {
            Status::Turn(seat) => state.hand_sizes.get(seat) >= FULL_HAND,
            Status::Over(_) => false,
        };
        let (stage, just_captured) = match self.phase {
            Phase::Draft => (Stage::Draft, None),
            Phase::SetUp => (Stage::SetUp, None),
            Phase::Trade | Phase::Reinforce if must_trade => (Stage::Trade, None),
            Phase::Trade | Phase::Reinforce => (Stage::Place, None),
            Phase::Attack => (Stage::Fight, None),
            Phase::MoveIn { to, .. } => (Stage::Fight, Some(to)),
            Phase::Over => (Stage::Over, None),
        };
        let vacant =
            matches!(stage, Stage::Draft | Stage::Over) && state.rules.deal() == Deal::Draft;
        state.board = self.board.build(arena, stage, |armies| armies)?;
        self.board
            .check_garrisons(arena, vacant, just_captured, |armies| armies)?;
        for (territory, garrison) in &self.board.territories {
            state.armies[territory.index()] = garrison.units;
        }
        state.phase = self.phase;
        state.sets_traded = self.sets_traded;
        state.this_turn = ThisTurn {
            captured: self.has_captured || just_captured.is_some(),
            card_bonus: self.has_had_card_bonus,
        };
        match (state.board.status(), state.phase) {
            (Status::Turn(seat), Phase::Draft) => check_draft(state, seat),
            (Status::Turn(seat), Phase::MoveIn { from, to, least }) => {
                check_move_in(state, seat, (from, to), least)
            }
            (Status::Over(Outcome::Win(seat)), _) if state.board.last_in_play().is_none() => {
                Err(PositionError::NotWon { seat })
            }
            _ => Ok(()),
        }
    }
}

/// Takes these very cards out of the deck.
fn take(deck: &mut Cards, cards: &[Card], rules: &Rules) -> Result<Cards, PositionError> {
    let mut taken = Cards::none(rules.map());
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
            && board.reserve(seat) <= arena.starting_units()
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
        let is_attacking =
            state.board.status() == Status::Turn(seat) && state.phase == Phase::Attack;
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
