//! The class itself, and the way from its methods to the kit's table.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use tabletop_kit::{Seat, TableError, Viewer};

use crate::catalog::CATALOG;
use crate::convert::{Json, detached, read_seat, read_seed, table_error, worded_table_error};

pub(super) type Inner = tabletop_kit::Table;

/// One game of any rule set, with a person in every seat at first.
///
/// `name` is a rule set or a preset, such as `risk/classic`, and `settings` has any of its settings.
/// A seed gives every secret away, so leave it out for real play: nobody can guess the default.
///
/// Seats count from 1. A viewer is a seat, or `None` for a spectator. What takes either gives only
/// what they may know. A method that raises has not changed the game. Threads may share a table.
#[pyclass(frozen, module = "tabletop")]
pub(crate) struct Table(Mutex<Inner>);

impl From<Inner> for Table {
    fn from(table: Inner) -> Self {
        Self(Mutex::new(table))
    }
}

#[pymethods]
impl Table {
    #[new]
    #[pyo3(signature = (name, settings=None, seed=None))]
    fn new(
        py: Python<'_>,
        name: &str,
        settings: Option<Json>,
        seed: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (settings, seed) = (settings.unwrap_or_default().0, read_seed(seed)?);
        let create = || (CATALOG.tables().create(name, settings, seed)).map_err(table_error);
        detached(py, create).map(Self::from)
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.with(py, |table| Ok(table.clone().into()))
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.__copy__(memo.py())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |table| {
            Ok(format!("<Table {}, turn {}>", table.name(), table.turn()))
        })
    }
}

impl Table {
    /// Does work for a viewer, and raises any error in that viewer's words.
    pub(super) fn with_viewer<T: Send>(
        &self,
        py: Python<'_>,
        viewer: Option<i64>,
        work: impl FnOnce(&mut Inner, Viewer) -> Result<T, TableError> + Send,
    ) -> PyResult<T> {
        let seat = viewer.map(read_seat).transpose()?;
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        // The lock is taken only once the interpreter is released, so the two cannot deadlock.
        detached(py, || {
            let mut table = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let seats = table.players().seats().len();
            if let Some(seat) = seat.filter(|seat| seat.index() >= seats) {
                return Err(table_error(TableError::NoSuchSeat { seat, seats }));
            }
            let done = work(&mut table, viewer);
            done.map_err(|error| worded_table_error(table.say(viewer, &error), error))
        })
    }

    pub(super) fn with_seat<T: Send>(
        &self,
        py: Python<'_>,
        number: i64,
        work: impl FnOnce(&mut Inner, Seat) -> Result<T, TableError> + Send,
    ) -> PyResult<T> {
        let seat = read_seat(number)?;
        self.with_viewer(py, Some(number), |table, _| work(table, seat))
    }

    pub(super) fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Inner) -> Result<T, TableError> + Send,
    ) -> PyResult<T> {
        self.with_viewer(py, None, |table, _| work(table))
    }
}
