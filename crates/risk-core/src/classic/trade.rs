//! Drawing, taking and trading cards.

use tabletop_kit::{Chance, Seat};

use super::fog::Log;
use super::state::CARD_BONUS;
use super::{Card, Classic, Event, SeenEvent};
use crate::Error;

impl Classic {
    pub(super) fn trade(
        &mut self,
        seat: Seat,
        named: [Card; 3],
        events: &mut impl Log,
    ) -> Result<(), Error> {
        if !self.state.may_trade(seat) {
            return Err(Error::CannotTradeNow);
        }
        let cards = Card::in_order(named);
        for card in cards {
            let offered = cards.iter().filter(|&&other| other == card).count();
            if offered > self.hands[seat].count(card) {
                return Err(Error::NotInHand { card });
            }
        }
        if !Card::is_set(cards) {
            return Err(Error::NotASet);
        }

        let state = &mut self.state;
        for card in cards {
            self.hands[seat].remove(card);
            state.hand_sizes[seat] -= 1;
            state.traded.insert(card);
        }
        let value = state.rules.settings().sets.value(state.sets_traded, cards);
        let granted = state.board.grant(seat, value);
        // What the cap cut off would tell how many armies the seat has.
        let armies = if events.has_fog() { value } else { granted };
        state.sets_traded = state.sets_traded.saturating_add(1);
        events.extend([Event::Traded {
            seat,
            cards,
            armies,
        }]);
        self.place_card_bonus(seat, named, events);
        self.attack_once_all_is_placed(seat);
        self.finish_if_goal_is_met(seat, events);
        Ok(())
    }

    fn place_card_bonus(&mut self, seat: Seat, named: [Card; 3], events: &mut impl Log) {
        let state = &mut self.state;
        if let Some(territory) = state.card_bonus_territory(seat, named) {
            state.this_turn.card_bonus = true;
            let armies = state.board.grant(seat, CARD_BONUS);
            state.board.spend(seat, armies, armies);
            state.armies[territory.index()] += armies;
            state.report(
                SeenEvent::CardBonusPlaced {
                    seat,
                    territory,
                    armies,
                },
                events,
            );
        }
    }

    /// Traded cards come back when the deck is empty. With none there either, nothing is drawn.
    #[inline]
    pub(super) fn draw_card(
        &mut self,
        seat: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Log,
    ) {
        if self.deck.is_empty() && !self.state.traded.is_empty() {
            std::mem::swap(&mut self.deck, &mut self.state.traded);
            let count = self.deck.len() as u32;
            events.extend([Event::DeckRefilled { count }]);
        }
        if let Some(card) = self.deck.draw(chance) {
            events.extend([Event::CardDrawn { seat }]);
            self.receive(seat, card, events);
        }
    }

    /// Taking a seat's last territory takes its cards, unseen by the others.
    pub(super) fn take_cards(&mut self, seat: Seat, loser: Seat, events: &mut impl Log) {
        let count = std::mem::take(&mut self.state.hand_sizes[loser]);
        if count > 0 {
            events.extend([Event::CardsTaken { seat, loser, count }]);
        }
        while let Some(card) = self.hands[loser].pop() {
            self.receive(seat, card, events);
        }
    }

    #[inline]
    fn receive(&mut self, seat: Seat, card: Card, events: &mut impl Log) {
        self.hands[seat].insert(card);
        self.state.hand_sizes[seat] += 1;
        let event = SeenEvent::CardReceived { seat, card };
        events.extend([event.into()]);
        for viewer in self.state.board.partners(seat) {
            events.extend([Event::Seen { viewer, event }]);
        }
    }
}
