//! The three states of a game, and the moves between them.
//!
//! ```text
//! Unstarted --play--> InPlay --play--> Played:     InPlay or Finished
//! Finished --back---> InPlay --back--> Unfinished: InPlay or Unstarted
//! ```

use super::NextGame;
use crate::rules::{
    BigBoard, BigRules, Board, ClassicBoard, IllegalMove, Line, Outcome, Player, Position, Variant,
};
use std::sync::Arc;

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
    pub(super) board: B,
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
    pub(super) board: B,
    /// `None` for a position that was set up.
    pub(super) last: Option<B::Cell>,
    pub(super) previous: Arc<Unfinished<B>>,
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
    pub(super) board: B,
    pub(super) last: B::Cell,
    pub(super) previous: InPlay<B>,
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
            board: ClassicBoard::new(starter),
        }
    }
}

impl Unstarted<BigBoard> {
    /// A game on the 9x9 board.
    pub const fn big(rules: BigRules, starter: Player) -> Self {
        Self {
            board: BigBoard::new(rules, starter),
        }
    }
}

impl Unstarted {
    /// A game of a variant chosen at run time.
    pub const fn new(variant: Variant, starter: Player) -> Self {
        Self {
            board: Position::new(variant, starter),
        }
    }
}

impl<B: Board> Unstarted<B> {
    /// The game after its first move.
    ///
    /// # Errors
    /// [`IllegalMove::OutOfBounds`] if the board has no such cell.
    pub fn play(&self, cell: B::Cell) -> Result<InPlay<B>, IllegalMove> {
        let previous = Arc::new(Unfinished::Unstarted(self.clone()));
        Ok(InPlay {
            board: self.board.play(cell)?,
            last: Some(cell),
            previous,
        })
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Player {
        self.board.turn()
    }
}

impl<B: Board> InPlay<B> {
    /// The game after one more move.
    ///
    /// # Errors
    /// The first [`IllegalMove`] reason that holds.
    pub fn play(&self, cell: B::Cell) -> Result<Played<B>, IllegalMove> {
        self.board.check(cell).map(|()| self.step(cell))
    }

    pub(super) fn step(&self, cell: B::Cell) -> Played<B> {
        let board = self.board.step(cell.into());
        match board.outcome() {
            Some(outcome) => Played::Finished(Finished {
                board,
                last: cell,
                previous: self.clone(),
                outcome,
            }),
            None => Played::InPlay(Self {
                board,
                last: Some(cell),
                previous: Arc::new(Unfinished::InPlay(self.clone())),
            }),
        }
    }

    /// The game before its last move. Before a set-up position lies the empty board.
    pub fn take_back(&self) -> Unfinished<B> {
        self.previous.as_ref().clone()
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Player {
        self.board.turn()
    }

    /// An empty board with the same starter.
    pub fn restart(&self) -> Unstarted<B> {
        Unstarted {
            board: self.board.cleared(self.starter()),
        }
    }
}

impl<B: Board> Finished<B> {
    /// Who won, or that it was a draw.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Every line that won it. There is none after a draw, a count of grids or a win by the last move.
    pub fn winning_lines(&self) -> Vec<Line> {
        self.board.winning_lines()
    }

    /// The game before its last move.
    pub fn take_back(&self) -> InPlay<B> {
        self.previous.clone()
    }

    /// The next game, started by whoever `settings` say.
    pub fn play_again(&self, settings: NextGame) -> Unstarted<B> {
        Unstarted {
            board: self
                .board
                .cleared(settings.starter(self.starter(), self.outcome)),
        }
    }
}
