//! A game in whatever state it is in.

use super::{Finished, InPlay, MoveLine, NextGame, Played, Unfinished, Unstarted};
use crate::rules::{Board, IllegalMove, Outcome, Player, Position, Variant};

/// Any of the three states. What the typed states refuse to compile is an error or `None` here.
///
/// ```
/// use ninefold::{Game, IllegalMove, Player, Variant};
/// let game = Game::new(Variant::Classic, Player::X).play_at(1, 1)?;
/// assert_eq!(game.play_at(1, 1), Err(IllegalMove::Occupied));
/// assert_eq!(game.play_at(3, 0), Err(IllegalMove::OutOfBounds));
/// assert_eq!((game.turn(), game.outcome()), (Some(Player::O), None));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game<B: Board = Position> {
    /// The board is empty.
    Unstarted(Unstarted<B>),
    /// The board has marks, and moves are left.
    InPlay(InPlay<B>),
    /// The game has ended.
    Finished(Finished<B>),
}

impl Game {
    /// An unstarted game.
    pub const fn new(variant: Variant, starter: Player) -> Self {
        Self::Unstarted(Unstarted::new(variant, starter))
    }
}

impl<B: Board> Game<B> {
    /// A game that begins at `board`. A finished board begins one move
    /// earlier, at a mark that could have been the last.
    pub fn set_up(board: B) -> Self {
        let last = board.outcome().and_then(|_| Position::ending_move(&board));
        let ending = |last: B::Cell| MoveLine::replay(board.unstep(last.into()), &[last]).ok();
        match last.and_then(ending) {
            Some(line) => Played::after(line).into(),
            None => Unfinished::after(MoveLine::new(board)).into(),
        }
    }

    /// The game after the player to move marks `cell`.
    ///
    /// # Errors
    /// The first [`IllegalMove`] reason that holds.
    pub fn play(&self, cell: B::Cell) -> Result<Self, IllegalMove> {
        self.line().play(cell).map(Self::from)
    }

    /// As [`Game::play`], at a 0-based row and column.
    ///
    /// # Errors
    /// The first [`IllegalMove`] reason that holds.
    pub fn play_at(&self, row: usize, column: usize) -> Result<Self, IllegalMove> {
        match (self, self.board().cell(row, column)) {
            (Self::Finished(_), _) => Err(IllegalMove::GameOver),
            (_, None) => Err(IllegalMove::OutOfBounds),
            (_, Some(cell)) => self.play(cell),
        }
    }

    /// The game before its last move, or `None` if no move was played.
    pub fn take_back(&self) -> Option<Self> {
        self.line().take_back().map(Self::from)
    }

    /// Whose turn it is, or `None` once the game has ended.
    pub fn turn(&self) -> Option<Player> {
        self.outcome().is_none().then(|| self.board().turn())
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board().outcome()
    }

    /// The latest move.
    pub fn last_move(&self) -> Option<B::Cell> {
        self.line().moves().last().copied()
    }

    /// The moves played since [`Game::beginning`], in order.
    pub fn moves(&self) -> Vec<B::Cell> {
        self.line().moves().to_vec()
    }

    /// The game before any of its moves: the empty board, or the position that was set up.
    #[must_use]
    pub fn beginning(&self) -> Self {
        Self::set_up(*self.line().start())
    }

    /// The next game. A finished game follows `settings`; any other keeps its starter.
    pub fn play_again(&self, settings: NextGame) -> Unstarted<B> {
        match self {
            Self::Unstarted(game) => game.clone(),
            Self::InPlay(game) => game.restart(),
            Self::Finished(game) => game.play_again(settings),
        }
    }

    /// Where it began, and its moves.
    #[doc(hidden)]
    pub const fn line(&self) -> &MoveLine<B> {
        match self {
            Self::Unstarted(game) => &game.line,
            Self::InPlay(game) => &game.line,
            Self::Finished(game) => &game.line,
        }
    }
}

/// A line with no moves is [set up](Game::set_up).
impl<B: Board> From<MoveLine<B>> for Game<B> {
    fn from(line: MoveLine<B>) -> Self {
        if line.moves().is_empty() {
            Self::set_up(*line.start())
        } else {
            Played::after(line).into()
        }
    }
}

impl<B: Board> From<Unstarted<B>> for Game<B> {
    fn from(game: Unstarted<B>) -> Self {
        Self::Unstarted(game)
    }
}

impl<B: Board> From<InPlay<B>> for Game<B> {
    fn from(game: InPlay<B>) -> Self {
        Self::InPlay(game)
    }
}

impl<B: Board> From<Finished<B>> for Game<B> {
    fn from(game: Finished<B>) -> Self {
        Self::Finished(game)
    }
}

impl<B: Board> From<Played<B>> for Game<B> {
    fn from(game: Played<B>) -> Self {
        match game {
            Played::InPlay(game) => game.into(),
            Played::Finished(game) => game.into(),
        }
    }
}

impl<B: Board> From<Unfinished<B>> for Game<B> {
    fn from(game: Unfinished<B>) -> Self {
        match game {
            Unfinished::Unstarted(game) => game.into(),
            Unfinished::InPlay(game) => game.into(),
        }
    }
}
