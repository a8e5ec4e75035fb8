//! Saving and loading, and what else only the host may see.

use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyMapping, PyString, PyType};

use super::class::{Inner, Table};
use crate::catalog::CATALOG;
use crate::convert::{Json, detached, table_error, type_error, unsigned};

#[pymethods]
impl Table {
    /// Loads and checks what `save` or `save_json` gave, or the bytes of a record's file.
    #[classmethod]
    fn load(_class: &Bound<'_, PyType>, record: &Bound<'_, PyAny>) -> PyResult<Self> {
        let bytes = if record.is_instance_of::<PyString>() {
            record.extract::<PyBackedStr>()?.as_bytes().to_vec()
        } else if let Ok(bytes) = record.extract::<PyBackedBytes>() {
            bytes.to_vec()
        } else if record.cast::<PyMapping>().is_ok() {
            record.extract::<Json>()?.0.to_string().into_bytes()
        } else {
            return Err(type_error("`record` is text, bytes or a dict", record));
        };
        let load = || CATALOG.tables().load(bytes).map_err(table_error);
        detached(record.py(), load).map(Self::from)
    }

    /// The whole table as text, for `load`. It holds the seed, so it is secret until the game ends.
    fn save(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, Inner::save)
    }

    /// The whole table as a dict, which loads too.
    fn save_json(&self, py: Python<'_>) -> PyResult<Json> {
        self.read(py, Inner::save_json).map(Json)
    }

    /// The game's record alone, to keep or to publish once it is over. It loads too.
    fn record(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, Inner::record)
    }

    /// The game's record alone, as a dict.
    fn record_json(&self, py: Python<'_>) -> PyResult<Json> {
        self.read(py, Inner::record_json).map(Json)
    }

    /// Who made the move with this number, from 1, in a person's place: `host`, `auto` or a bot.
    fn made_by(&self, py: Python<'_>, number: i64) -> PyResult<Option<String>> {
        let number = unsigned("number", number)?;
        self.read(py, |table| table.made_by(number).map(String::from))
    }

    /// How many moves the record has, secret ones too.
    fn move_count(&self, py: Python<'_>) -> PyResult<usize> {
        self.read(py, Inner::move_count)
    }

    /// The seed as text, which gives every secret away.
    fn seed(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |table| table.seed().to_string())
    }

    /// The value of one of the record's tags.
    fn tag(&self, py: Python<'_>, key: &str) -> PyResult<Option<String>> {
        self.read(py, |table| table.tag(key).map(String::from))
    }

    /// Sets a tag: any text that you want kept with the game.
    fn set_tag(&self, py: Python<'_>, key: &str, value: &str) -> PyResult<()> {
        self.with(py, |table| {
            table.set_tag(key, value);
            Ok(())
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.save(py)?,)))
    }
}
