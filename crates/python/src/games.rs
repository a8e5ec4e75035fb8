//! The kit's environment on NumPy arrays. The three Python environments are written on top of it.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tabletop_kit::learn::{AnyEnvironment, EnvironmentOptions, Episode, GameAt};
use tabletop_kit::{Limits, Seat};

use crate::arrays::{self, Batch};
use crate::catalog::CATALOG;
use crate::convert::{
    Json, SeatNumber, detached, environment_error, guarded, read_seed, unsigned, value_error,
};
use crate::table::Table;
use crate::threads::Threads;

/// The most threads that an environment can be given.
const MAX_THREADS: usize = 256;

/// Games that are stepped together, each restarted as it ends.
#[pyclass(module = "tabletop._native")]
pub(crate) struct Games {
    games: Box<dyn AnyEnvironment>,
    threads: Threads,
    learner: Seat,
}

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// The observations, the learner's rewards, the terminations, the truncations and the info.
type Stepped<'py> = (
    Bound<'py, PyDict>,
    Column<'py, f32>,
    Column<'py, bool>,
    Column<'py, bool>,
    Bound<'py, PyDict>,
);

#[pymethods]
impl Games {
    #[new]
    #[pyo3(signature = (name, settings, *, num_envs, seat, opponents, max_turns,
        max_commands_per_turn, masked_resigns, recorded, threads))]
    #[expect(clippy::too_many_arguments, reason = "Python passes them by name")]
    fn new(
        py: Python<'_>,
        name: &str,
        settings: Json,
        num_envs: i64,
        seat: SeatNumber,
        opponents: Vec<String>,
        max_turns: Option<i64>,
        max_commands_per_turn: Option<i64>,
        masked_resigns: bool,
        recorded: bool,
        threads: Option<i64>,
    ) -> PyResult<Self> {
        let mut limits = Limits::default();
        if let Some(most) = max_turns {
            limits = limits.with_turns(unsigned("max_turns", most)?);
        }
        if let Some(most) = max_commands_per_turn {
            limits = limits.with_commands_per_turn(unsigned("max_commands_per_turn", most)?);
        }
        let threads = threads.map(|it| unsigned("threads", it)).transpose()?;
        if let Some(threads) = threads.filter(|it| !(1..=MAX_THREADS).contains(it)) {
            return Err(value_error(format!(
                "`threads` is from 1 to {MAX_THREADS}, not {threads}"
            )));
        }
        let options = EnvironmentOptions {
            games: unsigned("num_envs", num_envs)?,
            seat: seat.0,
            opponents,
            limits,
            masked_resigns,
            recorded,
        };
        let create = || (CATALOG.create(name, settings.0, 0, &options)).map_err(environment_error);
        Ok(Self {
            games: detached(py, create)?,
            threads: Threads::new(if options.games == 1 { Some(1) } else { threads }),
            learner: options.seat,
        })
    }

    /// How many seats a game has, how many actions, and how many values in an observation.
    fn sizes(&self) -> (usize, usize, usize) {
        let games = &self.games;
        (
            games.seat_count(),
            games.action_count(),
            games.observation_len(),
        )
    }

    /// The seat that is to act in the first game.
    fn seat(&self) -> u8 {
        self.games.seats()[0].number()
    }

    /// Whether the last action in the first game was masked.
    fn has_resigned(&self) -> bool {
        self.games.resignations()[0]
    }

    /// A copy of a game in play, or of the last one that ended at its place.
    fn table(&self, py: Python<'_>, place: usize, ended: bool) -> PyResult<Table> {
        let table = detached(py, || Ok(self.games.table(game_at(place, ended))))?;
        (table.map(Table::from)).ok_or_else(|| value_error("that game has no record"))
    }

    /// The command that an action stands for in the game at a place, unless it is masked.
    fn action_text(&self, place: usize, action: i64) -> PyResult<Option<String>> {
        let action = self.read_action(action)?;
        guarded(|| Ok(self.games.action_text(place, action)))
    }

    /// Starts new games.
    fn reset(&mut self, py: Python<'_>, seed: &Bound<'_, PyAny>) -> PyResult<()> {
        let seed = read_seed(Some(seed))?;
        detached(py, || self.games.reset(seed).map_err(environment_error))
    }

    /// What a seat sees of the first game, in play or as it last ended.
    fn observe_one<'py>(
        &self,
        py: Python<'py>,
        ended: bool,
        seat: SeatNumber,
    ) -> PyResult<Bound<'py, PyDict>> {
        arrays::one(py, &*self.games, game_at(0, ended), seat.0)
    }

    /// What the seat that is to act sees of each game.
    fn observe_all<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        Batch::new(py, &*self.games)?
            .fill(|observations, masks| self.games.observe(observations, masks))
    }

    /// Steps the only game. Gives each seat's reward, and whether it terminated or was truncated.
    fn step_one(&mut self, py: Python<'_>, action: i64) -> PyResult<(Vec<f32>, bool, bool)> {
        let actions = [self.read_action(action)?];
        let (mut rewards, mut episodes) = (vec![0.0; self.games.seat_count()], [Episode::Running]);
        detached(py, || {
            (self.games.step(&actions, &mut rewards, &mut episodes)).map_err(environment_error)
        })?;
        Ok((
            rewards,
            episodes[0] == Episode::Finished,
            episodes[0] == Episode::Capped,
        ))
    }

    /// Steps every game, and observes it.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Stepped<'py>> {
        let actions = actions.as_slice()?.iter().map(|&it| self.read_action(it));
        let actions = actions.collect::<PyResult<Vec<_>>>()?;
        let (count, seats) = (self.games.game_count(), self.games.seat_count());
        let (mut rewards, mut episodes) = (vec![0.0; count * seats], vec![Episode::Running; count]);
        let observed = Batch::new(py, &*self.games)?.fill(|observations, masks| {
            self.threads.run(|is_shared| {
                self.games.set_parallel(is_shared);
                let stepped = self.games.step(&actions, &mut rewards, &mut episodes);
                let observed = stepped.and_then(|()| self.games.observe(observations, masks));
                // Outside the pool, parallel work would start rayon's global one.
                self.games.set_parallel(false);
                observed
            })
        })?;
        let own_rewards = rewards
            .chunks(seats)
            .map(|rewards| rewards[self.learner.index()]);
        let are = |kind| PyArray1::from_iter(py, episodes.iter().map(|&episode| episode == kind));
        Ok((
            observed,
            PyArray1::from_iter(py, own_rewards),
            are(Episode::Finished),
            are(Episode::Capped),
            self.info(py, &episodes)?,
        ))
    }
}

