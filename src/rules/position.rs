//! Either board, for callers that choose the variant at run time.

use super::{
    BigBoard, Board, Cell, ClassicBoard, IllegalMove, Line, Outcome, Player, Square, Step, Variant,
};

/// A board of either size.
///
/// ```
/// use ninefold::{Board, Player, Position, Variant};
/// let moves = |variant| Position::new(variant, Player::X).legal_moves().len();
/// assert_eq!((moves(Variant::Classic), moves(Variant::Ultimate)), (9, 81));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// The 3x3 board.
    Classic(ClassicBoard),
    /// The 9x9 board.
    Big(BigBoard),
}

/// Evaluates one expression on whichever board is inside.
macro_rules! either {
    ($position:expr, $board:ident => $value:expr) => {
        match $position {
            Position::Classic($board) => $value,
            Position::Big($board) => $value,
        }
    };
}

impl Position {
    /// The empty board of `variant`, with `starter` to move.
    pub const fn new(variant: Variant, starter: Player) -> Self {
        match variant.big_rules() {
            None => Self::Classic(ClassicBoard::new(starter)),
            Some(rules) => Self::Big(BigBoard::new(rules, starter)),
        }
    }

    /// The 9x9 board, if that is what this is.
    pub const fn as_big(&self) -> Option<&BigBoard> {
        match self {
            Self::Classic(_) => None,
            Self::Big(board) => Some(board),
        }
    }
}

impl From<ClassicBoard> for Position {
    fn from(board: ClassicBoard) -> Self {
        Self::Classic(board)
    }
}

impl From<BigBoard> for Position {
    fn from(board: BigBoard) -> Self {
        Self::Big(board)
    }
}

impl Step for Position {
    fn step(&self, cell: Cell) -> Self {
        either!(self, board => board.step(cell).into())
    }

    fn unstep(&self, cell: Cell) -> Self {
        either!(self, board => board.unstep(cell).into())
    }

    fn cleared(&self, starter: Player) -> Self {
        Self::new(self.variant(), starter)
    }
}

impl Board for Position {
    type Cell = Cell;

    fn variant(&self) -> Variant {
        either!(self, board => board.variant())
    }

    fn turn(&self) -> Player {
        either!(self, board => board.turn())
    }

    fn outcome(&self) -> Option<Outcome> {
        either!(self, board => board.outcome())
    }

    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        match self {
            Self::Classic(board) => board.cell(row, column).map(Cell::from),
            Self::Big(board) => board.cell(row, column),
        }
    }

    fn player_at(&self, cell: Cell) -> Option<Player> {
        either!(self, board => board.player_at(board.cell(cell.row(), cell.column())?))
    }

    fn winning_lines(&self) -> Vec<Line> {
        either!(self, board => board.winning_lines())
    }

    fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        match self {
            Self::Classic(board) if cell.grid() != Square::TopLeft && board.outcome().is_none() => {
                Err(IllegalMove::OutOfBounds)
            }
            Self::Classic(board) => board.check(cell.square()),
            Self::Big(board) => board.check(cell),
        }
    }

    fn open_cells(&self) -> Vec<Cell> {
        match self {
            Self::Classic(board) => board.open_cells().into_iter().map(Cell::from).collect(),
            Self::Big(board) => board.open_cells(),
        }
    }

    fn legal_moves(&self) -> Vec<Cell> {
        match self {
            Self::Classic(board) => board.legal_moves().into_iter().map(Cell::from).collect(),
            Self::Big(board) => board.legal_moves(),
        }
    }
}
