//! The eight ways to turn and mirror a three-by-three.

use crate::rules::{Square, SquareSet};

#[derive(Clone, Copy, Debug)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const IDENTITY: Self = Self(0);
    pub const ALL: [Self; 8] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
    ];

    pub fn square(self, square: Square) -> Square {
        let flipped = |line: usize, bit: u8| if self.0 & bit == 0 { line } else { 2 - line };
        let (row, column) = (flipped(square.row(), 1), flipped(square.column(), 2));
        Square::ALL[if self.0 & 4 == 0 {
            row * 3 + column
        } else {
            column * 3 + row
        }]
    }

    pub fn squares(self, squares: SquareSet) -> SquareSet {
        (squares.iter().map(|square| self.square(square))).fold(SquareSet::EMPTY, SquareSet::with)
    }
}
