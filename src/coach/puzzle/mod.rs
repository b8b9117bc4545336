//! A puzzle, and its row in `assets/puzzles.tsv`.

mod attempt;
mod goal;
mod themes;

pub use attempt::{Attempt, Progress};
pub use goal::Goal;
pub use themes::{is_obvious, themes};

use super::{Theme, facts, orientation};
use crate::rules::{Board, Cell, Player, Position, Variant};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: String,
    pub variant: Variant,
    /// From the empty board, X first.
    pub moves: Vec<Cell>,
    pub goal: Goal,
    /// The moves of both sides. A win runs to the end of the game, and a draw to the last hard move.
    pub solution: Vec<Cell>,
    /// The rung of the ladder that it takes, from 1 to 10.
    pub difficulty: u8,
    pub themes: Vec<Theme>,
}

impl Puzzle {
    pub const HEADER: &str = "id\tvariant\tmoves\tgoal\tsolution\tdifficulty\tthemes";

    /// `None` if the row is malformed or has an illegal move.
    pub fn read(row: &str) -> Option<Self> {
        let cells = |text: &str| -> Option<Vec<Cell>> {
            text.split_whitespace()
                .map(|word| word.parse().ok())
                .collect()
        };
        let mut fields = row.split('\t');
        let puzzle = Self {
            id: fields.next()?.to_owned(),
            variant: fields.next()?.parse().ok()?,
            moves: cells(fields.next()?)?,
            goal: Goal::read(fields.next()?)?,
            solution: cells(fields.next()?).filter(|moves| !moves.is_empty())?,
            difficulty: fields.next()?.parse().ok()?,
            themes: fields
                .next()?
                .split_whitespace()
                .map(Theme::named)
                .collect::<Option<_>>()?,
        };
        let mut all = puzzle.moves.iter().chain(&puzzle.solution);
        all.try_fold(Position::new(puzzle.variant, Player::X), |it, &cell| {
            it.play(cell)
        })
        .ok()?;
        Some(puzzle)
    }

    pub fn position(&self) -> Position {
        let boards = facts::positions(Position::new(self.variant, Player::X), &self.moves);
        boards[boards.len() - 1]
    }

    /// A short name for `position` that all its mirror images share.
    pub fn id_of(position: Position) -> String {
        const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let name = position.variant().name().bytes().map(usize::from);
        // FNV-1a, since the standard hashers may change from one Rust to the next.
        let hash = name
            .chain(orientation::least_key(position))
            .fold(0x811c_9dc5_u32, |hash, part| {
                (hash ^ part as u32).wrapping_mul(0x0100_0193)
            });
        (0..5)
            .map(|place| char::from(LETTERS[(hash >> (27 - 5 * place)) as usize % 32]))
            .collect()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = |cells: &[Cell]| {
            cells
                .iter()
                .map(Cell::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let themes: Vec<_> = self.themes.iter().map(|theme| theme.name()).collect();
        let Self {
            id,
            variant,
            goal,
            difficulty,
            ..
        } = self;
        let (moves, solution, themes) =
            (cells(&self.moves), cells(&self.solution), themes.join(" "));
        write!(
            f,
            "{id}\t{variant}\t{moves}\t{goal}\t{solution}\t{difficulty}\t{themes}"
        )
    }
}
