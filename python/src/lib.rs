//! The engine under the Python package. `smart_snake/_engine.pyi` describes it for Python.

mod actions;
mod batch;
mod episode;
mod observation;
mod options;
mod scoring;

use pyo3::{exceptions::PyValueError, prelude::*};

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{
        batch::Batch,
        options::Options,
        scoring::{Scorecard, bench_pilot},
    };
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
