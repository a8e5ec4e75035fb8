//! The class itself, and the way from its methods to the kit's table.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use tabletop_kit::{Seat, TableError, Viewer};

use crate::catalog::CATALOG;
use crate::convert::{Json, SeatNumber, Who, detached, read_seed, table_error, worded_table_error};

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
        self.read(py, Inner::clone).map(Self::from)
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.__copy__(memo.py())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |table| {
            format!("<Table {}, turn {}>", table.name(), table.turn())
        })
    }
}

/// The ways to the kit's table. Those that start with `with` may change it, and may fail.
impl Table {
    /// Does work for a viewer, and raises any error in that viewer's words.
    pub(super) fn with_viewer<T: Send>(
        &self,
        py: Python<'_>,
        viewer: Who,
        work: impl FnOnce(&mut Inner, Viewer) -> Result<T, TableError> + Send,
    ) -> PyResult<T> {
        let seat = viewer.map(|SeatNumber(seat)| seat);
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
        seat: SeatNumber,
        work: impl FnOnce(&mut Inner, Seat) -> Result<T, TableError> + Send,
    ) -> PyResult<T> {
        self.with_viewer(py, Some(seat), |table, _| work(table, seat.0))
    }

    pub(super) fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Inner) -> Result<T, TableError> + Send,
    ) -> PyResult<T> {
        self.with_viewer(py, None, |table, _| work(table))
    }

    pub(super) fn read_as<T: Send>(
        &self,
        py: Python<'_>,
        viewer: Who,
        read: impl FnOnce(&Inner, Viewer) -> T + Send,
    ) -> PyResult<T> {
        self.with_viewer(py, viewer, |table, viewer| Ok(read(table, viewer)))
    }

    pub(super) fn read<T: Send>(
        &self,
        py: Python<'_>,
        read: impl FnOnce(&Inner) -> T + Send,
    ) -> PyResult<T> {
        self.with(py, |table| Ok(read(table)))
    }
}
