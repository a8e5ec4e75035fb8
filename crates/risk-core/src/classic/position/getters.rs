//! Reading a position.

use tabletop_kit::{Seat, Status};

use super::Position;
use crate::classic::{Card, Mission, Phase};
use crate::{Standing, Territory};

impl Position {
    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.board.status
    }

    /// The phase of the turn.
    pub fn current_phase(&self) -> Phase {
        self.phase
    }

    /// The number of the turn.
    pub fn turn_number(&self) -> u32 {
        self.board.turn
    }

    /// The seat that holds a territory, if any does.
    pub fn owner(&self, territory: Territory) -> Option<Seat> {
        Some(self.board.garrison(territory)?.owner)
    }

    /// The armies on a territory.
    pub fn armies(&self, territory: Territory) -> u32 {
        self.board
            .garrison(territory)
            .map_or(0, |garrison| garrison.units)
    }

    /// What a seat has still to place.
    pub fn reserve_of(&self, seat: Seat) -> u32 {
        self.board.reserve(seat)
    }

    /// Whether a seat is playing, as it is unless the position says otherwise.
    pub fn standing_of(&self, seat: Seat) -> Standing {
        self.board.standing(seat)
    }

    /// A seat's mission, if the position gives it one.
    pub fn mission_of(&self, seat: Seat) -> Option<Mission> {
        self.missions.get(&seat).copied()
    }

    /// A seat's capital, if the position gives it one.
    pub fn capital_of(&self, seat: Seat) -> Option<Territory> {
        self.capitals.get(&seat).copied()
    }

    /// A seat's cards.
    pub fn hand_of(&self, seat: Seat) -> &[Card] {
        self.hands.get(&seat).map_or(&[], Vec::as_slice)
    }

    /// The traded cards that have not come back into the deck.
    pub fn traded_cards(&self) -> &[Card] {
        &self.traded
    }

    /// How many sets have been traded.
    pub fn sets_traded_count(&self) -> u32 {
        self.sets_traded
    }

    /// Whether the seat is said to have captured a territory in this turn.
    pub fn captured_this_turn(&self) -> bool {
        self.has_captured
    }

    /// Whether a traded card has already put armies on its territory in this turn.
    pub fn card_bonus_this_turn(&self) -> bool {
        self.has_had_card_bonus
    }

    /// Whether the seat has placed the first of its two starting armies, beside a neutral army.
    pub fn placed_one_this_go(&self) -> bool {
        self.has_placed_one
    }

    /// The number of the round, if the position gives it.
    pub fn round_number(&self) -> Option<u32> {
        self.round
    }
}
