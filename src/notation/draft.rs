//! What a text says, before the rules have judged it.

use super::{ReadError, error::unreadable};
use crate::game::{Game, Mark, Node, Tree};
use crate::rules::{Board, Cell, IllegalMove, Outcome, Player, Position, Setup, Square, Variant};
use std::{cmp::Ordering, fmt::Display};

/// The marks of one grid, in reading order.
pub(super) type Marks = [Option<Player>; 9];

/// Everything that any notation can say. Each fills in its own part.
#[derive(Default)]
pub(super) struct Draft {
    pub variant: Option<Variant>,
    pub origin: Origin,
    pub first: Option<Player>,
    pub start: Start,
    pub steps: Vec<Step>,
    /// One for each [`Step::Comment`], in order.
    pub comments: Vec<String>,
    pub hints: Option<bool>,
}

/// Whose notation it is, which suggests a variant.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    #[default]
    Own,
    /// Ultimate by default, but also used on the 3x3 board.
    CodinGame,
    /// Ultimate by default, and for the 9x9 board alone.
    Foreign,
}

/// One part of a list of moves. Every `Open` has its `Close`.
pub(super) enum Step {
    Move(Move),
    /// Begins a variation, which replaces the move before it.
    Open,
    Close,
    Mark(Mark),
    Comment,
    /// A word within a variation that is no move, in quotes.
    Unknown(String),
}

/// The board before the moves.
#[derive(Default)]
pub(super) enum Start {
    #[default]
    Empty,
    Classic(Marks),
    /// The variant in `setup` is a placeholder. `result` is how the text says the game stands.
    Big {
        setup: Setup,
        result: Option<Option<Outcome>>,
    },
}

pub(super) struct Move {
    /// As written, for messages.
    pub text: String,
    /// `None` if it is off the largest board.
    pub cell: Option<Cell>,
}

impl Move {
    /// From a grid and a cell within it, both counted from 0 in reading order.
    pub fn within(text: &str, grid: usize, square: usize) -> Self {
        let place = Square::from_index(grid).zip(Square::from_index(square));
        Self {
            text: text.to_owned(),
            cell: place.map(|(grid, square)| Cell::within(grid, square)),
        }
    }
}

impl Draft {
    /// Whether the text has the look of `variant`, legal or not.
    pub fn suits(&self, variant: Variant) -> bool {
        let in_first_grid = |step: &Move| step.cell.is_none_or(|at| at.grid() == Square::TopLeft);
        match (&self.start, variant) {
            (Start::Empty, Variant::Classic) => self.main_line().into_iter().all(in_first_grid),
            (Start::Empty, _) => true,
            (Start::Classic(_), _) => variant == Variant::Classic,
            (Start::Big { setup, .. }, Variant::Nested) => {
                setup.sent_to.is_none() && !setup.grids.contains(&Some(Outcome::Draw))
            }
            (Start::Big { .. }, _) => variant != Variant::Classic,
        }
    }

    /// The moves outside all variations.
    pub fn main_line(&self) -> Vec<&Move> {
        let (mut moves, mut depth) = (Vec::new(), 0);
        for step in &self.steps {
            match step {
                Step::Open => depth += 1,
                Step::Close => depth -= 1,
                Step::Move(step) if depth == 0 => moves.push(step),
                _ => {}
            }
        }
        moves
    }

    /// The board before the moves. `first` counts only where the position leaves the turn open.
    pub fn start(&self, variant: Variant, first: Option<Player>) -> Result<Position, ReadError> {
        (self.start).position(variant, first.unwrap_or(variant.default_starter()))
    }

    /// The game of the main line.
    pub fn game(&self, start: Position) -> Result<Game, ReadError> {
        let mut game = Game::set_up(start);
        for (number, step) in (1..).zip(self.main_line()) {
            let played = step.cell.ok_or(IllegalMove::OutOfBounds);
            game = (played.and_then(|cell| game.play(cell))).map_err(|reason| {
                ReadError::IllegalMove {
                    number,
                    text: step.text.clone(),
                    reason,
                    legal_from_zero: false,
                }
            })?;
        }
        Ok(game)
    }

