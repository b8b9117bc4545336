//! The 3x3 board.

use super::{Board, Cell, IllegalMove, Line, Outcome, Player, Square, SquareSet, Step, Variant};

/// The 3x3 board. See [`Board`] for what it can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassicBoard {
    pub(super) mine: SquareSet,
    pub(super) theirs: SquareSet,
    pub(super) turn: Player,
}

impl ClassicBoard {
    /// The empty board, with `starter` to move.
    pub const fn new(starter: Player) -> Self {
        Self {
            mine: SquareSet::EMPTY,
            theirs: SquareSet::EMPTY,
            turn: starter,
        }
    }

    pub(crate) fn marks(&self, player: Player) -> SquareSet {
        if player == self.turn {
            self.mine
        } else {
            self.theirs
        }
    }

    pub(crate) fn empty(&self) -> SquareSet {
        !(self.mine | self.theirs)
    }
}

impl Step for ClassicBoard {
    fn step(&self, cell: Cell) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine.with(cell.square()),
            turn: self.turn.other(),
        }
    }

    fn unstep(&self, cell: Cell) -> Self {
        Self {
            mine: self.theirs.without(cell.square()),
            theirs: self.mine,
            turn: self.turn.other(),
        }
    }

    fn cleared(&self, starter: Player) -> Self {
        Self::new(starter)
    }
}

impl Board for ClassicBoard {
    type Cell = Square;

    fn variant(&self) -> Variant {
        Variant::Classic
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.theirs.has_line() {
            Some(Outcome::Win(self.turn.other()))
        } else {
            self.empty().is_empty().then_some(Outcome::Draw)
        }
    }

    fn cell(&self, row: usize, column: usize) -> Option<Square> {
        Square::new(row, column)
    }

    fn player_at(&self, cell: Square) -> Option<Player> {
        Player::ALL
            .into_iter()
            .find(|&player| self.marks(player).contains(cell))
    }

    fn winning_lines(&self) -> Vec<Line> {
        self.theirs.lines()
    }

    fn check(&self, cell: Square) -> Result<(), IllegalMove> {
        // The mover holds a line only after `unstep` of a mark that was not the last.
        if self.outcome().is_some() || self.mine.has_line() {
            Err(IllegalMove::GameOver)
        } else if self.is_occupied(cell) {
            Err(IllegalMove::Occupied)
        } else {
            Ok(())
        }
    }

    fn open_cells(&self) -> Vec<Square> {
        self.empty()
            .iter()
            .filter(|_| self.outcome().is_none())
            .collect()
    }
}
