use std::fmt;

use super::encode::Encode;
use super::error::EnvironmentError;
use super::lane::{Episode, Lane, Options};
use crate::{Discard, Limits, Roster, Seat, Seed, Viewer};

/// The most games in an environment.
const MAX_GAMES: usize = 1 << 20;

/// Many games stepped together, each restarted as it ends.
///
/// [`observe`](Self::observe) and [`step`](Self::step) take turns. Every buffer holds the games one
/// after another. In each game one of the learner's [`seats`](Self::seats) is to act: opponents
/// move within a step.
///
/// Of `n` games, the one at place `i` has the seed [`seed.game(i)`](Seed::game), and those that
/// follow it there have `i + n`, `i + 2n` and so on. So the results do not depend on threads.
///
/// A step allocates nothing itself. Dealing a new game or a bot's thinking may.
///
/// ```
/// use tabletop_kit::learn::{Encode, Environment, EnvironmentError, Episode};
/// use tabletop_kit::Roster;
///
/// /// Takes the first allowed action in 16 games, and counts those that end in 1,000 steps.
/// fn run<G: Encode + Roster>(config: G::Config) -> Result<usize, EnvironmentError<G>> {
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
        self.lanes.get(place)?.last.as_ref()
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
    ) -> Result<(), EnvironmentError<G>> {
        self.check_len("observations", observations, self.observation_len)?;
        self.check_len("masks", masks, self.action_count)?;
        let observe = |((lane, observation), mask): ((&Lane<G>, &mut [f32]), &mut [bool])| {
            let view = lane.game.view(Viewer::Seat(lane.seat));
            G::write_observation(&view, observation);
            G::write_mask(&view, mask);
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
    /// `rewards` gets one for each seat of each game, in seat order. The winner gets 1, and the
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
    ) -> Result<(), EnvironmentError<G>> {
        self.check_len("actions", actions, 1)?;
        self.check_len("rewards", rewards, self.seat_count)?;
        self.check_len("episodes", episodes, 1)?;
        for (game, (lane, &action)) in self.lanes.iter_mut().zip(actions).enumerate() {
            let command = G::command(&lane.game.view(Viewer::Seat(lane.seat)), action);
            lane.command = command.ok_or(EnvironmentError::Masked { game, action })?;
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

    fn check_len<T>(
        &self,
        buffer: &'static str,
        values: &[T],
        for_each_game: usize,
    ) -> Result<(), EnvironmentError<G>> {
        let (found, needed) = (values.len(), for_each_game.saturating_mul(self.lanes.len()));
        if found != needed {
            return Err(EnvironmentError::Length {
                buffer,
                found,
                needed,
            });
        }
        Ok(())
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
    pub fn build(self) -> Result<Environment<G>, EnvironmentError<G>> {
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
        let lanes = (0..games as u64).map(|number| Lane::new(&options, number, seat_count));
        Ok(Environment {
            lanes: lanes.collect::<Result<_, _>>()?,
            seat_count,
            action_count: G::action_count(&view),
            observation_len: G::observation_len(&view),
            options,
        })
    }
}
