//! What a text says, before the rules have judged it.

use super::{Excerpt, Fault, ReadError, error::unreadable, start::Start};
use crate::game::{Game, Mark, Node, Tags, Tree, TreeError};
use crate::rules::{Cell, IllegalMove, Outcome, Player, Position, Square, Variant};

/// Everything that any notation can say. Each fills in its own part.
#[derive(Default)]
pub(crate) struct Draft {
    pub variant: Option<Variant>,
    pub origin: Origin,
    pub first: Option<Player>,
    pub start: Start,
    pub steps: Vec<Step>,
    /// One for each [`Step::Comment`], in order.
    pub comments: Vec<String>,
    pub tags: Tags,
    pub hints: Option<bool>,
}

/// Whose notation it is, which suggests a variant.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    #[default]
    Own,
    /// Ultimate with the count of grids by default, but also used on the 3x3 board.
    CodinGame,
    /// Ultimate by default, and for the 9x9 board alone.
    Foreign,
}

/// One part of a list of moves. Every `Open` has its `Close`.
pub(crate) enum Step {
    Move(Move),
    /// Begins a variation, which replaces the move before it.
    Open,
    Close,
    Mark(Mark),
    Comment,
    /// A word within a variation that is no move.
    Unknown(Excerpt),
}

pub(crate) struct Move {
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
            (Start::Classic(..), _) => variant == Variant::Classic,
            (Start::Big { .. } | Start::Picture(..), Variant::Classic) => false,
            _ if variant.sends() => true,
            (Start::Big { setup, .. }, _) => {
                setup.sent_to.is_none() && !setup.grids.contains(&Some(Outcome::Draw))
            }
            (Start::Picture(_, caption), _) => caption.sent_to.flatten().is_none(),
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

    /// The game of the main line.
    pub fn game(&self, start: Position) -> Result<Game, ReadError> {
        let mut game = Game::set_up(start);
        for (number, step) in (1..).zip(self.main_line()) {
            let played = step.cell.ok_or(IllegalMove::OutOfBounds);
            game = played.and_then(|cell| game.play(cell)).map_err(|reason| {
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
        let tags = self.tags.clone();
        let mut tree = Tree::new(start).with_tags(tags).map_err(Fault::from)?;
        let (mut path, mut outer_paths) = (Vec::new(), Vec::new());
        let mut comments = self.comments.iter();
        // A comment at the start of a variation waits for its first move.
        let (mut comment, mut awaits_move) = (String::new(), false);
        for (index, step) in self.steps.iter().enumerate() {
            let number = path.len() + 1;
            match step {
                Step::Move(Move { text, cell }) => {
                    let refuse = |cause: TreeError| Fault::BadVariation {
                        number,
                        text: text.clone(),
                        cause,
                    };
                    let cell = cell.ok_or_else(|| refuse(IllegalMove::OutOfBounds.into()))?;
                    tree = tree.play(&path, cell).map_err(refuse)?;
                    path.push(cell);
                    awaits_move = false;
                }
                Step::Unknown(word) => {
                    let word = word.clone();
                    return unreadable(Fault::WordInVariation { number, word });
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
            let goes_on = matches!(
                self.steps.get(index + 1),
                Some(Step::Comment | Step::Mark(_))
            );
            if !comment.is_empty() && !awaits_move && !goes_on {
                let earlier = tree.node(&path).and_then(Node::comment).unwrap_or("");
                let commented = tree.with_comment(&path, &[earlier, &comment].concat());
                tree = commented.map_err(Fault::from)?;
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
        (Some(said), Some(told)) if said != told => unreadable(Fault::OtherStarter(said)),
        _ => Ok(said.or(told)),
    }
}
