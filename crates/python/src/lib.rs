//! The compiled part of the Python package `tabletop`. It has no rules of its own.

mod arrays;
mod catalog;
mod convert;
mod games;
mod table;
mod threads;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{catalog::rule_sets, games::Games, table::Table};
}
