//! The lines of a stream that have been looked at and not yet used.

use super::kind::Kind;
use crate::notation::{Fault, error::LIMIT};
use crate::terminal::lines::{Line, Lines, Patience};
use std::collections::VecDeque;
use std::io::{self, BufRead};

/// What to make of the lines ahead.
pub(super) enum Cut {
    /// The first needs no answer.
    Skip,
    /// So many are one entry.
    Take(usize),
    /// So many are one entry, which only the stream shows to be faulty.
    Refuse(usize, Fault),
}

pub(super) struct Lookahead<R> {
    lines: Lines<R>,
    ahead: VecDeque<(Kind, Line)>,
    bytes_ahead: usize,
    is_typed: bool,
    /// Whether the writer has been seen to wait for an answer. A program that does so after each
    /// line is kept waiting only once.
    takes_turns: bool,
}

impl<R: BufRead> Lookahead<R> {
    pub fn new(input: R, is_typed: bool) -> Self {
        Self {
            lines: Lines::new(input),
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            is_typed,
            takes_turns: false,
        }
    }

    /// The kind of a line ahead, if it comes in time, and those before it could still be one entry.
    pub fn kind(&mut self, index: usize, patience: Patience) -> io::Result<Option<Kind>> {
        let patience = match patience {
            Patience::Brief if self.takes_turns => Patience::None,
            other => other,
        };
        while self.ahead.len() <= index {
            if self.bytes_ahead > LIMIT {
                return Ok(None);
            }
            let Some(line) = self.lines.read(patience)? else {
                self.takes_turns = !self.is_typed;
                return Ok(None);
            };
            let kind = line.text.as_deref().map_or(Kind::Other, Kind::of);
            self.ahead.push_back((kind, line));
            self.bytes_ahead += self.line(self.ahead.len() - 1).len() + 1;
        }
        Ok(Some(self.ahead[index].0))
    }

    /// A line whose kind has been asked for.
    pub fn line(&self, index: usize) -> &str {
        self.ahead[index].1.text.as_deref().unwrap_or("")
    }

    pub fn text(&self, count: usize) -> String {
        Vec::from_iter((0..count).map(|index| self.line(index))).join("\n")
    }

    /// Uses up the first `count` lines, as one.
    pub fn take(&mut self, count: usize) -> Line {
        let (number, text) = (self.ahead[0].1.number, self.text(count));
        self.bytes_ahead -= text.len() + 1;
        let fault = (self.ahead.drain(..count)).find_map(|(_, line)| line.text.err());
        let text = fault.map_or(Ok(text), Err);
        Line { number, text }
    }
}
