use super::lane::Lane;
use super::{Encode, Environment, EnvironmentError};
use crate::{Discard, Limits, Roster, Seat, Seed, Viewer};

/// The most games in an environment.
const MAX_GAMES: usize = 1 << 20;

/// The settings of an [`Environment`], from [`Environment::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct EnvironmentBuilder<G: Roster> {
    pub(super) config: G::Config,
    pub(super) seed: Seed,
    pub(super) games: usize,
    pub(super) limits: Limits,
    pub(super) opponents: Vec<(Seat, G::Bot)>,
    #[cfg(feature = "parallel")]
    pub(super) parallel: bool,
}

impl<G: Encode + Roster> EnvironmentBuilder<G> {
    pub(super) fn new(config: G::Config, seed: Seed) -> Self {
        Self {
            config,
            seed,
            games: 1,
            limits: Limits::default(),
            opponents: Vec::new(),
            #[cfg(feature = "parallel")]
            parallel: false,
        }
    }

    /// Sets how many games are stepped together: from 1, the default, to 1,048,576.
    pub fn games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// Sets when a game is [capped](super::Episode::Capped).
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Has a built-in bot play a seat, afresh in each game. The learner plays every other seat.
    pub fn opponent(mut self, seat: Seat, bot: G::Bot) -> Self {
        self.opponents.push((seat, bot));
        self
    }

    /// Sets whether to use every thread of the current `rayon` pool. It changes no result.
    #[cfg(feature = "parallel")]
    pub fn parallel(self, parallel: bool) -> Self {
        Self { parallel, ..self }
    }

    /// Starts the games, and plays each up to the learner's first move.
    ///
    /// # Errors
    ///
    /// If the number of games is out of range, an opponent's seat is not in the game, or the
    /// learner would never have a move.
    pub fn build(self) -> Result<Environment<G>, EnvironmentError<G>> {
        let (games, most) = (self.games, MAX_GAMES);
        if !(1..=most).contains(&games) {
            return Err(EnvironmentError::GameCount { games, most });
        }
        let sample = G::start(&self.config, &mut self.seed.chance(), &mut Discard);
        let (view, seat_count) = (sample.view(Viewer::Spectator), sample.seat_count());
        let taken = || self.opponents.iter().map(|&(seat, _)| seat);
        if let Some(seat) = taken().find(|seat| seat.index() >= seat_count) {
            return Err(EnvironmentError::NoSuchSeat { seat });
        }
        if Seat::all(seat_count).all(|seat| taken().any(|other| other == seat)) {
            return Err(EnvironmentError::NothingToPlay);
        }
        let lanes = (0..games as u64).map(|number| Lane::new(&self, number, seat_count));
        Ok(Environment {
            lanes: lanes.collect::<Result<_, _>>()?,
            seat_count,
            action_count: G::action_count(&view),
            observation_len: G::observation_len(&view),
            plan: self,
        })
    }
}
