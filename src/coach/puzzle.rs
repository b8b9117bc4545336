//! A puzzle, and its row in `assets/puzzles.tsv`.

use super::orientation::Orientation;
use super::{Kind, facts};
use crate::protocol::Verdict;
use crate::rules::{Board, Cell, Player, Position, Variant};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// A win within this many marks of both players, the first move included.
    WinIn(u8),
    /// Not losing.
    Draw,
}

impl Goal {
    /// What is left of the goal after `marks` more marks.
    #[must_use]
    pub fn after(self, marks: usize) -> Self {
        match self {
            Self::WinIn(most) => Self::WinIn(most.saturating_sub(marks as u8)),
            open_ended => open_ended,
        }
    }

    /// Whether a move with this verdict meets the goal, or `None` if the verdict does not tell.
    pub fn is_met_by(self, verdict: Verdict) -> Option<bool> {
        match (self, verdict) {
            (_, Verdict::Estimate { .. }) => None,
            (Self::WinIn(most), Verdict::Win { plies, exact }) => {
                (exact || plies <= most).then_some(plies <= most)
            }
            (_, Verdict::Win { .. }) | (Self::Draw, Verdict::Draw { .. }) => Some(true),
            _ => Some(false),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "W" => Some(Self::Win),
            "D" => Some(Self::Draw),
            _ => text.strip_prefix('W')?.parse().ok().map(Self::WinIn),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win => f.write_str("W"),
            Self::WinIn(marks) => write!(f, "W{marks}"),
            Self::Draw => f.write_str("D"),
        }
    }
}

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
    pub themes: Vec<Kind>,
}

impl Puzzle {
    pub const HEADER: &str = "id\tvariant\tmoves\tgoal\tsolution\tdifficulty\tthemes";

    /// `None` if the row is malformed or has an illegal move.
    pub fn read(row: &str) -> Option<Self> {
        let cells = |text: &str| -> Option<Vec<Cell>> {
            let digit = |byte: u8| usize::from(byte.wrapping_sub(b'1'));
            (text.split_whitespace())
                .map(|word| match *word.as_bytes() {
                    [row, column] => Cell::new(digit(row), digit(column)),
                    _ => None,
                })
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
                .map(Kind::named)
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
        let hash = (name.chain(Orientation::least_key(position)))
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
        let themes: Vec<_> = self.themes.iter().map(|kind| kind.name()).collect();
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
