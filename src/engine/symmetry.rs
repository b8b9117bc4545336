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
        let mut bits = squares.bits() as u16;
        // Each step exchanges the squares of a mask with those some places above them.
        let mut exchange = |bit: u8, mask: u16, places: u32| {
            if self.0 & bit != 0 {
                let differing = (bits ^ bits >> places) & mask;
                bits ^= differing | differing << places;
            }
        };
        exchange(1, 0o007, 6);
        exchange(2, 0o111, 2);
        exchange(4, 0o042, 2);
        exchange(4, 0o004, 4);
        SquareSet::from_bits(bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_turns_as_its_squares_do() {
        for symmetry in Symmetry::ALL {
            for set in (0..512).map(SquareSet::from_bits) {
                let turned = set.iter().map(|square| symmetry.square(square));
                let expected = turned.fold(SquareSet::EMPTY, SquareSet::with);
                assert_eq!(symmetry.squares(set), expected);
            }
        }
    }
}
