use std::fmt;

use super::encode::Encode;
use super::error::EnvironmentError;
use super::lane::{Episode, Kept, Lane, Options};
use crate::{Discard, Limits, Notation, Record, Roster, Seat, Seed, Show, Viewer};

/// The most games in an environment.
const MAX_GAMES: usize = 1 << 20;

/// One of the two games that an [`Environment`] holds at a place. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameAt {
    /// The game in play.
    Current(usize),
    /// The last game that ended, as it ended.
    Last(usize),
}

/// Many games stepped together, each restarted as it ends.
///
/// [`observe`](Self::observe) and [`step`](Self::step) take turns. Every buffer holds the games one
/// after another. In each game one of the learner's [`seats`](Self::seats) is to act: opponents
/// move within a step.
///
/// Of `n` games, the one at place `i` has the seed [`seed.game(i)`](Seed::game), and those that
/// follow it there have `i + n`, `i + 2n` and so on. So the results do not depend on threads.
///
/// A step allocates nothing itself. Dealing a new game, a bot's thinking or keeping records may.
///
/// ```
/// use tabletop_kit::learn::{Encode, Environment, EnvironmentError, Episode};
/// use tabletop_kit::Roster;
///
/// /// Takes the first allowed action in 16 games, and counts those that end in 1,000 steps.
/// fn run<G: Encode + Roster>(config: G::Config) -> Result<usize, EnvironmentError> {
///     let mut games = Environment::<G>::builder(config, 42).games(16).build()?;
///     let mut observations = vec![0.0; 16 * games.observation_len()];
///     let mut masks = vec![false; 16 * games.action_count()];
///     let mut rewards = vec![0.0; 16 * games.seat_count()];
///     let (mut actions, mut episodes, mut ended) = ([0; 16], [Episode::Running; 16], 0);
///     for _ in 0..1000 {
///         games.observe(&mut observations, &mut masks)?;
///         for (action, mask) in actions.iter_mut().zip(masks.chunks(games.action_count())) {
///             *action = mask.iter().position(|&is_allowed| is_allowed).unwrap();
///         }
///         games.step(&actions, &mut rewards, &mut episodes)?;
///         ended += episodes.iter().filter(|&&episode| episode == Episode::Finished).count();
///     }
///     Ok(ended)
/// }
/// ```
pub struct Environment<G: Roster> {
    options: Options<G>,
    lanes: Vec<Lane<G>>,
    seat_count: usize,
    action_count: usize,
    observation_len: usize,
}

impl<G: Encode + Roster> Environment<G> {
    /// The settings for games on this config: by default one game, with no opponent.
    pub fn builder(config: G::Config, seed: impl Into<Seed>) -> EnvironmentBuilder<G> {
        EnvironmentBuilder(Options {
            config,
            seed: seed.into(),
            games: 1,
            limits: Limits::default(),
            opponents: Vec::new(),
            masked_resigns: false,
            recorded: false,
            #[cfg(feature = "parallel")]
            parallel: false,
        })
    }

    /// How many games are stepped together.
    pub fn game_count(&self) -> usize {
        self.lanes.len()
    }

    /// How many seats a game has, and so how many rewards.
    pub fn seat_count(&self) -> usize {
        self.seat_count
    }

    /// How many actions a game has, and so how long its mask is.
    pub fn action_count(&self) -> usize {
        self.action_count
    }

    /// How many values one game's observation has.
    pub fn observation_len(&self) -> usize {
        self.observation_len
    }

