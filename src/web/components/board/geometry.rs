//! Where things lie in the board's drawings. `styles/board.css` lays the buttons out to the same
//! measures. Classic is the top-left grid alone.
//!
//! ```text
//! | 8 | 100 | 100 | 100 | 8 | 8 | 100 | ...
//! |<------ one grid ----->|
//! ```

use crate::rules::{Cell, Line, Square};

pub const CELL: i32 = 100;
const MARGIN: i32 = 8;
const GRID: i32 = 3 * CELL + 2 * MARGIN;

pub fn view_box(is_big: bool) -> &'static str {
    if is_big { "0 0 948 948" } else { "0 0 316 316" }
}

/// The top-left corner of a grid's cells.
pub fn corner(grid: Square) -> (i32, i32) {
    let along = |index: usize| index as i32 * GRID + MARGIN;
    (along(grid.column()), along(grid.row()))
}

pub fn centre(cell: Cell) -> (i32, i32) {
    let (x, y) = corner(cell.grid());
    let along = |index: usize| index as i32 * CELL + CELL / 2;
    (
        x + along(cell.square().column()),
        y + along(cell.square().row()),
    )
}

pub fn middle(grid: Square) -> Cell {
    Cell::within(grid, Square::Centre)
}

/// The two lines each way that divide a grid into nine.
pub fn hash(grid: Square) -> String {
    let (x, y) = corner(grid);
    format!("M{x} {y}m100 12v276m100 0v-276M{x} {y}m12 100h276m0 100h-276")
}

/// Lines of no length, whose round caps draw a dot on each cell.
pub fn dots(cells: impl Iterator<Item = Cell>) -> String {
    cells
        .map(centre)
        .map(|(x, y)| format!("M{x} {y}h0"))
        .collect()
}

/// From the centre of one cell to that of another, and `overshoot` beyond each.
pub fn strike(from: Cell, to: Cell, overshoot: i32) -> String {
    let (x1, y1) = centre(from);
    let (x2, y2) = centre(to);
    let dx = (x2 - x1).signum() * overshoot;
    let dy = (y2 - y1).signum() * overshoot;
    format!("M{} {}L{} {}", x1 - dx, y1 - dy, x2 + dx, y2 + dy)
}

pub fn strike_within(grid: Square, line: Line, overshoot: i32) -> String {
    let [from, _, to] = line.squares().map(|square| Cell::within(grid, square));
    strike(from, to, overshoot)
}

/// A curve from a cell to the middle of a grid. It bends towards the middle of the board.
pub fn flight(from: Cell, to: Square) -> String {
    let (x1, y1) = centre(from);
    let (x2, y2) = centre(middle(to));
    let (x, y) = ((x1 + x2) / 2, (y1 + y2) / 2);
    let (dx, dy) = ((y2 - y1) / 4, (x1 - x2) / 4);
    let half = 3 * GRID / 2;
    let leads_outward = dx * (half - x) + dy * (half - y) < 0;
    let side = if leads_outward { -1 } else { 1 };
    format!("M{x1} {y1}Q{} {} {x2} {y2}", x + side * dx, y + side * dy)
}
