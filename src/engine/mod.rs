//! Hints, reports and computer players.

#[cfg(any(feature = "lab", feature = "worker"))]
pub(crate) mod bench;
pub(crate) mod board;
pub(crate) mod book;
pub(crate) mod budget;
pub(crate) mod chances;
mod classic;
pub(crate) mod jobs;
pub(crate) mod nested;
pub(crate) mod net;
mod perft;
mod prefetch;
mod report;
pub(crate) mod search;
#[cfg(feature = "worker")]
pub(crate) mod service;
mod solver;
#[cfg(all(test, feature = "lab"))]
pub(crate) mod soundness;
mod state;
mod thread_context;

pub use perft::perft;
pub use report::{Prospect, Report, ReportError};
pub use state::Engine;

use crate::protocol::{Explanation, Hint, Level, Limits};
#[cfg(feature = "cli")]
use crate::rules::Position;
use crate::rules::{Board, Cell, IllegalMove};
use jobs::job::{Analyzing, Choosing, Explaining, Job};
use std::{num::NonZero, sync::Arc, thread};

/// More threads than this would only queue for work.
const MOST_THREADS: usize = 256;

impl Engine {
    /// An engine that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// This engine, thinking on `threads` threads, or on every core if that is 0. A limit of
    /// nodes then counts all threads together, and estimates and moves vary from run to run.
    ///
    /// ```
    /// use ninefold::{Engine, Limits, Player, Position, Variant};
    /// let mut engine = Engine::new().with_threads(2).with_memory(16 << 20);
    /// let board = Position::new(Variant::Ultimate, Player::X);
    /// assert_eq!(engine.analyze(&board, Limits::millis(20)).len(), 81);
    /// ```
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        let cores = || thread::available_parallelism().ok();
        self.threads = NonZero::new(threads).or_else(cores).map_or(1, NonZero::get);
        self.threads = self.threads.min(MOST_THREADS);
        self.helpers.truncate(self.threads - 1);
        self
    }

    /// An engine with these threads that knows nothing yet, and whose proofs take at most
    /// `bytes` instead of 128 MB. They take only what they need, and less if the system has less.
    /// Nested's outcomes take up to half as much again.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self {
            threads: self.threads,
            proof_bytes: bytes,
            is_interrupted: self.is_interrupted,
            ..Self::default()
        }
    }

    /// This engine, asking `is_interrupted` on the calling thread every few tens of milliseconds.
    /// Once that says yes, the call in hand gives what it has; a line of play may then stop short.
    ///
    /// ```
    /// use ninefold::{Engine, Limits, Player, Position, Variant};
    /// let mut engine = Engine::new().with_interrupt(|| true);
    /// let board = Position::new(Variant::Nested, Player::X);
    /// assert_eq!(engine.analyze(&board, Limits::NONE).len(), 81);
    /// ```
    #[must_use]
    pub fn with_interrupt(
        mut self,
        is_interrupted: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Self {
        self.is_interrupted = Arc::new(is_interrupted);
        self
    }

    /// A hint for each legal move, in row-major order, and none if the game has
    /// ended. It stops when the limits run out or every hint is exact.
    pub fn analyze(&mut self, board: &impl Board, limits: Limits) -> Vec<Hint> {
        Analyzing::start(self, &(*board).into(), limits).finish(self)
    }

    /// The move that `level` plays, or `None` if the game has ended. Different
    /// seeds vary the play. `limits` can only lower the budget of the levels
    /// below [`Level::Best`]; for that level they replace it.
    pub fn choose(
        &mut self,
        board: &impl Board,
        level: Level,
        seed: u64,
        limits: Limits,
    ) -> Option<Cell> {
        Choosing::start(self, &(*board).into(), level, seed, limits).finish(self)
    }

    /// The hint for `cell` and the line of play behind it. `limits` bound the
    /// work on the hint; with none it gets a fraction of a second.
    ///
    /// # Errors
    /// The reason why `cell` cannot be played.
    pub fn explain(
        &mut self,
        board: &impl Board,
        cell: Cell,
        limits: Limits,
    ) -> Result<Explanation, IllegalMove> {
        let position = (*board).into();
        position.check(cell)?;
        Ok(Explaining::start(self, &position, cell, limits).finish(self))
    }

    /// The best outcome and every move that achieves it. Classic needs no limits.
    ///
    /// # Errors
    /// A [`ReportError`] if there is no move to make, or a move is left unproven.
    pub fn report(&mut self, board: &impl Board, limits: Limits) -> Result<Report, ReportError> {
        Report::new(board, self.analyze(board, limits))
    }

    /// The line of play that bears out a hint of [`Engine::analyze`].
    #[cfg(feature = "cli")]
    pub(crate) fn line_of(&mut self, board: &Position, hint: Hint) -> Vec<Cell> {
        Explaining::of_hint(board, hint).finish(self).line
    }

    /// Empties the tables but keeps the net, which is slower to make.
    #[cfg(feature = "cli")]
    pub(crate) fn forget(&mut self) {
        if let Some(context) = &mut self.context {
            context.forget();
        }
    }
}
