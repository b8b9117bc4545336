//! Whoever makes one side's moves.

use super::{Stop, forfeit::Forfeit, program::StartError};
use crate::engine::Engine;
use crate::protocol::{Level, Limits};
use crate::rules::{Cell, Position};

pub trait Contestant: Send {
    /// Before a match: why it could play no game at all from `start`.
    fn check(&mut self, _start: &Position) -> Result<(), StartError> {
        Ok(())
    }

    /// Hears of a move that it did not choose.
    fn observe(&mut self, _cell: Cell) {}

    /// Makes the opening's move, and returns it. A program that must be asked may give another.
    fn follow_opening(&mut self, _board: &Position, cell: Cell) -> Result<Cell, Forfeit> {
        Ok(cell)
    }

    /// Its move, which the referee checks.
    fn choose(&mut self, board: &Position, seed: u64) -> Result<Cell, Forfeit>;

    /// Forgets the game, so that the second of a pair does not profit from the first.
    fn end_game(&mut self) {}
}

/// Our own engine at one level.
pub struct Computer {
    engine: Engine,
    level: Level,
    limits: Limits,
}

impl Computer {
    pub fn new(engine: Engine, level: Level, limits: Limits, stop: &Stop) -> Self {
        let stop = stop.clone();
        Self {
            engine: engine.with_interrupt(move || stop.is_set()),
            level,
            limits,
        }
    }
}

impl Contestant for Computer {
    fn choose(&mut self, board: &Position, seed: u64) -> Result<Cell, Forfeit> {
        let choice = self.engine.choose(board, self.level, seed, self.limits);
        choice.ok_or(Forfeit::NoMove)
    }

    fn end_game(&mut self) {
        self.engine.forget();
    }
}
