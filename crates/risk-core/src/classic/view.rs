//! What one viewer knows.

use std::borrow::Cow;

use tabletop_kit::{Seat, Viewer};

use super::state::State;
use super::{Cards, Command, Phase, Rules};
use crate::Territory;
use crate::nouns::by_seat::BySeat;
use crate::nouns::card::set_value;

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
    crate::common::view::view_getters!();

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

    pub(super) fn list_commands(&self, out: &mut Vec<Command>) {
        let Some(seat) = self.seat_to_act() else {
            return;
        };
        if self.may_trade() {
            let sets = self.hand().into_iter().flat_map(Cards::sets);
            out.extend(sets.map(|cards| Command::Trade { cards }));
        }
        let own = self.board().territories(seat);
        match self.phase() {
            _ if self.must_trade() => {}
            Phase::Draft => out.extend(
                self.unclaimed()
                    .map(|territory| Command::Claim { territory }),
            ),
            Phase::MoveIn { from, least, .. } => {
                out.extend((least..self.armies(from)).map(|armies| Command::MoveIn { armies }));
            }
            Phase::Attack => {
                for from in own.filter(|&from| self.armies(from) > 1) {
                    self.list_crossings(seat, from, out);
                }
                out.push(Command::EndTurn);
            }
            _ => {
                let armies = 1;
                out.extend(own.map(|territory| Command::Place { territory, armies }));
            }
        }
    }

    pub(crate) fn unclaimed(&self) -> impl Iterator<Item = Territory> + Clone {
        self.map()
            .territories()
            .filter(|&territory| self.owner(territory).is_none())
    }

    fn list_crossings(&self, seat: Seat, from: Territory, out: &mut Vec<Command>) {
        let counts = 1..self.armies(from);
        for &to in self.map().neighbours(from) {
            if self.owner(to) != Some(seat) {
                let dice = counts.clone().take(3);
                out.extend(dice.map(|armies| Command::Attack { from, to, armies }));
            }
        }
        for to in self.fortify_targets(from) {
            out.extend(
                counts
                    .clone()
                    .map(|armies| Command::Fortify { from, to, armies }),
            );
        }
    }
}

#[cfg(feature = "serde")]
mod json {
    use std::collections::BTreeMap;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::super::Position;
    use super::{Rules, Seat, View, Viewer};

    /// The position has no hand but the viewer's own.
    #[derive(Serialize, Deserialize)]
    #[serde(rename = "View", deny_unknown_fields)]
    struct Parts {
        viewer: Viewer,
        status: tabletop_kit::Status,
        turn: u32,
        position: Position,
        #[serde(with = "crate::nouns::by_index")]
        hand_sizes: BTreeMap<Seat, u32>,
        rules: Rules,
    }

    impl Parts {
        fn of(view: &View<'_>) -> Self {
            let mut position = Position::of(&view.state);
            if let (Viewer::Seat(seat), Some(hand)) = (view.viewer, view.hand()) {
                position = position.hand(seat, hand.iter());
            }
            let seats = view.rules().arena().seats();
            Self {
                viewer: view.viewer,
                status: view.status(),
                turn: view.turn(),
                position,
                hand_sizes: seats
                    .map(|seat| (seat, view.state.hand_sizes[seat]))
                    .collect(),
                rules: view.rules().clone(),
            }
        }
    }

    impl Serialize for View<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            Parts::of(self).serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for View<'_> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let given = Parts::deserialize(deserializer)?;
            let game = given
                .position
                .partly_known_game(&given.rules, &given.hand_sizes);
            let game = game.map_err(D::Error::custom)?;
            let view = View::new(&game.state, given.viewer, &game.hands);
            let made = Parts::of(&view);
            let same_hands = made.position.hands.keys().eq(given.position.hands.keys());
            if !same_hands || made.hand_sizes != given.hand_sizes {
                return Err(D::Error::custom(
                    "a view has its viewer's hand and no other, and the true size of every hand",
                ));
            }
            crate::common::view::check_heading(&view, given.status, given.turn)?;
            Ok(view.into_owned())
        }
    }
}
