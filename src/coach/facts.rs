//! What can be read off a board without searching.

use crate::rules::{BigRules, Board, Cell, Outcome, Player, Position, Square, SquareSet, Step};

/// `start`, then the position after each move of `line`, as far as it is legal.
pub(super) fn positions(start: Position, line: &[Cell]) -> Vec<Position> {
    let mut all = vec![start];
    all.extend(line.iter().scan(start, |position, &cell| {
        *position = position.play(cell).ok()?;
        Some(*position)
    }));
    all
}

pub(super) fn wins(position: Position, cell: Cell) -> bool {
    position.step(cell).outcome() == Some(Outcome::Win(position.turn()))
}

pub(super) fn takes_grid(position: Position, cell: Cell) -> bool {
    held(position.step(cell), position.turn()).contains(cell.grid())
}

/// The grids that `player` has won.
pub(super) fn held(position: Position, player: Player) -> SquareSet {
    let holds = |grid| position.as_big().and_then(|board| board.grid_outcome(grid));
    SquareSet::matching(|grid| holds(grid) == Some(Outcome::Win(player)))
}

pub(super) fn winning_move(position: Position) -> Option<Cell> {
    (position.legal_moves().into_iter()).find(|&cell| wins(position, cell))
}

/// The grid that the mover is sent to.
pub(super) fn sent_to(position: Position) -> Option<Square> {
    position.as_big()?.sent_to()
}

/// Whether the mover may choose among several grids, in a variant that sends.
pub(super) fn has_free_move(position: Position) -> bool {
    (position.as_big())
        .is_some_and(|board| board.rules != BigRules::Nested && board.playable.len() > 1)
}
