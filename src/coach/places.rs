//! Names of places, for sentences.

use crate::rules::{Cell, Line, Square, Variant};

/// "top-right".
pub const fn square(square: Square) -> &'static str {
    match square {
        Square::TopLeft => "top-left",
        Square::Top => "top",
        Square::TopRight => "top-right",
        Square::Left => "left",
        Square::Centre => "centre",
        Square::Right => "right",
        Square::BottomLeft => "bottom-left",
        Square::Bottom => "bottom",
        Square::BottomRight => "bottom-right",
    }
}

/// "the centre grid".
pub fn grid(grid: Square) -> String {
    format!("the {} grid", square(grid))
}

/// "the top-right of the centre grid", or on Classic "the top-right cell".
pub fn cell(variant: Variant, cell: Cell) -> String {
    let within = square(cell.square());
    match variant {
        Variant::Classic => format!("the {within} cell"),
        _ => format!("the {within} of {}", grid(cell.grid())),
    }
}

/// "the top row", of cells or of grids.
pub fn line(line: Line) -> &'static str {
    match line.squares() {
        [_, Square::Top, _] => "the top row",
        [_, Square::Bottom, _] => "the bottom row",
        [_, Square::Left, _] => "the left column",
        [_, Square::Right, _] => "the right column",
        [Square::Left, ..] => "the middle row",
        [Square::Top, ..] => "the middle column",
        _ => "a diagonal",
    }
}
