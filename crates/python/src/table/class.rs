//! The class itself, and the way from its methods to the kit's table.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use tabletop_kit::{Seat, TableError, Viewer};

use crate::catalog::CATALOG;
use crate::convert::{Json, detached, read_seat, read_seed, table_error};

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
    /// The lock is taken only once the interpreter is released, so the two cannot deadlock.
    pub(super) fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Inner) -> Result<T, TableError> + Send,
    ) -> PyResult<T> {
        detached(py, || {
            let mut table = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            work(&mut table).map_err(table_error)
        })
    }

    pub(super) fn with_seat<T: Send>(
        &self,
        py: Python<'_>,
        seat: i64,
        work: impl FnOnce(&mut Inner, Seat) -> Result<T, TableError> + Send,
    ) -> PyResult<T> {
        let seat = read_seat(seat)?;
        self.with(py, |table| match table.players().seats().len() {
            seats if seat.index() < seats => work(table, seat),
            seats => Err(TableError::NoSuchSeat { seat, seats }),
        })
    }

    pub(super) fn with_viewer<T: Send>(
        &self,
        py: Python<'_>,
        viewer: Option<i64>,
        work: impl FnOnce(&mut Inner, Viewer) -> Result<T, TableError> + Send,
    ) -> PyResult<T> {
        match viewer {
            Some(seat) => self.with_seat(py, seat, |table, seat| work(table, seat.into())),
            None => self.with(py, |table| work(table, Viewer::Spectator)),
        }
    }
}
