//! What one viewer knows.

use std::borrow::Cow;

use tabletop_kit::{GameView, Seat, Status, Viewer};

use super::state::State;
use super::{Cards, Phase, Rules};
use crate::nouns::by_seat::BySeat;
use crate::nouns::card::set_value;
use crate::{Board, Map, Region, Territory};

/// What a seat or a spectator knows: everything but the other hands and the deck.
///
/// A seat or a territory that is not in the game is answered with nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View<'a> {
    pub(crate) state: Cow<'a, State>,
    viewer: Viewer,
    hand: Option<Cow<'a, Cards>>,
}

impl<'a> View<'a> {
    /// Borrows the viewer's own hand, and no other.
    #[inline]
    pub(super) fn new(state: &'a State, viewer: Viewer, hands: &'a BySeat<Cards>) -> Self {
        let hand = match viewer {
            Viewer::Seat(seat) if state.rules.arena().has_seat(seat) => Some(&hands[seat]),
            _ => None,
        };
        Self {
            state: Cow::Borrowed(state),
            viewer,
            hand: hand.map(Cow::Borrowed),
        }
    }
}

tabletop_kit::impl_game_view!(View<'_>);

impl View<'_> {
    /// The settings of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }

    /// The map, which is also in the [rules](Self::rules).
    #[inline]
    pub fn map(&self) -> &Map {
        self.rules().map()
    }

    /// Whose view this is.
    #[inline]
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// Whose turn it is, or how the game ended.
    #[inline]
    pub fn status(&self) -> Status {
        self.board().status()
    }

    /// The number of the turn, from 1. All of setting up is turn 0.
    #[inline]
    pub fn turn(&self) -> u32 {
        self.board().turn()
    }

    /// What the seat whose turn it is has to do.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// Who holds what, what each seat has still to place, and who is in play.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// The seat that holds a territory, if any does. The [board](Self::board) tells more.
    #[inline]
    pub fn owner(&self, territory: Territory) -> Option<Seat> {
        self.board().owner(territory)
    }

    /// How many of a region's territories a seat holds.
    #[inline]
    pub fn held_in(&self, seat: Seat, region: Region) -> u32 {
        self.board().held_in(self.rules().arena(), seat, region)
    }

    /// Spares the crate's many callers an import.
    #[inline]
    pub(crate) fn seat_to_act(&self) -> Option<Seat> {
        GameView::seat_to_act(self)
    }

    /// The armies on a territory.
    #[inline]
    pub fn armies(&self, territory: Territory) -> u32 {
        self.state.armies(territory)
    }

    /// The viewer's own cards. A spectator has none.
    #[inline]
    pub fn hand(&self) -> Option<&Cards> {
        self.hand.as_deref()
    }

    /// How many cards a seat has.
    #[inline]
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.state.hand_sizes.get(seat) as usize
    }

    /// The traded cards that have not come back into the deck.
    #[inline]
    pub fn traded(&self) -> &Cards {
        &self.state.traded
    }

    /// How many sets have been traded, by all seats.
    #[inline]
    pub fn sets_traded(&self) -> u32 {
        self.state.sets_traded
    }

    /// The armies that the next set is worth.
    #[inline]
    pub fn next_set_value(&self) -> u32 {
        set_value(self.sets_traded())
    }

    /// Whether the viewer may trade now, if it has a set.
    #[inline]
    pub fn may_trade(&self) -> bool {
        self.seat_to_act()
            .is_some_and(|seat| self.state.may_trade(seat))
    }

    /// Whether the viewer can do nothing else now but trade.
    #[inline]
    pub fn must_trade(&self) -> bool {
        self.seat_to_act()
            .is_some_and(|seat| self.state.must_trade(seat))
    }

    /// Whether a territory has been captured in this turn, which earns a card at its end.
    #[inline]
    pub fn has_captured(&self) -> bool {
        self.state.this_turn.captured
    }

    /// Whether a traded card has already put armies on its territory in this turn.
    #[inline]
    pub fn has_had_card_bonus(&self) -> bool {
        self.state.this_turn.card_bonus
    }

    /// The territories that the owner of `from` could fortify from there, in map order.
    pub fn fortify_targets(&self, from: Territory) -> impl Iterator<Item = Territory> + use<> {
        let reached = self.state.within_reach(from);
        self.map()
            .territories()
            .filter(move |to| reached[to.index()])
    }

    /// The same view, borrowing nothing.
    pub fn into_owned(self) -> View<'static> {
        View {
            state: Cow::Owned(self.state.into_owned()),
            viewer: self.viewer,
            hand: self.hand.map(|hand| Cow::Owned(hand.into_owned())),
        }
    }
}
