//! Guessing at the secrets of others.

use tabletop_kit::{Chance, SampleError, SampleWorld};

use super::variants::secret_missions::Dealt;
use super::{Cards, Classic, Goal, Phase, View};

/// The cards that the viewer cannot see are dealt uniformly to the other hands and the deck. Each
/// unknown mission is one of the other cards with which its seat would not have won already, and a
/// hidden capital is any territory of its seat. Nothing is inferred from earlier play. It never fails.
impl SampleWorld for Classic {
    fn sample_world<C: Chance + ?Sized>(
        view: &View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError> {
        let mut game = Self::new(view.state.clone().into_owned());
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
        let own = view.hand().into_iter().flat_map(Cards::iter);
        own.chain(view.traded().iter())
            .for_each(|card| self.deck.remove(card));
        if let (Some(seat), Some(hand)) = (view.viewer().seat(), view.hand()) {
            self.hands[seat] = hand.clone();
        }
        for seat in view.rules().arena().seats() {
            for _ in self.hands[seat].len()..view.hand_size(seat) {
                self.hands[seat].insert(self.deck.draw(chance).ok_or(SampleError::Impossible)?);
            }
        }
        Ok(())
    }

    fn guess_missions<C: Chance + ?Sized>(&mut self, view: &View<'_>, chance: &mut C) {
        let (rules, mut dealt) = (view.rules(), Dealt::default());
        let is_known =
            |seat| matches!(view.phase(), Phase::Draft | Phase::Over) || view.viewer() == seat;
        for seat in rules.arena().seats().filter(|&seat| is_known(seat.into())) {
            // Two cards can mean the same to a seat, so even the card of a known mission is a guess.
            let mission = view.mission(seat);
            dealt.draw(rules, seat, |other| Some(other) == mission, chance);
            self.change_secret(seat, |secret| secret.mission = mission);
        }
        for seat in rules.arena().seats().filter(|&seat| !is_known(seat.into())) {
            let mission = dealt.draw(
                rules,
                seat,
                |other| view.state.could_have(seat, other),
                chance,
            );
            self.change_secret(seat, |secret| secret.mission = Some(mission));
        }
    }

    fn guess_capitals<C: Chance + ?Sized>(&mut self, view: &View<'_>, chance: &mut C) {
        let board = view.board();
        for seat in board
            .seats_in_play()
            .filter(|&seat| view.state.is_hiding_capital(seat))
        {
            let capital = view.capital(seat).or_else(|| {
                let place = chance.below(board.territory_count(seat));
                board.holdings().nth_territory(seat, place)
            });
            self.change_secret(seat, |secret| secret.capital = capital);
        }
    }
}
