//! An environment without the type of its game.

use std::fmt::Debug;

use super::encode::Encode;
use super::environment::{Environment, GameAt};
use super::error::EnvironmentError;
use super::lane::Episode;
use crate::{Engine, Hosted, Players, Seat, Seed, Table};

/// An [`Environment`] of any rule set, from an [`EnvironmentCatalog`](super::EnvironmentCatalog).
///
/// One call steps all the games, so it is as quick as the typed environment.
#[expect(
    clippy::missing_errors_doc,
    reason = "each method links to the one that has them"
)]
pub trait AnyEnvironment: Debug + Send + Sync {
    /// As [`Environment::game_count`].
    fn game_count(&self) -> usize;

    /// As [`Environment::seat_count`].
    fn seat_count(&self) -> usize;

    /// As [`Environment::action_count`].
    fn action_count(&self) -> usize;

    /// As [`Environment::observation_len`].
    fn observation_len(&self) -> usize;

    /// As [`Environment::seats`].
    fn seats(&self) -> Vec<Seat>;

    /// As [`Environment::resignations`].
    fn resignations(&self) -> Vec<bool>;

    /// As [`Environment::action_text`].
    fn action_text(&self, place: usize, action: usize) -> Option<String>;

    /// A copy of a game as a table, to show or to save, if it has a
    /// [`record`](Environment::record). It takes the time of a replay.
    fn table(&self, game: GameAt) -> Option<Table>;

    /// As [`Environment::reset`].
    fn reset(&mut self, seed: Seed) -> Result<(), EnvironmentError>;

    /// As [`Environment::set_parallel`].
    #[cfg(feature = "parallel")]
    fn set_parallel(&mut self, parallel: bool);

    /// As [`Environment::observe`].
    fn observe(&self, observations: &mut [f32], masks: &mut [bool])
    -> Result<(), EnvironmentError>;

    /// As [`Environment::observe_seat`].
    fn observe_seat(
        &self,
        game: GameAt,
        seat: Seat,
        observation: &mut [f32],
        mask: &mut [bool],
    ) -> Result<(), EnvironmentError>;

    /// As [`Environment::step`].
    fn step(
        &mut self,
        actions: &[usize],
        rewards: &mut [f32],
        episodes: &mut [Episode],
    ) -> Result<(), EnvironmentError>;
}

/// An environment that knows its opponents' names.
#[derive(Debug)]
pub(super) struct Typed<G: Hosted> {
    pub(super) games: Environment<G>,
    /// The players as a record lists them, with the learner as a person.
    pub(super) players: String,
}

impl<G: Hosted + Encode> AnyEnvironment for Typed<G> {
    fn game_count(&self) -> usize {
        self.games.game_count()
    }

    fn seat_count(&self) -> usize {
        self.games.seat_count()
    }

    fn action_count(&self) -> usize {
        self.games.action_count()
    }

    fn observation_len(&self) -> usize {
        self.games.observation_len()
    }

    fn seats(&self) -> Vec<Seat> {
        self.games.seats().collect()
    }

    fn resignations(&self) -> Vec<bool> {
        self.games.resignations().collect()
    }

    fn action_text(&self, place: usize, action: usize) -> Option<String> {
        self.games.action_text(place, action)
    }

    fn table(&self, game: GameAt) -> Option<Table> {
        let mut record = self.games.record(game)?.clone();
        record.set_tag(Players::TAG, &self.players);
        Some(Engine::from_record(record).into())
    }

    fn reset(&mut self, seed: Seed) -> Result<(), EnvironmentError> {
        self.games.reset(seed)
    }

    #[cfg(feature = "parallel")]
    fn set_parallel(&mut self, parallel: bool) {
        self.games.set_parallel(parallel);
    }

    fn observe(
        &self,
        observations: &mut [f32],
        masks: &mut [bool],
    ) -> Result<(), EnvironmentError> {
        self.games.observe(observations, masks)
    }

    fn observe_seat(
        &self,
        game: GameAt,
        seat: Seat,
        observation: &mut [f32],
        mask: &mut [bool],
    ) -> Result<(), EnvironmentError> {
        self.games.observe_seat(game, seat, observation, mask)
    }

    fn step(
        &mut self,
        actions: &[usize],
        rewards: &mut [f32],
        episodes: &mut [Episode],
    ) -> Result<(), EnvironmentError> {
        self.games.step(actions, rewards, episodes)
    }
}
