//! What both board sizes have in common.

use super::{Cell, Line, Outcome, Player, Position, Square, Variant};
use std::{fmt, hash::Hash};

/// Why a move is refused. Where several reasons hold, the first listed is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game has already ended")]
    GameOver,
    /// The board has no such cell.
    #[error("that cell is off the board")]
    OutOfBounds,
    /// The cell holds a mark.
    #[error("that cell is taken")]
    Occupied,
    /// The cell's grid, given here, is closed.
    #[error("grid {} is already decided", .0.index() + 1)]
    GridDecided(Square),
    /// The player was sent to another grid, given here.
    #[error("the move must be in grid {}", .0.index() + 1)]
    WrongGrid(Square),
}

/// The unchecked half of a board. Being private, it seals [`Board`].
pub(crate) trait Step: Sized {
    /// The board after a move that is known to be legal.
    fn step(&self, cell: Cell) -> Self;

    /// The board as it might have been before the mark at `cell` was played.
    fn unstep(&self, cell: Cell) -> Self;

    /// An empty board under the same rules.
    fn cleared(&self, starter: Player) -> Self;
}

/// The marks and the turn, without history: [`ClassicBoard`](super::ClassicBoard),
/// [`BigBoard`](super::BigBoard), or [`Position`] for either.
///
/// ```
/// use ninefold::{Board, ClassicBoard, Player, Square};
/// let empty = ClassicBoard::new(Player::X);
/// let board = empty.play(Square::Centre)?;
/// assert_eq!(board.player_at(Square::Centre), Some(Player::X));
/// assert_eq!((empty.legal_moves().len(), board.legal_moves().len()), (9, 8));
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
#[expect(private_bounds)]
pub trait Board: Step + Copy + Eq + Hash + fmt::Debug + Into<Position> {
    /// A place on this board.
    type Cell: Copy + Ord + Hash + fmt::Debug + fmt::Display + Into<Cell>;

    /// The rules in force.
    fn variant(&self) -> Variant;

    /// Whose turn it is, or would be had the game not ended.
    fn turn(&self) -> Player;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The cell at a 0-based row and column, if the board has one there.
    fn cell(&self, row: usize, column: usize) -> Option<Self::Cell>;

    /// Whose mark is at `cell`.
    fn player_at(&self, cell: Self::Cell) -> Option<Player>;

    /// The lines that won the game: of cells on Classic, of grids on the 9x9 board.
    fn winning_lines(&self) -> Vec<Line>;

    /// Whether `cell` may be played now.
    ///
    /// # Errors
    /// The first [`IllegalMove`] reason that holds.
    fn check(&self, cell: Self::Cell) -> Result<(), IllegalMove>;

    /// The empty cells of undecided grids, in row-major order.
    fn open_cells(&self) -> Vec<Self::Cell>;

    /// The board after the player to move marks `cell`.
    ///
    /// # Errors
    /// As [`Board::check`].
    fn play(&self, cell: Self::Cell) -> Result<Self, IllegalMove> {
        self.check(cell).map(|()| self.step(cell.into()))
    }

    /// Whether `cell` holds a mark.
    fn is_occupied(&self, cell: Self::Cell) -> bool {
        self.player_at(cell).is_some()
    }

    /// Every cell with its mark, in row-major order.
    fn tiles(&self) -> Vec<(Self::Cell, Option<Player>)> {
        let size = self.variant().size();
        (0..size * size)
            .filter_map(|index| self.cell(index / size, index % size))
            .map(|cell| (cell, self.player_at(cell)))
            .collect()
    }

    /// The cells that may be played now, in row-major order.
    fn legal_moves(&self) -> Vec<Self::Cell> {
        self.open_cells()
            .into_iter()
            .filter(|&cell| self.check(cell).is_ok())
            .collect()
    }

    /// Who made, or will make, the first move.
    fn starter(&self) -> Player {
        match self
            .tiles()
            .iter()
            .filter(|(_, mark)| mark.is_some())
            .count()
            % 2
        {
            0 => self.turn(),
            _ => self.turn().other(),
        }
    }
}
