//! Keeping puzzles apart: no two are mirror images, or steps of one line of play.

use crate::coach::Puzzle;
use crate::rules::{Board, Player, Position, Variant};
use std::collections::HashSet;

/// The positions of the puzzles so far, by id, which mirror images share.
#[derive(Default)]
pub struct Lines {
    /// Those that lead up to a puzzle. Two games may well start alike.
    approaches: HashSet<String>,
    /// Those of a puzzle and its solution.
    solutions: HashSet<String>,
}

impl Lines {
    /// False, and nothing is added, if the solution of one puzzle meets the game of another.
    /// Classic has so few games that its puzzles need only start from different positions.
    pub fn insert(&mut self, puzzle: &Puzzle) -> bool {
        if puzzle.variant == Variant::Classic {
            return self.solutions.insert(Puzzle::id_of(puzzle.position()));
        }
        let empty = Position::new(puzzle.variant, Player::X);
        let moves = puzzle.moves.iter().chain(&puzzle.solution);
        let ids = moves.scan(empty, |position, &cell| {
            let before = *position;
            *position = before.play(cell).ok()?;
            Some(Puzzle::id_of(before))
        });
        let mut approach: Vec<_> = ids.collect();
        let solution = approach.split_off(puzzle.moves.len());
        let is_new = !(approach.iter().chain(&solution)).any(|id| self.solutions.contains(id))
            && !solution.iter().any(|id| self.approaches.contains(id));
        if is_new {
            self.approaches.extend(approach);
            self.solutions.extend(solution);
        }
        is_new
    }
}
