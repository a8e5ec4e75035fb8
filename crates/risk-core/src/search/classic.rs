//! What a search needs of the classic rules: a command's outcomes, keys, and guesses at the secrets.

use std::hash::Hash;

use tabletop_kit::search::{every_draw, key_of};
use tabletop_kit::{Chance, Keyed, Outcomes, SampleError, SampleWorld, Seat};

use super::{Listed, outcomes_of_round};
use crate::classic::state::{State, ThisTurn};
use crate::classic::{Classic, Command, Goal, MissionDealer, Phase, View};
use crate::{Army, UnitTable};

/// A round of dice has an outcome for each pair of losses, and a drawn card one for each different
/// card. Only the last claim of a draft can have too many, where it deals missions or has chance
/// place the armies.
impl Outcomes for Classic {
    fn outcomes(&self, seat: Seat, command: Command) -> Listed<Self> {
        let state = &self.state;
        let chooses_dice =
            |to| (state.board.owner(to)).is_some_and(|owner| state.chooses_dice(owner, to));
        let dice = match (command, state.phase) {
            (Command::Attack { to, armies, .. }, _) if !chooses_dice(to) => {
                (armies, state.armies(to))
            }
            (Command::Defend { dice }, Phase::Defend { armies, .. }) => (armies, dice),
            _ => return every_draw(self, seat, command),
        };
        let sides = (Army::soldiers(dice.0), Army::soldiers(dice.1));
        outcomes_of_round(self, (seat, command), &UnitTable::STANDARD, sides)
    }
}

/// The number of the round is kept where there is a last one, since it then decides the game.
impl Keyed for Classic {
    #[inline]
    fn key(&self) -> u64 {
        // The deck is the cards that are nowhere else.
        let hands = self.hands.first(self.rules().seat_count());
        key_of((self.state.key_parts(), hands, &self.secrets))
    }

    #[inline]
    fn view_key(view: &View<'_>) -> u64 {
        let (state, secrets) = (&view.state, &view.secrets);
        let seen = (view.viewer(), &view.hands, state.hand_sizes, secrets);
        key_of((state.key_parts(), seen))
    }
}

impl State {
    /// All but the rules, the turn's number and the sizes of the hands.
    #[inline]
    fn key_parts(&self) -> impl Hash {
        let cards = (self.sets_traded, &self.traded);
        let ThisTurn {
            captured,
            card_bonus,
            placed_one,
        } = self.this_turn;
        let flags = u32::from_le_bytes([captured, card_bonus, placed_one, false].map(u8::from));
        let moment = (self.phase, flags);
        let has_capitals = self.rules.settings().goal == Goal::Capitals;
        let capitals = has_capitals.then_some(&self.capitals);
        (
            self.board.key_parts(),
            &self.armies,
            cards,
            moment,
            capitals,
        )
    }
}

/// The cards that the viewer cannot see are dealt uniformly to the other hands and the deck. Each
/// unknown mission is one of the other cards with which its seat would not have won already, and a
/// hidden capital is any territory of its seat. Nothing is inferred from earlier play.
///
/// Under fog each unseen territory goes to any seat that could hold it, with about as many armies as
/// those in sight have on average. A turn that is hidden is taken to have come to its attacks. Only
/// there can it fail, if guess after guess gives a seat the capitals with which it would have won.
impl SampleWorld for Classic {
    fn sample_world<C: Chance + ?Sized>(
        view: &View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError> {
        let mut game = Self::new(view.guess_state(chance)?);
        game.guess_hands(view, chance)?;
        match view.rules().settings().goal {
            Goal::World => {}
            Goal::Missions => game.guess_missions(view, chance),
            Goal::Capitals => game.guess_capitals(view, chance),
        }
        Ok(game)
    }
}

impl Classic {
    fn guess_hands<C: Chance + ?Sized>(
        &mut self,
        view: &View<'_>,
        chance: &mut C,
    ) -> Result<(), SampleError> {
        view.traded().iter().for_each(|card| self.deck.remove(card));
        for (seat, hand) in view.known_hands() {
            hand.iter().for_each(|card| self.deck.remove(card));
            self.hands[seat] = hand.clone();
        }
        for seat in view.rules().base().seats() {
            for _ in self.hands[seat].len()..view.hand_size(seat) {
                self.hands[seat].insert(self.deck.draw(chance).ok_or(SampleError::Impossible)?);
            }
        }
        Ok(())
    }

    fn guess_missions<C: Chance + ?Sized>(&mut self, view: &View<'_>, chance: &mut C) {
        let (rules, mut dealer) = (view.rules(), MissionDealer::default());
        let is_known =
            |seat| matches!(view.phase(), Phase::Draft | Phase::Over) || view.viewer() == seat;
        for seat in rules.base().seats().filter(|&seat| is_known(seat.into())) {
            // Two cards can mean the same to a seat, so even the card of a known mission is a guess.
            let mission = view.mission(seat);
            dealer.draw(rules, seat, |other| Some(other) == mission, chance);
            self.change_secret(seat, |secret| secret.mission = mission);
        }
        for seat in rules.base().seats().filter(|&seat| !is_known(seat.into())) {
            let mission = dealer.draw(
                rules,
                seat,
                |other| self.state.could_have(seat, other),
                chance,
            );
            self.change_secret(seat, |secret| secret.mission = Some(mission));
        }
    }

    fn guess_capitals<C: Chance + ?Sized>(&mut self, view: &View<'_>, chance: &mut C) {
        for seat in view
            .board()
            .seats_in_play()
            .filter(|&seat| view.state.is_hiding_capital(seat))
        {
            let capital = view.capital(seat).or_else(|| {
                let board = &self.state.board;
                let place = chance.below(board.territory_count(seat));
                board.holdings().nth_territory(seat, place)
            });
            self.change_secret(seat, |secret| secret.capital = capital);
        }
    }
}
