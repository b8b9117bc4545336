//! What a text says, before the rules have judged it.

use super::{ReadError, error::unreadable};
use crate::game::Game;
use crate::rules::{Board, Cell, IllegalMove, Outcome, Player, Position, Setup, Square, Variant};
use std::cmp::Ordering;

/// The marks of one grid, in reading order.
pub(super) type Marks = [Option<Player>; 9];

/// Everything that any notation can say. Each fills in its own part.
#[derive(Default)]
pub(super) struct Draft {
    pub variant: Option<Variant>,
    /// Whether it is another program's notation, and so Ultimate by default.
    pub foreign: bool,
    pub first: Option<Player>,
    pub start: Start,
    pub moves: Vec<Move>,
    pub hints: Option<bool>,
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
            (Start::Empty, Variant::Classic) => self.moves.iter().all(in_first_grid),
            (Start::Empty, _) => true,
            (Start::Classic(_), _) => variant == Variant::Classic,
            (Start::Big { setup, .. }, Variant::Nested) => {
                setup.sent_to.is_none() && !setup.grids.contains(&Some(Outcome::Draw))
            }
            (Start::Big { .. }, _) => variant != Variant::Classic,
        }
    }

    /// The game under `variant`. `first` counts only where the position leaves the turn open.
    pub fn game(&self, variant: Variant, first: Option<Player>) -> Result<Game, ReadError> {
        let first = first.unwrap_or(variant.default_starter());
        let mut game = Game::set_up(self.start.position(variant, first)?);
        for (number, step) in (1..).zip(&self.moves) {
            let played = step.cell.ok_or(IllegalMove::OutOfBounds);
            game = (played.and_then(|cell| game.play(cell))).map_err(|reason| {
                ReadError::IllegalMove {
                    number,
                    text: step.text.clone(),
                    reason,
                }
            })?;
        }
        Ok(game)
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
