//! Observations as NumPy arrays. Each is new, so nothing that the caller holds ever changes.

use numpy::{Element, PyArray1, PyArray2, PyArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;
use tabletop_kit::Seat;
use tabletop_kit::learn::{AnyEnvironment, EnvironmentError, GameAt};

use crate::convert::{detached, environment_error, guarded};

/// What a seat sees of one game.
pub(crate) fn one<'py>(
    py: Python<'py>,
    games: &dyn AnyEnvironment,
    game: GameAt,
    seat: Seat,
) -> PyResult<Bound<'py, PyDict>> {
    let mut values = vec![0.0; games.observation_len()];
    let mut mask = vec![false; games.action_count()];
    guarded(|| {
        (games.observe_seat(game, seat, &mut values, &mut mask)).map_err(environment_error)
    })?;
    let mask = PyArray1::from_iter(py, mask.into_iter().map(i8::from));
    observation(PyArray1::from_vec(py, values).as_any(), mask.as_any())
}

/// Room for the observations and masks of all the games.
pub(crate) struct Batch<'py> {
    values: Bound<'py, PyArray2<f32>>,
    masks: Bound<'py, PyArray2<bool>>,
}

impl<'py> Batch<'py> {
    pub(crate) fn new(py: Python<'py>, games: &dyn AnyEnvironment) -> PyResult<Self> {
        // The values are about to be written, and any bits are an `f32`. Not all are a `bool`.
        Ok(Self {
            values: allocate(py, "empty", (games.game_count(), games.observation_len()))?,
            masks: allocate(py, "zeros", (games.game_count(), games.action_count()))?,
        })
    }

    /// Has `write` fill it while other Python threads run.
    pub(crate) fn fill(
        self,
        write: impl FnOnce(&mut [f32], &mut [bool]) -> Result<(), EnvironmentError> + Send,
    ) -> PyResult<Bound<'py, PyDict>> {
        let py = self.masks.py();
        let (mut values, mut masks) = (self.values.readwrite(), self.masks.readwrite());
        let (values, masks) = (values.as_slice_mut()?, masks.as_slice_mut()?);
        detached(py, || write(values, masks).map_err(environment_error))?;
        let masks = (self.masks).call_method1(intern!(py, "view"), (i8::get_dtype(py),))?;
        observation(self.values.as_any(), &masks)
    }
}

/// The mask is of `i8`, since Gymnasium's `Discrete.sample` takes no other.
fn observation<'py>(
    values: &Bound<'py, PyAny>,
    mask: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, observation) = (values.py(), PyDict::new(values.py()));
    observation.set_item(intern!(py, "observation"), values)?;
    observation.set_item(intern!(py, "action_mask"), mask)?;
    Ok(observation)
}

/// An array from NumPy's function of this name, which raises `MemoryError` where Rust would abort.
fn allocate<'py, T: Element>(
    py: Python<'py>,
    function: &str,
    shape: (usize, usize),
) -> PyResult<Bound<'py, PyArray2<T>>> {
    static NUMPY: PyOnceLock<Py<PyModule>> = PyOnceLock::new();

    let numpy = NUMPY.get_or_try_init(py, || py.import("numpy").map(Bound::unbind))?;
    let array = (numpy.bind(py)).call_method1(function, (shape, T::get_dtype(py)))?;
    Ok(array.cast_into()?)
}
