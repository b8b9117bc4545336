//! `ninefold._native`: the library's games and engine, as Python sees them.

mod engine;
mod game;
mod hint;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::ffi::OsString;

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Runs the terminal program, and gives its exit status.
#[pyfunction]
fn main(py: Python<'_>, args: Vec<OsString>) -> u8 {
    py.detach(|| ninefold::terminal::main(args))
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::{engine::Engine, game::Game, hint::hint_label, main};
}
