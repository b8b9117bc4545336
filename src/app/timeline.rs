//! A game, and the moves taken back from it.

use crate::game::Game;
use crate::rules::{Board, Cell, IllegalMove, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Timeline {
    game: Game,
    /// The next move to redo comes last.
    undone: Vec<Cell>,
}

impl Timeline {
    pub fn new(game: Game) -> Self {
        let undone = Vec::new();
        Self { game, undone }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_finished(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// How many moves are on the board.
    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    /// How many moves could be redone.
    pub fn ahead(&self) -> usize {
        self.undone.len()
    }

    /// The moves played, then those that could be redone.
    pub fn line(&self) -> Vec<Cell> {
        let mut line = self.game.moves();
        line.extend(self.undone.iter().rev());
        line
    }

    /// Plays `cell`. The moves ahead are kept only if it is the next of them.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.game = self.game.play(cell)?;
        if self.undone.pop() != Some(cell) {
            self.undone.clear();
        }
        Ok(())
    }

    pub fn back(&mut self) -> bool {
        let Some(earlier) = self.game.take_back() else {
            return false;
        };
        self.undone.extend(self.game.last_move());
        self.game = earlier;
        true
    }

    pub fn forward(&mut self) -> bool {
        (self.undone.last().copied()).is_some_and(|cell| self.play(cell).is_ok())
    }

    /// The same line with `ply` moves on the board, or as near as it goes.
    pub fn at(&self, ply: usize) -> Self {
        let (mut moved, now) = (self.clone(), self.ply());
        (ply..now).all(|_| moved.back());
        (now..ply).all(|_| moved.forward());
        moved
    }
}

/// `start`, then the position after each move of `line`, as far as it is legal.
pub(super) fn positions(start: Position, line: &[Cell]) -> Vec<Position> {
    let mut all = vec![start];
    for &cell in line {
        match all[all.len() - 1].play(cell) {
            Ok(next) => all.push(next),
            Err(_) => break,
        }
    }
    all
}
