//! Values and errors on their way between Python and Rust.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::{PyOSError, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};
use tabletop_kit::learn::EnvironmentError;
use tabletop_kit::{Seat, Seed, TableError};

mod python {
    pyo3::import_exception!(tabletop._plain, TableError);
}

/// JSON, which in Python is dicts, lists, strings and numbers.
///
/// It crosses as text. Python's writer and serde's reader both refuse what is nested too deeply or
/// holds itself, where walking the objects would overflow the stack.
#[derive(Default)]
pub(crate) struct Json(pub(crate) Value);

impl Json {
    pub(crate) fn of(value: impl Serialize) -> Self {
        Self(json!(value))
    }
}

impl FromPyObject<'_, '_> for Json {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let plain = value.py().import("tabletop._plain")?;
        let text: String = plain.call_method1("to_json", (value,))?.extract()?;
        text.parse().map(Self).map_err(value_error)
    }
}

impl<'py> IntoPyObject<'py> for Json {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        py.import("json")?
            .call_method1("loads", (self.0.to_string(),))
    }
}

pub(crate) fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// `wanted` says what the argument must be.
pub(crate) fn type_error(wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    PyTypeError::new_err(format!("{wanted}, not {given:?}"))
}

pub(crate) fn table_error(error: TableError) -> PyErr {
    worded_table_error(error.to_string(), error)
}

pub(crate) fn worded_table_error(words: String, error: TableError) -> PyErr {
    python::TableError::new_err((words, Json::of(error)))
}

pub(crate) fn environment_error(error: EnvironmentError) -> PyErr {
    match error {
        EnvironmentError::Table(error) => table_error(error),
        error => value_error(error),
    }
}

/// A whole number that must fit a smaller type. PyO3's own error would not name the argument.
pub(crate) fn unsigned<T: TryFrom<i64>>(name: &str, number: i64) -> PyResult<T> {
    let fault = if number < 0 { "negative" } else { "so large" };
    T::try_from(number).map_err(|_| value_error(format!("`{name}` cannot be {fault}: {number}")))
}

/// An argument that is a seat. Whether the game has that seat is checked later.
#[derive(Clone, Copy)]
pub(crate) struct SeatNumber(pub(crate) Seat);

impl FromPyObject<'_, '_> for SeatNumber {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Ok(number) = value.extract::<i64>() else {
            return Err(type_error("a seat is a whole number from 1", &value));
        };
        let seat = u8::try_from(number).ok().and_then(Seat::new).map(Self);
        seat.ok_or_else(|| value_error(format!("there is no seat {number}: seats count from 1")))
    }
}

/// An argument that is a seat, or `None` for a spectator.
pub(crate) type Who = Option<SeatNumber>;

/// The seed that a number or its text stands for, or else one that nobody can guess.
pub(crate) fn read_seed(seed: Option<&Bound<'_, PyAny>>) -> PyResult<Seed> {
    match seed {
        Some(seed) => seed.str()?.to_str()?.parse().map_err(value_error),
        None => Seed::random().map_err(|error| PyOSError::new_err(error.to_string())),
    }
}

/// Does work while other Python threads run.
pub(crate) fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> PyResult<T> + Send,
) -> PyResult<T> {
    py.detach(|| guarded(work))
}

/// A panic would be a bug in the libraries. It is raised as an ordinary exception, since PyO3's own
/// passes through `except Exception` and would end a server.
pub(crate) fn guarded<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let cause = text.or(panic.downcast_ref().copied()).unwrap_or("a panic");
        Err(PyRuntimeError::new_err(format!(
            "a bug in tabletop: {cause}"
        )))
    })
}
