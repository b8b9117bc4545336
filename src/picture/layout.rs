//! Where the parts of a picture lie.

use crate::rules::{Cell, Square, Variant};

/// The side of the picture.
pub const SIZE: f32 = 432.0;

/// Room for the coordinates, above and to the left. The other two sides have less.
const MARGIN: f32 = 24.0;
const BOARD: f32 = 398.0;
const BETWEEN_GRIDS: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A square.
#[derive(Clone, Copy)]
pub struct Area {
    pub centre: Point,
    pub side: f32,
}

impl Area {
    pub const WHOLE: Self = Self::at(0.0, SIZE);

    const fn at(corner: f32, side: f32) -> Self {
        let middle = corner + side / 2.0;
        Self {
            centre: Point {
                x: middle,
                y: middle,
            },
            side,
        }
    }

    /// With `margin` more on every side.
    pub fn grown(self, margin: f32) -> Self {
        let side = self.side + 2.0 * margin;
        Self { side, ..self }
    }

    /// One of its nine parts, which have `gap` between them.
    fn ninth(self, square: Square, gap: f32) -> Self {
        let side = (self.side - 2.0 * gap) / 3.0;
        let offset = |place: usize| (place as f32 - 1.0) * (side + gap);
        let centre = Point {
            x: self.centre.x + offset(square.column()),
            y: self.centre.y + offset(square.row()),
        };
        Self { centre, side }
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    is_classic: bool,
}

impl Layout {
    pub fn of(variant: Variant) -> Self {
        let is_classic = variant.big_rules().is_none();
        Self { is_classic }
    }

    /// Classic is the top-left grid alone, as large as the board.
    pub fn grids(self) -> &'static [Square] {
        if self.is_classic {
            &[Square::TopLeft]
        } else {
            &Square::ALL
        }
    }

    pub fn grid(self, grid: Square) -> Area {
        let board = Area::at(MARGIN, BOARD);
        if self.is_classic {
            board
        } else {
            board.ninth(grid, BETWEEN_GRIDS)
        }
    }

    pub fn cell(self, cell: Cell) -> Area {
        let gap = if self.is_classic { 4.0 } else { 1.5 };
        self.grid(cell.grid()).ninth(cell.square(), gap)
    }

    /// Where the number of row `index` goes, and that of column `index`.
    pub fn coordinates(self, index: usize) -> [Point; 2] {
        let along = Cell::new(index, index).map_or(0.0, |cell| self.cell(cell).centre.x);
        let aside = MARGIN / 2.0 - 1.0;
        [Point { x: aside, y: along }, Point { x: along, y: aside }]
    }
}
