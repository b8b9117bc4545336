//! The eight ways to turn and mirror a board.

use super::{BigBoard, Cell, CellSet, ClassicBoard, Position, Square, SquareSet, Variant};

/// A turn or mirroring. It maps lines to lines, so it changes the value of no move.
///
/// Bit 0 mirrors the rows, bit 1 the columns, and bit 2 then swaps rows with columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Leaves everything where it is.
    pub const IDENTITY: Self = Self(0);

    /// All eight, with the identity first.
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

    /// The symmetry that undoes this one. Only the two quarter turns are not their own.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self(match self.0 {
            5 => 6,
            6 => 5,
            its_own => its_own,
        })
    }

    /// Where `square` goes.
    pub fn square(self, square: Square) -> Square {
        self.squares(SquareSet::of(square))
            .first()
            .unwrap_or(square)
    }

    /// Where a set of squares goes.
    pub fn squares(self, squares: SquareSet) -> SquareSet {
        // Under its bit, each step exchanges the squares of a mask with those some places above them.
        const STEPS: [(u8, u16, u32); 4] =
            [(1, 0o007, 6), (2, 0o111, 2), (4, 0o042, 2), (4, 0o004, 4)];
        let exchange = |bits: u16, (_, mask, places): (u8, u16, u32)| {
            let differing = (bits ^ bits >> places) & mask;
            bits ^ (differing | differing << places)
        };
        let steps = STEPS.into_iter().filter(|(bit, ..)| self.0 & bit != 0);
        SquareSet::from_bits(steps.fold(squares.bits() as u16, exchange))
    }

    /// Where a cell of the 9x9 board goes.
    pub fn cell(self, cell: Cell) -> Cell {
        Cell::within(self.square(cell.grid()), self.square(cell.square()))
    }

    /// Where a cell goes on the board of `variant`. Classic stays in the top-left grid.
    pub fn cell_on(self, variant: Variant, cell: Cell) -> Cell {
        match variant.big_rules() {
            Some(_) => self.cell(cell),
            None => self.square(cell.square()).into(),
        }
    }

    /// The image of a board of either size.
    pub fn position(self, position: &Position) -> Position {
        match position {
            Position::Big(board) => self.board(board).into(),
            Position::Classic(board) => Position::Classic(ClassicBoard {
                mine: self.squares(board.mine),
                theirs: self.squares(board.theirs),
                turn: board.turn,
            }),
        }
    }

    /// The image of a 9x9 board.
    pub fn board(self, board: &BigBoard) -> BigBoard {
        BigBoard {
            mine: self.cells(board.mine),
            theirs: self.cells(board.theirs),
            open: self.cells(board.open),
            my_grids: self.squares(board.my_grids),
            their_grids: self.squares(board.their_grids),
            undecided: self.squares(board.undecided),
            playable: self.squares(board.playable),
            ..*board
        }
    }

    fn cells(self, cells: CellSet) -> CellSet {
        Square::ALL.into_iter().fold(CellSet::EMPTY, |all, grid| {
            all | CellSet::of(self.square(grid), self.squares(cells.in_grid(grid)))
        })
    }
}
