//! A key for a position.

use std::hash::Hash;

use tabletop_kit::Keyed;
use tabletop_kit::search::key_of;

use super::state::State;
use super::{Missions, View};

impl Keyed for Missions {
    #[inline]
    fn key(&self) -> u64 {
        let missions = self.missions.first(self.rules().seat_count());
        key_of((self.state.position(), missions))
    }

    #[inline]
    fn view_key(view: &View<'_>) -> u64 {
        key_of((view.state.position(), view.viewer(), &view.missions))
    }
}

impl State {
    /// All but the rules and the turn's number.
    #[inline]
    fn position(&self) -> impl Hash {
        let board = self.board.position();
        (board, &self.stacks, self.phase, &self.captures)
    }
}