    /// In each game, the seat that is to act.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> {
        self.lanes.iter().map(|lane| lane.seat)
    }

    /// The games in play, secrets included.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &G> {
        self.lanes.iter().map(|lane| &lane.game)
    }

    /// The last game that ended at a place, as it ended. Observe it to value a capped game.
    pub fn last_game(&self, place: usize) -> Option<&G> {
        Some(self.at(GameAt::Last(place)).ok()?.0)
    }

    /// A game's record, if there is such a game and the environment is
    /// [`recorded`](EnvironmentBuilder::recorded).
    pub fn record(&self, game: GameAt) -> Option<&Record<G>> {
        self.at(game).ok()?.1.as_deref()
    }

    /// For each place, whether its last action was masked, so that
    /// [the seat resigned](EnvironmentBuilder::masked_resigns).
    pub fn resignations(&self) -> impl ExactSizeIterator<Item = bool> {
        self.lanes.iter().map(|lane| lane.has_resigned)
    }

    /// The command that an action stands for now in the game at a place, in the notation of
    /// records. It is `None` if the action is masked, or there is no such place.
    pub fn action_text(&self, place: usize, action: usize) -> Option<String>
    where
        G: Notation,
    {
        let lane = self.lanes.get(place)?;
        let command = G::command(&lane.game.view(Viewer::Seat(lane.seat)), action)?;
        Some(command.show(G::rules_of(&self.options.config)).to_string())
    }

    /// Drops the games in play, and starts those that a new environment with this seed would have.
    ///
    /// # Errors
    ///
    /// If the learner would never have a move. No game is then changed.
    pub fn reset(&mut self, seed: impl Into<Seed>) -> Result<(), EnvironmentError> {
        let mut options = self.options.clone();
        options.seed = seed.into();
        self.lanes = start_lanes(&options, self.seat_count)?;
        self.options = options;
        Ok(())
    }

    /// Changes whether the steps are [`parallel`](EnvironmentBuilder::parallel).
    #[cfg(feature = "parallel")]
    pub fn set_parallel(&mut self, parallel: bool) {
        self.options.parallel = parallel;
    }

    /// Writes one game's observation and mask for any of its seats.
    ///
    /// # Errors
    ///
    /// If there is no such game or seat, or a buffer has the wrong length.
    pub fn observe_seat(
        &self,
        game: GameAt,
        seat: Seat,
        observation: &mut [f32],
        mask: &mut [bool],
    ) -> Result<(), EnvironmentError> {
        check_len("observation", observation, self.observation_len)?;
        check_len("mask", mask, self.action_count)?;
        if seat.index() >= self.seat_count {
            return Err(EnvironmentError::NoSuchSeat { seat });
        }
        write_view(self.at(game)?.0, seat, observation, mask);
        Ok(())
    }

    /// Writes each game's observation and mask, for the seat that is to act.
    ///
    /// # Errors
    ///
    /// If a buffer has the wrong length.
    pub fn observe(
        &self,
        observations: &mut [f32],
        masks: &mut [bool],
    ) -> Result<(), EnvironmentError> {
        let games = self.lanes.len();
        check_len(
            "observations",
            observations,
            games.saturating_mul(self.observation_len),
        )?;
        check_len("masks", masks, games.saturating_mul(self.action_count))?;
        let observe = |((lane, observation), mask): ((&Lane<G>, &mut [f32]), &mut [bool])| {
            write_view(&lane.game, lane.seat, observation, mask);
        };
        #[cfg(feature = "parallel")]
        if self.options.parallel {
            use rayon::prelude::*;

            let lanes = self.lanes.par_iter();
            let lanes = lanes.zip(observations.par_chunks_mut(self.observation_len));
            let lanes = lanes.zip(masks.par_chunks_mut(self.action_count));
            lanes.for_each(observe);
            return Ok(());
        }
        let lanes = self.lanes.iter();
        let lanes = lanes.zip(observations.chunks_mut(self.observation_len));
        let lanes = lanes.zip(masks.chunks_mut(self.action_count));
        lanes.for_each(observe);
        Ok(())
    }

    /// Takes one action in each game, and lets the opponents answer.
    ///
    /// `rewards` gets one for each seat of each game, in seat order. Each winner gets 1, and the
    /// others share -1. A seat gets its share in the step in which it loses, even if the game goes
    /// on. Every other reward is 0.
    ///
    /// # Errors
    ///
    /// If a slice has the wrong length or an action is not allowed. No game is then changed.
    pub fn step(
        &mut self,
        actions: &[usize],
        rewards: &mut [f32],
        episodes: &mut [Episode],
    ) -> Result<(), EnvironmentError> {
        let games = self.lanes.len();
        check_len("actions", actions, games)?;
        check_len("rewards", rewards, games * self.seat_count)?;
        check_len("episodes", episodes, games)?;
        for (game, (lane, &action)) in self.lanes.iter_mut().zip(actions).enumerate() {
            let command = G::command(&lane.game.view(Viewer::Seat(lane.seat)), action);
            lane.command = match command {
                Some(command) => command,
                None if self.options.masked_resigns && action < self.action_count => G::RESIGN,
                None => return Err(EnvironmentError::Masked { game, action }),
            };
        }
        let options = &self.options;
        let step = |((lane, rewards), episode): ((&mut Lane<G>, &mut [f32]), &mut Episode)| {
            lane.step(options, rewards).map(|now| *episode = now)
        };
        #[cfg(feature = "parallel")]
        if options.parallel {
            use rayon::prelude::*;

            let lanes = self.lanes.par_iter_mut();
            let lanes = lanes.zip(rewards.par_chunks_mut(self.seat_count));
            return lanes.zip(episodes).try_for_each(step);
        }
        let lanes = self.lanes.iter_mut();
        let lanes = lanes.zip(rewards.chunks_mut(self.seat_count));
        lanes.zip(episodes).try_for_each(step)
    }

    fn at(&self, game: GameAt) -> Result<(&G, &Kept<G>), EnvironmentError> {
        let (GameAt::Current(place) | GameAt::Last(place)) = game;
        let found = self.lanes.get(place).and_then(|lane| match game {
            GameAt::Current(_) => Some((&lane.game, &lane.record)),
            GameAt::Last(_) => lane.last.as_ref().map(|(game, record)| (game, record)),
        });
        found.ok_or(EnvironmentError::NoSuchGame { place })
    }
}

