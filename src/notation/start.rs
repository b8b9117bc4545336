//! The board that a text begins from, and the position that it is under each variant.

use super::{Fault, PictureFault, ReadError, error::unreadable, rows::Caption};
use crate::rules::{Board, Outcome, Player, Position, Setup, Square, Variant};

/// The marks of one grid, in reading order.
pub(super) type Marks = [Option<Player>; 9];

/// The board before the moves.
#[derive(Default)]
pub(crate) enum Start {
    #[default]
    Empty,
    /// With the side to move, if a caption names it.
    Classic(Marks, Option<Player>),
    /// A drawn 9x9 board, grid by grid.
    Picture([Marks; 9], Caption),
    /// The variant in `setup` is a placeholder. `result` is how the text says the game stands.
    Big {
        setup: Setup,
        result: Option<Option<Outcome>>,
    },
}

impl Start {
    /// `first` counts only where the board leaves the turn open.
    pub fn position(&self, variant: Variant, first: Option<Player>) -> Result<Position, ReadError> {
        let empty = Position::new(variant, first.unwrap_or(variant.default_starter()));
        match (self, empty) {
            (Self::Empty, _) => Ok(empty),
            (Self::Classic(marks, turn), Position::Classic(_)) => {
                let mut setup = Setup::from(&empty);
                setup.marks[0] = *marks;
                setup.turn = turn.or(setup.turn_by_counts()).unwrap_or(setup.turn);
                Ok(setup.position()?)
            }
            (Self::Picture(marks, caption), Position::Big(_)) => {
                let drawn = Setup {
                    marks: *marks,
                    ..Setup::from(&empty)
                };
                from_picture(drawn.with_variant(variant), *caption, first)
            }
            (Self::Big { setup, result }, Position::Big(_)) => {
                let position = Setup { variant, ..*setup }.position()?;
                match result {
                    Some(result) if *result != result_by_lines(&position) => {
                        unreadable(Fault::WrongStateResult)
                    }
                    _ => Ok(position),
                }
            }
            (Self::Classic(..), _) => unreadable(Fault::SmallPosition(variant)),
            (Self::Big { .. } | Self::Picture(..), _) => unreadable(Fault::BigPosition),
        }
    }
}

/// The position, if the marks and the caption leave nothing open.
fn from_picture(
    drawn: Setup,
    caption: Caption,
    first: Option<Player>,
) -> Result<Position, ReadError> {
    let drawn = drawn.with_sent_to(caption.sent_to.flatten());
    let is_empty = drawn.count(Player::X) + drawn.count(Player::O) == 0;
    let is_possible = |turn| drawn.with_turn(turn).position().is_ok();
    let only_possible =
        (Player::ALL.into_iter()).find(|&turn| is_possible(turn) && !is_possible(turn.other()));
    let turn = caption
        .turn
        .or(drawn.turn_by_counts())
        .or(only_possible)
        .or(first);
    let setup = drawn.with_turn(turn.unwrap_or(drawn.turn));
    let undecided = Square::ALL
        .into_iter()
        .filter(|&grid| setup.grid_outcome(grid).is_none());
    let has_choice = setup.variant.sends() && undecided.count() > 1 && !is_empty;
    let cause = match setup.position() {
        Err(faults) => PictureFault::Impossible(faults),
        Ok(position) => {
            let lacks_grid =
                has_choice && caption.sent_to.is_none() && position.outcome().is_none();
            let lacks_owner = Square::ALL
                .into_iter()
                .any(|grid| setup.is_owner_open(grid));
            match (turn.is_none() && !is_empty, lacks_grid) {
                _ if lacks_owner => PictureFault::NoOwner,
                (true, true) => PictureFault::NoTurnOrGrid,
                (true, false) => PictureFault::NoTurn,
                (false, true) => PictureFault::NoGrid,
                (false, false) => return Ok(position),
            }
        }
    };
    let setup = Box::new(setup);
    Err(ReadError::Picture { setup, cause })
}

/// The result as uttt.ai gives it: an end with no line of grids is a draw.
fn result_by_lines(position: &Position) -> Option<Outcome> {
    let has_line = !position.winning_lines().is_empty();
    (position.outcome()).map(|outcome| if has_line { outcome } else { Outcome::Draw })
}
