//! The three states of a game, and the moves between them.
//!
//! ```text
//! Unstarted --play--> InPlay --play--> Played:     InPlay or Finished
//! Finished --back---> InPlay --back--> Unfinished: InPlay or Unstarted
//! ```

use super::{MoveLine, NextGame};
use crate::rules::{
    BigBoard, BigRules, Board, ClassicBoard, IllegalMove, Line, Outcome, Player, Position, Variant,
};

/// A game with an empty board. It has no result and nothing to take back.
///
/// ```
/// use ninefold::{Player, Square, Unfinished, Unstarted};
/// let start = Unstarted::classic(Player::X);
/// let game = start.play(Square::Centre)?;
/// assert_eq!(game.turn(), Player::O);
/// assert_eq!(game.take_back(), Unfinished::Unstarted(start));
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unstarted<B: Board = Position> {
    pub(super) line: MoveLine<B>,
}

/// A game with marks on the board and moves left. It has no result.
///
/// ```
/// use ninefold::{BigRules, Cell, IllegalMove, Player, Square, Unstarted};
/// let centre = Cell::within(Square::Centre, Square::Centre);
/// let game = Unstarted::big(BigRules::Ultimate, Player::X).play(centre)?;
/// assert_eq!(game.legal_moves().len(), 8);
/// assert_eq!(game.play(centre), Err(IllegalMove::Occupied));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InPlay<B: Board = Position> {
    /// It has no moves if the position was set up.
    pub(super) line: MoveLine<B>,
}

/// A game that has ended. It cannot be played on.
///
/// ```
/// use ninefold::{Outcome, Played, Player, Square::*, Unstarted};
/// let mut game = Played::InPlay(Unstarted::classic(Player::X).play(TopLeft)?);
/// for square in [Left, Top, Centre, TopRight] {
///     let Played::InPlay(going) = game else { panic!("ended early") };
///     game = going.play(square)?;
/// }
/// let Played::Finished(end) = game else { panic!("still in play") };
/// assert_eq!(end.outcome(), Outcome::Win(Player::X));
/// assert_eq!(end.winning_lines()[0].squares(), [TopLeft, Top, TopRight]);
/// assert_eq!(end.take_back().turn(), Player::X);
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished<B: Board = Position> {
    /// It has at least one move.
    pub(super) line: MoveLine<B>,
    outcome: Outcome,
}

/// A game after a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Played<B: Board = Position> {
    /// It goes on.
    InPlay(InPlay<B>),
    /// The move ended it.
    Finished(Finished<B>),
}

/// A game before a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unfinished<B: Board = Position> {
    /// The board is empty.
    Unstarted(Unstarted<B>),
    /// The board has marks.
    InPlay(InPlay<B>),
}

impl Unstarted<ClassicBoard> {
    /// A game on the 3x3 board.
    pub const fn classic(starter: Player) -> Self {
        Self {
            line: MoveLine::new(ClassicBoard::new(starter)),
        }
    }
}

impl Unstarted<BigBoard> {
    /// A game on the 9x9 board.
    pub const fn big(rules: BigRules, starter: Player) -> Self {
        Self {
            line: MoveLine::new(BigBoard::new(rules, starter)),
        }
    }
}

impl Unstarted {
    /// A game of a variant chosen at run time.
    pub const fn new(variant: Variant, starter: Player) -> Self {
        Self {
            line: MoveLine::new(Position::new(variant, starter)),
        }
    }
}

impl<B: Board> Unstarted<B> {
    /// An empty board under the rules of `board`.
    fn like(board: &B, starter: Player) -> Self {
        Self {
            line: MoveLine::new(board.cleared(starter)),
        }
    }

    /// The game after its first move.
    ///
    /// # Errors
    /// [`IllegalMove::OutOfBounds`] if the board has no such cell.
    pub fn play(&self, cell: B::Cell) -> Result<InPlay<B>, IllegalMove> {
        self.line.play(cell).map(|line| InPlay { line })
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Player {
        self.line.board().turn()
    }
}

impl<B: Board> InPlay<B> {
    /// The game after one more move.
    ///
    /// # Errors
    /// The first [`IllegalMove`] reason that holds.
    pub fn play(&self, cell: B::Cell) -> Result<Played<B>, IllegalMove> {
        self.line.play(cell).map(Played::after)
    }

    /// The game before its last move. Before a set-up position lies the empty board.
    pub fn take_back(&self) -> Unfinished<B> {
        match self.line.take_back() {
            Some(line) => Unfinished::after(line),
            None => Unfinished::Unstarted(self.restart()),
        }
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Player {
        self.line.board().turn()
    }

    /// An empty board with the same starter.
    pub fn restart(&self) -> Unstarted<B> {
        let board = self.line.board();
        Unstarted::like(board, board.starter())
    }
}

impl<B: Board> Finished<B> {
    /// Who won, or that it was a draw.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Every line that won it. There is none after a draw, a count of grids or a win by the last move.
    pub fn winning_lines(&self) -> Vec<Line> {
        self.line.board().winning_lines()
    }

    /// The game before its last move.
    pub fn take_back(&self) -> InPlay<B> {
        let plies = self.line.moves().len().saturating_sub(1);
        InPlay {
            line: self.line.up_to(plies),
        }
    }

    /// The next game, started by whoever `settings` say.
    pub fn play_again(&self, settings: NextGame) -> Unstarted<B> {
        let board = self.line.board();
        Unstarted::like(board, settings.starter(board.starter(), self.outcome))
    }
}

impl<B: Board> Played<B> {
    /// `line` has a move.
    pub(super) fn after(line: MoveLine<B>) -> Self {
        match line.board().outcome() {
            Some(outcome) => Self::Finished(Finished { line, outcome }),
            None => Self::InPlay(InPlay { line }),
        }
    }
}

impl<B: Board> Unfinished<B> {
    /// `line` does not end the game.
    pub(super) fn after(line: MoveLine<B>) -> Self {
        let board = line.board();
        if *board == board.cleared(board.turn()) {
            Self::Unstarted(Unstarted { line })
        } else {
            Self::InPlay(InPlay { line })
        }
    }
}
