//! The JSON messages between the page and its worker. Both come from one
//! build, so the format is private and free to change.
#![allow(missing_docs)]

use super::{Benchmark, Explanation, Hint, Level, Limits};
use crate::rules::{Cell, Outcome, Player, Position, Setup, Square};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A message to the worker. It replaces whatever the worker was doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back on every reply, so that late answers can be dropped.
    pub id: u32,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Answered by a stream of [`Answer::Hints`]. Asking again carries on from what is known.
    Analyze { position: Position, limits: Limits },
    /// The same for some of the moves of a 9x9 board, while other workers take the rest.
    AnalyzeShare {
        position: Position,
        limits: Limits,
        share: Share,
    },
    /// Answered by [`Answer::Move`].
    Choose {
        position: Position,
        level: Level,
        seed: u32,
        limits: Limits,
    },
    /// Answered by [`Answer::Line`].
    Explain { position: Position, cell: Cell },
    /// The line behind a hint that is on show, with no new analysis. Answered by [`Answer::Line`].
    Line { position: Position, hint: Hint },
    /// Runs a bench of fixed nodes. Answered by [`Answer::Bench`].
    Bench(Benchmark),
    /// Not answered.
    Stop,
}

/// One `part`, counted from 0, `of` so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub part: usize,
    pub of: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Sent once, when the worker can take requests.
    Ready,
    To {
        id: u32,
        answer: Answer,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// Sent about four times a second while there is nothing else to say, so silence means a hang.
    Working,
    /// One hint for each move asked about, in row-major order. `done` marks the last of the stream.
    Hints {
        hints: Vec<Hint>,
        done: bool,
    },
    Move(Cell),
    Line(Explanation),
    Bench {
        nodes: u64,
        micros: u64,
    },
    /// The request made no sense, such as a move asked for in a finished game.
    Refused(String),
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(D::Error::custom)
    }
}

/// A cell is its move number: 55 is the centre.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8((self.row() * 10 + self.column() + 11) as u8)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = usize::from(u8::deserialize(deserializer)?);
        Self::new((number / 10).wrapping_sub(1), (number % 10).wrapping_sub(1))
            .ok_or_else(|| D::Error::custom("no such cell"))
    }
}

const STATES: [Option<Outcome>; 4] = [
    None,
    Some(Outcome::Win(Player::X)),
    Some(Outcome::Win(Player::O)),
    Some(Outcome::Draw),
];

/// A position is its variant, a space, and 92 digits: 81 marks, nine grid
/// states and the turn as places in `STATES`, then the grid to play in or 9.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let setup = Setup::from(self);
        let marks = setup
            .marks
            .into_iter()
            .flatten()
            .map(|mark| mark.map(Outcome::Win));
        let digits: String = marks
            .chain(setup.grids)
            .chain([Some(Outcome::Win(setup.turn))])
            .filter_map(|state| STATES.iter().position(|&known| known == state))
            .chain([setup.sent_to.map_or(9, Square::index)])
            .map(|digit| char::from(b'0' + digit as u8))
            .collect();
        serializer.serialize_str(&format!("{} {digits}", setup.variant))
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let setup = read_setup(&String::deserialize(deserializer)?);
        setup
            .ok_or_else(|| D::Error::custom("malformed position"))?
            .position()
            .map_err(D::Error::custom)
    }
}

fn read_setup(text: &str) -> Option<Setup> {
    let (variant, digits) = text.split_once(' ')?;
    let digits: [u8; 92] = digits.as_bytes().try_into().ok()?;
    let digit = |place: usize| usize::from(digits[place].wrapping_sub(b'0'));
    let state = |place: usize| *STATES.get(digit(place))?;
    Some(Setup {
        variant: variant.parse().ok()?,
        turn: state(90)?.winner()?,
        marks: std::array::from_fn(|grid| {
            std::array::from_fn(|square| state(grid * 9 + square)?.winner())
        }),
        grids: std::array::from_fn(|grid| state(81 + grid)),
        sent_to: Square::from_index(digit(91)),
    })
}
