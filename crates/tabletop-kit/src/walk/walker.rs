//! Choosing the commands of a walk.

use super::{Line, Plan, Sent};
use crate::laws::Lawful;
use crate::listing::Listing;
use crate::{Bot, Chance, Discard, Engine, Events, Seat, Seed, SeededChance, chance};

/// A guide is overruled at most so often in a game. Listing costs far more than playing, and a game
/// left to chance for long never gets anywhere.
const MOST_WHIMS: u32 = 150;

/// How one game is played. Games that differ in style reach more than one blend of all would.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    is_slow: bool,
    /// How many commands in 64 are picked from the list, and not by the guide.
    whims_in_64: u32,
    /// How many commands are left to the guide first.
    calm_for: u32,
    /// One command in so many is a resignation.
    resigns_one_in: Option<u32>,
}

impl Style {
    pub(super) const PLAIN: Self = Self {
        is_slow: false,
        whims_in_64: 0,
        calm_for: 0,
        resigns_one_in: None,
    };

    pub(super) fn draw<G: Lawful>(chance: &mut SeededChance) -> Self {
        let long_game = u32::try_from(G::LONG_GAME).unwrap_or(u32::MAX);
        let mut one_of = |choices: &[u32]| choices[chance.below(choices.len() as u32) as usize];
        Self {
            is_slow: one_of(&[0, 1]) == 1,
            whims_in_64: one_of(&[0, 0, 1, 2, 8, 8, 32, 64]),
            calm_for: one_of(&[0, 0, 0, 0, 10, 40, 150, 500]),
            resigns_one_in: (one_of(&[0, 0, 0, 1]) == 1)
                .then(|| 8.max(long_game / one_of(&[8, 16, 64]))),
        }
    }
}

pub(super) struct Walker<G: Lawful> {
    engine: Engine<G>,
    style: Style,
    whims: u32,
    /// A stream that neither the rules nor the guides draw from.
    chance: SeededChance,
    guides: Vec<Option<Box<dyn Bot<G>>>>,
}

impl<G: Lawful> Walker<G> {
    /// A walker at the start of `line`.
    pub(super) fn new(plan: &Plan<G>, line: &Line<G>, style: Style) -> Self {
        let engine = Engine::<G>::new(line.config.clone(), line.seed);
        let guide = |_| match &plan.guide {
            Some(make) => Some(make()),
            None if style.is_slow => G::slow_guide().or_else(G::guide),
            None => G::guide(),
        };
        Self {
            guides: (0..engine.game().seat_count()).map(guide).collect(),
            engine,
            style,
            whims: 0,
            chance: Seed::from(line.seed).game(1).chance(),
        }
    }

    /// The next move, unless the game is over or stuck.
    pub(super) fn choose(&mut self) -> Option<Sent<G>> {
        let awaited = self.engine.status().seat()?;
        if let Some(quitter) = self.quitter() {
            return Some((quitter, G::RESIGN));
        }
        let game = self.engine.game();
        let others = Seat::all(game.seat_count()).filter(|&it| it != awaited && game.may_act(it));
        let others: Vec<_> = others.collect();
        // A bot is asked only for the seat that the status names.
        let other = others.get(self.chance.below(others.len() as u32 + 1) as usize);
        if other.is_none()
            && !self.has_a_whim()
            && let Some(Some(guide)) = self.guides.get_mut(awaited.index())
        {
            return self.engine.ask(guide);
        }
        let seat = *other.unwrap_or(&awaited);
        let command = Listing::of::<G>(&self.engine.view(seat)).pick(&mut self.chance)?;
        Some((seat, command))
    }

    pub(super) fn apply(&mut self, (seat, command): Sent<G>) -> Result<Events<G::Event>, String> {
        self.engine.apply(seat, command).map_err(|error| {
            let (command, error) = (self.engine.show(&command), self.engine.show(&error));
            format!("`{command}` from seat {seat} was refused: {error}")
        })
    }

    fn has_a_whim(&mut self) -> bool {
        let has = self.engine.record().moves().len() >= self.style.calm_for as usize
            && self.whims < MOST_WHIMS
            && self.chance.below(64) < self.style.whims_in_64;
        self.whims += u32::from(has);
        has
    }

    /// Now and then, a seat in play.
    fn quitter(&mut self) -> Option<Seat> {
        if self.chance.below(self.style.resigns_one_in?) != 0 {
            return None;
        }
        let mut game = self.engine.game().clone();
        let seats: Vec<_> = Seat::all(game.seat_count()).collect();
        let seat = *chance::pick(&seats, &mut self.chance)?;
        let chance: &mut dyn Chance = &mut self.chance;
        let resigned = game.apply(seat, G::RESIGN, chance, &mut Discard);
        resigned.is_ok().then_some(seat)
    }
}
