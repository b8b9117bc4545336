//! Names of places, for sentences.

use crate::rules::{Cell, Square, Variant};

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