impl Games {
    /// What Gymnasium tells of the games that a step has ended and restarted.
    fn info<'py>(&self, py: Python<'py>, episodes: &[Episode]) -> PyResult<Bound<'py, PyDict>> {
        let info = PyDict::new(py);
        let have_ended = Vec::from_iter(episodes.iter().map(|&it| it != Episode::Running));
        if !have_ended.contains(&true) {
            return Ok(info);
        }
        let mut last = Vec::from_iter(episodes.iter().map(|_| py.None()));
        for place in (0..episodes.len()).filter(|&place| have_ended[place]) {
            last[place] = arrays::one(py, &*self.games, GameAt::Last(place), self.learner)?.into();
        }
        // Beside each `key`, Gymnasium has a `_key` that says which games have it.
        let (last_info, resignations) = (PyDict::new(py), self.games.resignations());
        if resignations.contains(&true) {
            last_info.set_item("masked_action", PyArray1::from_slice(py, &resignations))?;
            last_info.set_item("_masked_action", PyArray1::from_slice(py, &resignations))?;
        }
        info.set_item("final_obs", PyArray1::from_vec(py, last))?;
        info.set_item("_final_obs", PyArray1::from_slice(py, &have_ended))?;
        info.set_item("final_info", last_info)?;
        info.set_item("_final_info", PyArray1::from_slice(py, &have_ended))?;
        Ok(info)
    }

    fn read_action(&self, action: i64) -> PyResult<usize> {
        let last = self.games.action_count() - 1;
        let known = usize::try_from(action).ok().filter(|&it| it <= last);
        known.ok_or_else(|| {
            value_error(format!("there is no action {action}: they are 0 to {last}"))
        })
    }
}

fn game_at(place: usize, has_ended: bool) -> GameAt {
    if has_ended {
        GameAt::Last(place)
    } else {
        GameAt::Current(place)
    }
}
