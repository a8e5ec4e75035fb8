//! Random walks through legal commands, so that every generated position can really be reached.

use proptest::prelude::*;

use crate::laws::Lawful;
use crate::{Bot, Chance, Discard, Engine, Seat, Seed, SeededChance, chance};

/// The recipe for a generated game. A shorter walk plays a prefix of a longer one, so shrinking the
/// length finds where a fault first shows.
#[derive(Clone, Debug)]
pub(crate) struct Walk<G: Lawful> {
    pub(crate) config: G::Config,
    pub(crate) seed: u64,
    /// If not 0, the game proper starts from the position that this many commands lead to.
    pub(crate) head_start: usize,
    pub(crate) length: usize,
    pub(crate) style: Style,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// How many commands in eight are picked from the list, and not by the guide.
    listed_in_eight: u32,
    resigns: bool,
}

impl<G: Lawful> Walk<G> {
    pub(crate) fn strategy(
        configs: impl Strategy<Value = G::Config>,
        longest: usize,
    ) -> impl Strategy<Value = Self> {
        let head_start = prop_oneof![3 => Just(0), 1 => 0..=longest / 4];
        let listed_in_eight = prop_oneof![3 => Just(0), 3 => Just(1), 1 => Just(4), 1 => Just(8)];
        let style =
            (listed_in_eight, prop::bool::weighted(0.2)).prop_map(|(listed_in_eight, resigns)| {
                Style {
                    listed_in_eight,
                    resigns,
                }
            });
        // A tuple shrinks from the left, and shrinking may be cut short, so the length goes early.
        (
            head_start,
            0..=longest,
            style,
            configs,
            any::<u32>().no_shrink(),
        )
            .prop_map(|(head_start, length, style, config, seed)| Self {
                config,
                seed: seed.into(),
                head_start,
                length,
                style,
            })
    }
}

/// Chooses the commands of a walk.
pub(crate) struct Walker<G: Lawful> {
    style: Style,
    chance: SeededChance,
    guides: Vec<Option<Box<dyn Bot<G>>>>,
}

impl<G: Lawful> Walker<G> {
    pub(crate) fn new(engine: &Engine<G>, style: Style) -> Self {
        let guides = (0..engine.game().seat_count())
            .map(|_| G::guide())
            .collect();
        Self {
            style,
            chance: spare_chance(engine.record().seed(), 1),
            guides,
        }
    }

    /// The next seat and command, unless the game is over or stuck.
    pub(crate) fn next(&mut self, engine: &mut Engine<G>) -> Option<(Seat, G::Command)> {
        let seat = engine.status().seat()?;
        if self.style.resigns
            && let Some(quitter) = self.quitter(engine.game())
        {
            return Some((quitter, G::RESIGN));
        }
        if self.chance.below(8) >= self.style.listed_in_eight
            && let Some(Some(guide)) = self.guides.get_mut(seat.index())
        {
            return engine.ask(guide);
        }
        Some((
            seat,
            *chance::pick(&engine.legal_commands(seat), &mut self.chance)?,
        ))
    }

    /// Now and then, a seat in play.
    fn quitter(&mut self, game: &G) -> Option<Seat> {
        let rarity = u32::try_from(G::LONG_GAME / 8).unwrap_or(u32::MAX).max(8);
        if self.chance.below(rarity) != 0 {
            return None;
        }
        let seat = Seat::from_index(self.chance.below(game.seat_count() as u32) as usize)?;
        let resigned = game
            .clone()
            .apply(seat, G::RESIGN, &mut self.chance, &mut Discard);
        resigned.is_ok().then_some(seat)
    }
}

/// A stream that neither the rules nor the bots of a game with this seed draw from.
pub(crate) fn spare_chance(seed: Seed, purpose: u64) -> SeededChance {
    seed.game(purpose).chance()
}
