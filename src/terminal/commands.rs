//! What a person types in the console game.

use crate::notation::{Excerpt, tidy::tidy};
use crate::rules::{Board, Cell, Position, Variant};

pub(super) enum Command {
    Play(Cell),
    Undo,
    Hint,
    Help,
    Quit,
    Yes,
    No,
}

/// What is wrong, as a move, with a line that is no other command.
#[derive(Debug, thiserror::Error)]
pub(super) enum BadCommand {
    #[error("{text} is not a move. {}", how_to(*variant))]
    NotAMove { text: Excerpt, variant: Variant },
    #[error("Rows and columns go from 1 to {}.", .0.size())]
    OffTheBoard(Variant),
    #[error("The line is too long.")]
    TooLong,
}

impl Command {
    /// `None` for a blank line or a comment.
    pub fn read(line: &str, board: &Position) -> Option<Result<Self, BadCommand>> {
        Some(Ok(match tidy(line).as_str() {
            "" => return None,
            "undo" | "u" => Self::Undo,
            "hint" | "hints" => Self::Hint,
            "help" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            "y" | "yes" => Self::Yes,
            "n" | "no" => Self::No,
            text => return Some(cell(text, board).map(Self::Play)),
        }))
    }
}

fn cell(text: &str, board: &Position) -> Result<Cell, BadCommand> {
    let (row, column) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [both] if both.len() == 2 => both.split_at_checked(1).unwrap_or_default(),
        [row, column] => (row, column),
        _ => ("", ""),
    };
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number(row) || !is_number(column) {
        return Err(BadCommand::NotAMove {
            text: Excerpt::of(text),
            variant: board.variant(),
        });
    }
    let index = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    (index(row).zip(index(column)))
        .and_then(|(row, column)| board.cell(row, column))
        .ok_or(BadCommand::OffTheBoard(board.variant()))
}

pub(super) fn how_to(variant: Variant) -> String {
    let middle = variant.size().div_ceil(2);
    format!("Type a row and a column, such as {middle} {middle}, or undo, hint, help or quit.")
}

pub(super) fn help(variant: Variant) -> String {
    let grids = "Three in a line win a grid, and three grids in a line win the game.\n";
    let sending = "The cell you play sends your opponent to the matching grid, or anywhere if\n\
                   that grid is decided. A full grid with no line belongs to nobody.\n";
    let rules: &[&str] = match variant {
        Variant::Classic => &["Three in a line win. A full board with no line is a draw.\n"],
        Variant::Nested => &[
            grids,
            "Play in any undecided grid. A full grid with no line goes to whoever filled it.\n",
            "With no line of grids, the last move wins.\n",
        ],
        Variant::Ultimate => &[grids, sending, "With no line of grids, it is a draw.\n"],
        Variant::UltimateCount => &[grids, sending, "With no line of grids, more grids win.\n"],
    };
    let (rules, size) = (rules.concat(), variant.size());
    format!(
        "{rules}
  ROW COLUMN  play that cell, counting from 1 to {size} from the top left
  undo        take back your last move
  hint        the value of every move: W7 wins in 7 marks, L≤8 loses within 8,
              D draws, and 62% is an estimate
  help        show this
  quit        leave
"
    )
}
