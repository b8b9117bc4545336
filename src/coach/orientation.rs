//! The one mirror image that stands for all eight. Stored reviews and the ids of puzzles rest on
//! these numbers, so they never change.

use crate::rules::{Board, Cell, CellSet, Position, Square, SquareSet, Symmetry};

/// The symmetry that turns a game and each of its mirror images into one and the same game.
/// Classic is left as it is: its hints are exact whichever way it lies.
pub(super) fn canonical(start: Position, moves: &[Cell]) -> Symmetry {
    let choices = Symmetry::ALL
        .into_iter()
        .filter(|_| start.as_big().is_some());
    choices
        .min_by_key(|&symmetry| key(symmetry, start, moves))
        .unwrap_or(Symmetry::IDENTITY)
}

/// Numbers that are the same for a position and its mirror images, and for no other.
pub(super) fn least_key(position: Position) -> Vec<usize> {
    let keys = Symmetry::ALL.map(|symmetry| key(symmetry, position, &[]));
    keys.into_iter().min().unwrap_or_default()
}

/// A game's image under `symmetry`, as numbers.
pub(super) fn key(symmetry: Symmetry, start: Position, moves: &[Cell]) -> Vec<usize> {
    let sets = match symmetry.position(&start) {
        Position::Classic(board) => vec![board.marks(board.turn()), board.empty()],
        Position::Big(board) => {
            let grids = |set: CellSet| Square::ALL.map(|grid| set.in_grid(grid));
            let marks = [board.mine, board.theirs].into_iter().flat_map(grids);
            marks.chain([board.playable]).collect()
        }
    };
    let moves = moves.iter().map(|&cell| symmetry.cell(cell).index());
    sets.into_iter().map(SquareSet::bits).chain(moves).collect()
}
