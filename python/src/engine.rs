//! The engine behind `ninefold.Engine`. It answers in the terminal program's JSON, so that the two
//! have the same fields.

use crate::game::{Game, named};
use crate::value_error;
use ninefold::terminal::{self, Budget, ReviewReport};
use ninefold::{IllegalMove, Limits};
use pyo3::prelude::*;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Looking for a signal takes the interpreter, which another thread may be slow to give up.
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

#[pyclass(module = "ninefold._native", frozen)]
pub struct Engine {
    engine: Mutex<ninefold::Engine>,
    signals: Arc<Mutex<Signals>>,
}

/// Python's signal handlers, run during a search.
struct Signals {
    checked: Instant,
    /// What a handler raised: `KeyboardInterrupt`, for Ctrl-C.
    raised: Option<PyErr>,
}

impl Signals {
    fn has_raised(&mut self) -> bool {
        if self.raised.is_none() && self.checked.elapsed() > BETWEEN_SIGNAL_CHECKS {
            self.raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            self.checked = Instant::now();
        }
        self.raised.is_some()
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(threads: usize, memory: Option<usize>) -> Self {
        let signals = Arc::new(Mutex::new(Signals {
            checked: Instant::now(),
            raised: None,
        }));
        let shared = Arc::clone(&signals);
        let mut engine = ninefold::Engine::new()
            .with_threads(threads)
            .with_interrupt(move || lock(&shared).has_raised());
        if let Some(bytes) = memory {
            engine = engine.with_memory(bytes);
        }
        let engine = Mutex::new(engine);
        Self { engine, signals }
    }

    fn analyze(
        &self,
        py: Python<'_>,
        game: &Game,
        nodes: Option<u64>,
        time_ms: Option<u64>,
        lines: bool,
    ) -> PyResult<String> {
        let limits = Budget { nodes, time_ms }.or(Budget::FOR_HINTS);
        let analysis = self.search(py, |engine| {
            terminal::analysis_json(engine, &game.0, limits, lines)
        })?;
        serde_json::to_string(&analysis).map_err(value_error)
    }

    fn choose(
        &self,
        py: Python<'_>,
        game: &Game,
        level: &str,
        seed: u64,
        nodes: Option<u64>,
        time_ms: Option<u64>,
    ) -> PyResult<String> {
        let (board, level) = (game.0.board(), named(level)?);
        let limits = Budget { nodes, time_ms }.or(Limits::NONE);
        let choice = self.search(py, |engine| engine.choose(board, level, seed, limits))?;
        let cell = choice.ok_or_else(|| value_error(IllegalMove::GameOver))?;
        Ok(cell.to_string())
    }

    fn review(
        &self,
        py: Python<'_>,
        game: &Game,
        nodes: Option<u64>,
        time_ms: Option<u64>,
    ) -> PyResult<String> {
        let limits = Budget { nodes, time_ms }.given();
        let review = self.search(py, |engine| ReviewReport::new(engine, &game.0, limits))?;
        serde_json::to_string(&review).map_err(value_error)
    }
}

impl Engine {
    /// Does `work` while other Python threads run. Those that share this engine take turns.
    fn search<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut ninefold::Engine) -> T + Send,
    ) -> PyResult<T> {
        py.detach(|| {
            let mut engine = lock(&self.engine);
            let answer = work(&mut engine);
            lock(&self.signals).raised.take().map_or(Ok(answer), Err)
        })
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