    /// The tree of all the lines. [`Draft::game`] has better words for a fault in the main line.
    pub fn tree(&self, start: Position) -> Result<Tree, ReadError> {
        let mut tree = Tree::new(start);
        let (mut path, mut outer_paths) = (Vec::new(), Vec::new());
        let mut comments = self.comments.iter();
        // A comment at the start of a variation waits for its first move.
        let (mut comment, mut awaits_move) = (String::new(), false);
        for step in &self.steps {
            let refuse = |text: &str, cause: &dyn Display| {
                let number = path.len() + 1;
                ReadError::Unreadable(format!("move {number} of a variation, {text}: {cause}"))
            };
            match step {
                Step::Move(Move { text, cell }) => {
                    let cell = cell.ok_or_else(|| refuse(text, &IllegalMove::OutOfBounds))?;
                    tree = tree
                        .play(&path, cell)
                        .map_err(|cause| refuse(text, &cause))?;
                    path.push(cell);
                    awaits_move = false;
                }
                Step::Unknown(text) => {
                    return Err(refuse(text, &"that is no move; comments go in braces"));
                }
                Step::Open => {
                    outer_paths.push((path.clone(), awaits_move));
                    if !awaits_move {
                        path.pop();
                    }
                    awaits_move = true;
                }
                Step::Close => (path, awaits_move) = outer_paths.pop().unwrap_or_default(),
                Step::Mark(_) if awaits_move => {}
                Step::Mark(mark) => tree = tree.with_mark(&path, Some(*mark)),
                Step::Comment => comment.extend([" ", comments.next().map_or("", String::as_str)]),
            }
            if !comment.is_empty() && !awaits_move {
                let earlier = tree.node(&path).and_then(Node::comment).unwrap_or("");
                let commented = tree.with_comment(&path, &[earlier, &comment].concat());
                tree = commented.or_else(|cause| unreadable(cause.to_string()))?;
                comment.clear();
            }
        }
        Ok(tree)
    }
}

/// The first player, from a text and from a setting, which must not disagree.
pub(super) fn agreed_first(
    said: Option<Player>,
    told: Option<Player>,
) -> Result<Option<Player>, ReadError> {
    match (said, told) {
        (Some(said), Some(told)) if said != told => {
            unreadable(format!("the text has {said} moving first, not {told}"))
        }
        _ => Ok(said.or(told)),
    }
}

impl Start {
    fn position(&self, variant: Variant, first: Player) -> Result<Position, ReadError> {
        let empty = Position::new(variant, first);
        match (self, empty) {
            (Self::Empty, _) => Ok(empty),
            (Self::Classic(marks), Position::Classic(_)) => {
                let count = |player| marks.iter().filter(|&&mark| mark == Some(player)).count();
                let mut setup = Setup::from(&empty);
                setup.marks[0] = *marks;
                setup.turn = match count(Player::X).cmp(&count(Player::O)) {
                    Ordering::Less => Player::X,
                    Ordering::Equal => first,
                    Ordering::Greater => Player::O,
                };
                Ok(setup.position()?)
            }
            (Self::Big { setup, result }, Position::Big(_)) => {
                let position = Setup { variant, ..*setup }.position()?;
                match result {
                    Some(result) if *result != result_by_lines(&position) => Err(
                        ReadError::Impossible("its result contradicts its grids".to_owned()),
                    ),
                    _ => Ok(position),
                }
            }
            (Self::Classic(_), _) => unreadable(format!(
                "this is a 3x3 position, but {variant} is played on the 9x9 board"
            )),
            (Self::Big { .. }, _) => {
                unreadable("this is a 9x9 position, but classic is played on the 3x3 board")
            }
        }
    }
}

/// The result as uttt.ai gives it: an end with no line of grids is a draw.
fn result_by_lines(position: &Position) -> Option<Outcome> {
    let has_line = !position.winning_lines().is_empty();
    (position.outcome()).map(|outcome| if has_line { outcome } else { Outcome::Draw })
}
