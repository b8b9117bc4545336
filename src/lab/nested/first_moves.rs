//! The nine first moves that stand for all 81.

use crate::engine::nested::{forms::Forms, position::FormPosition};
use crate::rules::{BigBoard, BigRules, Cell, Player, Square, Step};

pub fn after(cell: Cell) -> FormPosition {
    FormPosition::of(
        Forms::get(),
        &BigBoard::new(BigRules::Nested, Player::X).step(cell),
    )
}

/// The centre, a corner and an edge of the centre grid, a corner grid and an edge grid: cheapest first.
pub fn first_moves() -> impl Iterator<Item = (Cell, FormPosition)> {
    let places = [Square::Centre, Square::TopLeft, Square::Top];
    let cells = places
        .into_iter()
        .flat_map(move |grid| places.map(|square| Cell::within(grid, square)));
    cells.map(|cell| (cell, after(cell)))
}