fn start_lanes<G: Encode + Roster>(
    options: &Options<G>,
    seat_count: usize,
) -> Result<Vec<Lane<G>>, EnvironmentError> {
    let numbers = 0..options.games as u64;
    numbers
        .map(|number| Lane::new(options, number, seat_count))
        .collect()
}

#[inline]
fn write_view<G: Encode>(game: &G, seat: Seat, observation: &mut [f32], mask: &mut [bool]) {
    let view = game.view(Viewer::Seat(seat));
    G::write_observation(&view, observation);
    G::write_mask(&view, mask);
}

fn check_len<T>(buffer: &'static str, values: &[T], needed: usize) -> Result<(), EnvironmentError> {
    match values.len() {
        found if found == needed => Ok(()),
        found => Err(EnvironmentError::Length {
            buffer,
            found,
            needed,
        }),
    }
}

impl<G: Roster> fmt::Debug for Environment<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Environment").field(&self.options).finish()
    }
}

/// The settings of an [`Environment`], from [`Environment::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct EnvironmentBuilder<G: Roster>(Options<G>);

impl<G: Encode + Roster> EnvironmentBuilder<G> {
    /// Sets how many games are stepped together: from 1, the default, to 1,048,576.
    pub fn games(self, games: usize) -> Self {
        Self(Options { games, ..self.0 })
    }

    /// Sets when a game is [capped](Episode::Capped).
    pub fn limits(self, limits: Limits) -> Self {
        Self(Options { limits, ..self.0 })
    }

    /// Has a built-in bot play a seat, afresh in each game. The learner plays every other seat.
    pub fn opponent(mut self, seat: Seat, bot: G::Bot) -> Self {
        self.0.opponents.push((seat, bot));
        self
    }

    /// Sets whether an action that its mask forbids makes the seat resign. By default it is an
    /// error, as a number that is no action at all always is.
    pub fn masked_resigns(self, masked_resigns: bool) -> Self {
        Self(Options {
            masked_resigns,
            ..self.0
        })
    }

    /// Sets whether each game keeps its [`record`](Environment::record). By default none does.
    pub fn recorded(self, recorded: bool) -> Self {
        Self(Options { recorded, ..self.0 })
    }

    /// Sets whether to use every thread of the current `rayon` pool. It changes no result.
    #[cfg(feature = "parallel")]
    pub fn parallel(self, parallel: bool) -> Self {
        Self(Options { parallel, ..self.0 })
    }

    /// Starts the games, and plays each up to the learner's first move.
    ///
    /// # Errors
    ///
    /// If the number of games is out of range, an opponent's seat is not in the game, or the
    /// learner would never have a move.
    pub fn build(self) -> Result<Environment<G>, EnvironmentError> {
        let Self(options) = self;
        let (games, most) = (options.games, MAX_GAMES);
        if !(1..=most).contains(&games) {
            return Err(EnvironmentError::GameCount { games, most });
        }
        let sample = G::start(&options.config, &mut options.seed.chance(), &mut Discard);
        let (view, seat_count) = (sample.view(Viewer::Spectator), sample.seat_count());
        let taken = || options.opponents.iter().map(|&(seat, _)| seat);
        if let Some(seat) = taken().find(|seat| seat.index() >= seat_count) {
            return Err(EnvironmentError::NoSuchSeat { seat });
        }
        if Seat::all(seat_count).all(|seat| taken().any(|other| other == seat)) {
            return Err(EnvironmentError::NothingToPlay);
        }
        Ok(Environment {
            lanes: start_lanes(&options, seat_count)?,
            seat_count,
            action_count: G::action_count(&view),
            observation_len: G::observation_len(&view),
            options,
        })
    }
}
