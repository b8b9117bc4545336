//! One game of a match: who is to play it, and how it went.

use crate::game::MoveLine;
use crate::rules::{Board, Player};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A game to be played. It fixes the opening and the seeds, so a match can be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fixture {
    /// The entrants in the two seats, by their places in the match's list.
    pub players: [usize; 2],
    /// Games 2n and 2n + 1 are a pair: they share an opening, which each seat starts once.
    pub number: usize,
}

impl Fixture {
    /// The seat that moves first.
    pub fn starter(self) -> usize {
        self.number % 2
    }
}

/// The time that a contestant took over the moves that it chose.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Thought {
    micros: u64,
    moves: u64,
}

impl Thought {
    pub fn of_one_move(time: Duration) -> Self {
        let micros = u64::try_from(time.as_micros()).unwrap_or(u64::MAX);
        Self { micros, moves: 1 }
    }

    pub fn add(&mut self, other: Self) {
        self.micros = self.micros.saturating_add(other.micros);
        self.moves = self.moves.saturating_add(other.moves);
    }

    pub fn millis_a_move(self) -> f64 {
        self.micros as f64 / 1e3 / self.moves.max(1) as f64
    }
}

/// What one seat did in a game, besides its moves.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Conduct {
    pub thought: Thought,
    /// Whether it answered a move of the opening with another.
    pub left_opening: bool,
    /// Why it lost the game unfinished, in the words that the log keeps.
    pub forfeit: Option<String>,
}

/// A game that has ended, on the board or by a forfeit.
pub struct Record {
    pub fixture: Fixture,
    pub line: MoveLine,
    pub seats: [Conduct; 2],
}

impl Record {
    /// The first seat's side.
    pub fn side(&self) -> Player {
        let starter = self.line.start().turn();
        [starter, starter.other()][self.fixture.starter()]
    }

    /// The first seat's: 2 for a win, 1 for a draw.
    pub fn half_points(&self) -> u8 {
        let winner = self.line.board().outcome().and_then(|it| it.winner());
        match (self.forfeit(), winner) {
            (Some((seat, _)), _) => 2 * u8::from(seat == 1),
            (None, Some(winner)) => 2 * u8::from(winner == self.side()),
            (None, None) => 1,
        }
    }

    /// The seat that forfeited, and why.
    pub fn forfeit(&self) -> Option<(usize, &str)> {
        (0..2).find_map(|seat| Some((seat, self.seats[seat].forfeit.as_deref()?)))
    }
}
