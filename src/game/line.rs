//! A line of moves: what a game, a path through a study and a stored record have in common.

use crate::rules::{Board, IllegalMove, Position};

/// A starting position and legal moves from it, with the board that they lead to.
///
/// ```
/// use ninefold::{Board, Cell, MoveLine, Player, Position, Variant};
/// let start = Position::new(Variant::Classic, Player::X);
/// let moves: [Cell; 2] = ["22".parse()?, "11".parse()?];
/// let line = MoveLine::replay(start, &moves)?;
/// assert_eq!(line.board().to_string(), "o...x....");
/// assert_eq!(line.up_to(1).play(moves[1])?, line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveLine<B: Board = Position> {
    start: B,
    moves: Vec<B::Cell>,
    board: B,
}

impl<B: Board> MoveLine<B> {
    /// A line with no moves. `start` may be a finished board.
    pub const fn new(start: B) -> Self {
        Self {
            start,
            moves: Vec::new(),
            board: start,
        }
    }

    /// The line of `moves` from `start`.
    ///
    /// # Errors
    /// Why the first illegal move is so.
    pub fn replay(start: B, moves: &[B::Cell]) -> Result<Self, IllegalMove> {
        let play = |board: B, cell: &B::Cell| board.play(*cell);
        Ok(Self {
            start,
            board: moves.iter().try_fold(start, play)?,
            moves: moves.to_vec(),
        })
    }

    /// The position before the first move.
    pub const fn start(&self) -> &B {
        &self.start
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[B::Cell] {
        &self.moves
    }

    /// The position after the last move.
    pub const fn board(&self) -> &B {
        &self.board
    }

    /// The line with one more move.
    ///
    /// # Errors
    /// As [`Board::play`].
    pub fn play(&self, cell: B::Cell) -> Result<Self, IllegalMove> {
        Ok(Self {
            start: self.start,
            board: self.board.play(cell)?,
            moves: [self.moves(), &[cell]].concat(),
        })
    }

    /// The first `plies` moves, or all if there are fewer.
    #[must_use]
    pub fn up_to(&self, plies: usize) -> Self {
        let moves = self.moves.get(..plies).unwrap_or(&self.moves);
        let step = |board: B, cell: &B::Cell| board.step((*cell).into());
        Self {
            start: self.start,
            board: moves.iter().fold(self.start, step),
            moves: moves.to_vec(),
        }
    }

    /// The line without its last move, or `None` if it has none.
    pub fn take_back(&self) -> Option<Self> {
        Some(self.up_to(self.moves.len().checked_sub(1)?))
    }
}
