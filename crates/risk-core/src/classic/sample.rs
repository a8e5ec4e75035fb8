//! Guessing at the hands of others.

use tabletop_kit::{Chance, SampleError, SampleWorld};

use super::{Cards, Classic, View};

/// The cards that the viewer cannot see are dealt uniformly to the other hands and the deck. Nothing
/// is inferred from earlier play. It never fails.
impl SampleWorld for Classic {
    fn sample_world<C: Chance + ?Sized>(
        view: &View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError> {
        let mut game = Self::new(view.state.clone().into_owned());
        for card in view
            .hand()
            .into_iter()
            .flat_map(Cards::iter)
            .chain(view.traded().iter())
        {
            game.deck.remove(card);
        }
        if let (Some(seat), Some(hand)) = (view.viewer().seat(), view.hand()) {
            game.hands[seat] = hand.clone();
        }
        for seat in view.rules().arena().seats() {
            for _ in game.hands[seat].len()..view.hand_size(seat) {
                game.hands[seat].insert(game.deck.draw(chance).ok_or(SampleError::Impossible)?);
            }
        }
        Ok(game)
    }
}
