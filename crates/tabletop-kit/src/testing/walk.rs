//! Random walks through legal commands, so that every generated position can really be reached.

use std::rc::Rc;

use super::lawful::Lawful;
use super::trace::{Sent, Trace, catch_panic};
use crate::listing::Listing;
use crate::{Bot, Chance, Discard, Engine, Seat, Seed, SeededChance, ShortList, chance};

/// A game that seeks something rare is played afresh until it has used up this many commands.
const SEARCH_BUDGET: usize = 4_000;

/// All that decides a generated game but its config, which can so be swapped for a simpler one.
#[derive(Clone)]
pub(super) struct Plan<G: Lawful> {
    pub(super) seed: u64,
    pub(super) longest: usize,
    pub(super) guide: Option<MakeGuide<G>>,
    pub(super) always_stops_short: bool,
}

impl<G: Lawful> Default for Plan<G> {
    fn default() -> Self {
        Self {
            seed: 0,
            longest: G::LONG_GAME,
            guide: None,
            always_stops_short: false,
        }
    }
}

/// A generated game.
pub(super) struct Walk<G: Lawful> {
    /// The play that reached the position from which `trace` starts, if it starts from one.
    pub(super) lead_in: Option<Trace<G>>,
    pub(super) trace: Trace<G>,
    /// Why the walk could not go on, if the game or its guide is broken.
    pub(super) fault: Option<String>,
}

impl<G: Lawful> From<Trace<G>> for Walk<G> {
    fn from(trace: Trace<G>) -> Self {
        Self {
            lead_in: None,
            trace,
            fault: None,
        }
    }
}

impl<G: Lawful> Plan<G> {
    pub(super) fn walk(&self, config: G::Config) -> Walk<G> {
        let mut chance = Seed::from(self.seed).chance();
        let mut lead_in = None;
        let mut config = config;
        if chance.below(4) == 0 {
            let mut first = self
                .play(&config, Style::draw::<G>(&mut chance), &mut chance)
                .0;
            first.stop_short(&mut chance);
            if first.fault.is_some() {
                return first;
            }
            match catch_panic(|| first.trace.engine().game().as_config()).flatten() {
                Ok(position) => (config, lead_in) = (position, Some(first.trace)),
                Err(reason) => {
                    first.fault = Some(format!("the position is not valid: {reason}"));
                    return first;
                }
            }
        }
        let sought = chance.below(2 * G::RARE.len().max(2) as u32) as usize;
        let stops_short = chance.below(3) == 0 && sought >= G::RARE.len();
        let mut budget = SEARCH_BUDGET;
        let mut walk = loop {
            let (walk, met) = self.play(&config, Style::draw::<G>(&mut chance), &mut chance);
            budget = budget.saturating_sub(walk.trace.moves.len().max(20));
            if met.get(sought) != Some(&false) || budget == 0 || walk.fault.is_some() {
                break walk;
            }
        };
        if stops_short || self.always_stops_short {
            walk.stop_short(&mut chance);
        }
        Walk { lead_in, ..walk }
    }

    /// At most so many commands of plain play from this config.
    pub(super) fn play_on(&self, config: &G::Config, commands: usize, seed: u64) -> Walk<G> {
        let mut chance = Seed::from(self.seed).game(seed).chance();
        let plan = Self {
            longest: commands,
            ..self.clone()
        };
        plan.play(config, Style::PLAIN, &mut chance).0
    }

    /// Plays to the end or the limit. Also tells which of [`Lawful::RARE`] came up.
    fn play(
        &self,
        config: &G::Config,
        style: Style,
        chance: &mut SeededChance,
    ) -> (Walk<G>, Vec<bool>) {
        let mut walk = Walk::from(Trace {
            config: config.clone(),
            seed: chance.below(u32::MAX).into(),
            moves: Vec::new(),
        });
        let mut met = vec![false; G::RARE.len()];
        let played = catch_panic(|| {
            let mut walker = Walker::new(self, &walk.trace, style);
            while walk.trace.moves.len() < self.longest
                && let Some(sent) = walker.choose()
            {
                walk.trace.moves.push(sent);
                let events = walker.apply(sent)?;
                for (met, is_rare) in met.iter_mut().zip(G::RARE) {
                    *met |= is_rare(&events);
                }
            }
            Ok(())
        });
        let panicked = |message| format!("the game or its guide panicked: {message}");
        walk.fault = played.map_err(panicked).flatten().err();
        (walk, met)
    }
}

