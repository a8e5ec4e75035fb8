//! A key for a position.

use std::hash::Hash;

use tabletop_kit::Keyed;
use tabletop_kit::search::key_of;

use super::state::State;
use super::{Classic, View};

/// The number of the round is kept where there is a last one, since it then decides the game.
impl Keyed for Classic {
    #[inline]
    fn key(&self) -> u64 {
        // The deck is the cards that are nowhere else.
        let hands = self.hands.first(self.rules().seat_count());
        key_of((self.state.position(), hands, &self.secrets))
    }

    #[inline]
    fn view_key(view: &View<'_>) -> u64 {
        let (state, secrets) = (&view.state, &view.secrets);
        let seen = (view.viewer(), view.hand(), state.hand_sizes, secrets);
        key_of((state.position(), seen))
    }
}

impl State {
    /// All but the rules, the turn's number and the sizes of the hands.
    #[inline]
    fn position(&self) -> impl Hash {
        let cards = (self.sets_traded, &self.traded);
        let moment = (self.phase, self.this_turn, self.round);
        let capitals = self.capitals.first(self.rules.seat_count());
        (self.board.position(), &self.armies, cards, moment, capitals)
    }
}
