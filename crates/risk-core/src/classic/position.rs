//! Set-up positions.

use tabletop_kit::{Outcome, Seat, Status};

use super::state::{Secret, State};
use super::{Card, Cards, Mission, Phase};
use crate::{BoardPosition, ByIndex, Standing, Territory};

/// Any moment of a game, as plain data for [`Config::with_position`](super::Config::with_position) to check.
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
/// let mut position = Position::new()
///     .hold_all(Seat::SECOND, map.territories(), 1)
///     .hold(Seat::FIRST, peru, 10)
///     .phase(Phase::Trade)
///     .reserve(Seat::FIRST, 3)
///     .hand(Seat::FIRST, [Card::Territory(peru), Card::Wild, Card::Wild]);
/// position.sets_traded = 4;
/// let config = config.with_position(position)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct Position {
    /// What the seat to act has to do.
    pub phase: Phase,
    /// Who is to act, who is out, and the armies of each territory and each reserve.
    pub board: BoardPosition<u32>,
    /// The eliminated seats that had resigned from their teams before, and so share no win.
    #[cfg_attr(feature = "serde", serde(default))]
    pub left_team: Vec<Seat>,
    /// Whether the seat has captured a territory in this turn, and so will draw a card. One that is
    /// moving in always has.
    pub has_captured: bool,
    /// Whether a traded card has already put armies on its territory in this turn.
    pub has_had_card_bonus: bool,
    /// Whether the seat has placed the first of its two starting armies, beside a neutral army.
    #[cfg_attr(feature = "serde", serde(default))]
    pub has_placed_one: bool,
    /// How many sets have been traded, which decides what the next is worth.
    pub sets_traded: u32,
    /// The traded cards that have not come back into the deck.
    pub traded: Vec<Card>,
    /// Each seat's cards.
    pub hands: ByIndex<Seat, Vec<Card>>,
    /// Each seat's mission, which need not be in the deck, and is not scaled. A seat with none can
    /// only outlast the others.
    #[cfg_attr(feature = "serde", serde(default))]
    pub missions: ByIndex<Seat, Mission>,
    /// Each seat's capital, whoever holds that now. Every seat in play needs one once it has chosen.
    #[cfg_attr(feature = "serde", serde(default))]
    pub capitals: ByIndex<Seat, Territory>,
    /// The number of the round, in a game with a last one. If it is not given, it is worked out from
    /// the turn, as if no seat were out.
    pub round: Option<u32>,
}

impl Position {
    /// A position with no territory held and no card drawn.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives a territory to a seat, with these units and no others.
    pub fn hold(mut self, seat: Seat, territory: Territory, units: u32) -> Self {
        self.board.hold(seat, [territory], units);
        self
    }

    /// Gives each of several territories to a seat, with these units on each.
    pub fn hold_all(
        mut self,
        seat: Seat,
        territories: impl IntoIterator<Item = Territory>,
        units: u32,
    ) -> Self {
        self.board.hold(seat, territories, units);
        self
    }

    /// Says whose turn it is.
    pub fn to_play(mut self, seat: Seat) -> Self {
        self.board.status = Status::Turn(seat);
        self
    }

    /// Sets the phase of the turn. Setting up is turn 0, so its phases set that too.
    pub fn phase(mut self, phase: Phase) -> Self {
        if matches!(
            phase,
            Phase::Draft | Phase::SetUp | Phase::PlaceNeutral { .. } | Phase::ChooseCapital
        ) {
            self.board.turn = 0;
        }
        self.phase = phase;
        self
    }

    /// Sets what a seat has still to place, which needs a [phase](Self::phase) in which it can.
    pub fn reserve(mut self, seat: Seat, amount: u32) -> Self {
        self.board.reserves.insert(seat, amount);
        self
    }

    /// Says that a seat has resigned or been eliminated.
    pub fn standing(mut self, seat: Seat, standing: Standing) -> Self {
        self.board.standings.insert(seat, standing);
        self
    }

    /// Says that the game is over, and who won.
    pub fn won_by(mut self, seat: Seat) -> Self {
        self.board.status = Status::Over(Outcome::Win(seat));
        self.phase(Phase::Over)
    }

    /// Gives a seat these cards, and no others.
    pub fn hand(mut self, seat: Seat, cards: impl IntoIterator<Item = Card>) -> Self {
        self.hands.insert(seat, cards.into_iter().collect());
        self
    }

    /// Gives a seat its mission.
    pub fn mission(mut self, seat: Seat, mission: Mission) -> Self {
        self.missions.insert(seat, mission);
        self
    }

    /// Gives a seat its capital.
    pub fn capital(mut self, seat: Seat, territory: Territory) -> Self {
        self.capitals.insert(seat, territory);
        self
    }

    /// Describes a state, with those secrets and hands that are known.
    pub(super) fn of<'a>(
        state: &State,
        secret: impl Fn(Seat) -> Secret,
        hand: impl Fn(Seat) -> Option<&'a Cards>,
    ) -> Self {
        let (base, seats) = (state.rules.base(), state.rules.seat_count());
        Self {
            phase: state.phase,
            board: BoardPosition::of(base, &state.board, |territory| state.armies(territory)),
            left_team: (state.board.left_team())
                .filter(|&seat| state.board.destroyer(seat).is_some())
                .collect(),
            has_captured: state.this_turn.captured,
            has_had_card_bonus: state.this_turn.card_bonus,
            has_placed_one: state.this_turn.placed_one,
            sets_traded: state.sets_traded,
            traded: state.traded.iter().collect(),
            hands: ByIndex::from_fn(seats, |seat| Some(hand(seat)?.iter().collect())),
            missions: ByIndex::from_fn(seats, |seat| secret(seat).mission),
            capitals: ByIndex::from_fn(seats, |seat| secret(seat).capital.or(state.capitals[seat])),
            round: state.board.round(),
        }
    }
}