impl<G: Lawful> Walk<G> {
    /// Goes back to any earlier moment. Cutting a whole game finds its middle and its last moves
    /// alike, however long it is.
    fn stop_short(&mut self, chance: &mut SeededChance) {
        let moves = &mut self.trace.moves;
        if self.fault.is_none() {
            moves.truncate(chance.below(moves.len() as u32) as usize);
        }
    }
}

/// Makes a fresh guide for a seat.
type MakeGuide<G> = Rc<dyn Fn() -> Box<dyn Bot<G>>>;

/// A guide is overruled at most so often in a game. Listing costs far more than playing, and a game
/// left to chance for long never gets anywhere.
const MOST_RANDOM_PICKS: u32 = 150;

/// How one game is played. Games that differ in style reach more than one blend of all would.
#[derive(Clone, Copy, Debug)]
struct Style {
    is_slow: bool,
    /// How many commands in 64 are picked from the list, and not by the guide.
    random_picks_in_64: u32,
    /// How many commands are left to the guide first.
    guided_for: u32,
    /// One command in so many is a resignation.
    resigns_one_in: Option<u32>,
}

impl Style {
    const PLAIN: Self = Self {
        is_slow: false,
        random_picks_in_64: 0,
        guided_for: 0,
        resigns_one_in: None,
    };

    fn draw<G: Lawful>(chance: &mut SeededChance) -> Self {
        let long_game = u32::try_from(G::LONG_GAME).unwrap_or(u32::MAX);
        let mut one_of = |choices: &[u32]| choices[chance.below(choices.len() as u32) as usize];
        Self {
            is_slow: one_of(&[0, 1]) == 1,
            random_picks_in_64: one_of(&[0, 0, 1, 2, 8, 8, 32, 64]),
            guided_for: one_of(&[0, 0, 0, 0, 10, 40, 150, 500]),
            resigns_one_in: (one_of(&[0, 0, 0, 1]) == 1)
                .then(|| 8.max(long_game / one_of(&[8, 16, 64]))),
        }
    }
}

struct Walker<G: Lawful> {
    engine: Engine<G>,
    style: Style,
    random_picks: u32,
    /// A stream that neither the rules nor the guides draw from.
    chance: SeededChance,
    guides: Vec<Option<Box<dyn Bot<G>>>>,
}

impl<G: Lawful> Walker<G> {
    /// A walker at the start of `trace`.
    fn new(plan: &Plan<G>, trace: &Trace<G>, style: Style) -> Self {
        let engine = Engine::<G>::new(trace.config.clone(), trace.seed);
        let guide = |_| match &plan.guide {
            Some(make) => Some(make()),
            None if style.is_slow => G::slow_guide().or_else(G::guide),
            None => G::guide(),
        };
        Self {
            guides: (0..engine.game().seat_count()).map(guide).collect(),
            engine,
            style,
            random_picks: 0,
            chance: Seed::from(trace.seed).game(1).chance(),
        }
    }

    /// The next move, unless the game is over or stuck.
    fn choose(&mut self) -> Option<Sent<G>> {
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
            && !self.picks_at_random()
            && let Some(Some(guide)) = self.guides.get_mut(awaited.index())
        {
            return self.engine.ask(guide);
        }
        let seat = *other.unwrap_or(&awaited);
        let command = Listing::of::<G>(&self.engine.view(seat)).pick(&mut self.chance)?;
        Some((seat, command))
    }

    fn apply(&mut self, (seat, command): Sent<G>) -> Result<ShortList<G::Event>, String> {
        self.engine.apply(seat, command).map_err(|error| {
            let (command, error) = (self.engine.show(&command), self.engine.show(&error));
            format!("`{command}` from seat {seat} was refused: {error}")
        })
    }

    fn picks_at_random(&mut self) -> bool {
        let has = self.engine.record().moves().len() >= self.style.guided_for as usize
            && self.random_picks < MOST_RANDOM_PICKS
            && self.chance.below(64) < self.style.random_picks_in_64;
        self.random_picks += u32::from(has);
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
