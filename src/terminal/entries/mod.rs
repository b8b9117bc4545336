//! Gathering the lines of a stream into games and positions.
//!
//! Each is one line, but for the forms whose lines mean nothing alone: a drawn board, a record with
//! tags, a comment or variation that runs on, and CodinGame's moves. A line that starts with a
//! later move number carries on the record before it.

mod drawings;
mod kind;
mod lookahead;

use super::lines::{Line, Patience};
use crate::notation::tidy::{plain, tidy};
use crate::notation::{Fault, ReadError, Reader, annotations, error::LIMIT, words};
use crate::rules::Variant;
use kind::Kind;
use lookahead::{Cut, Lookahead};
use std::io::{self, BufRead};

/// The most lines of a record.
const LONGEST_RECORD: usize = 4096;

/// The most lines over which a comment or a variation runs outside a record.
const LONGEST_RUN: usize = 64;

/// The games and positions of a stream, each as one text.
pub struct Entries<R> {
    lookahead: Lookahead<R>,
    reader: Reader,
    /// The kind of the latest line, if it was answered alone: its like are then answered alone too.
    batch: Option<Kind>,
    /// The latest entry, if it was a numbered record.
    record: String,
}

impl<R: BufRead> Entries<R> {
    /// `reader` is the one that will read the entries. `is_typed` says that a person writes them.
    pub fn new(input: R, reader: Reader, is_typed: bool) -> Self {
        Self {
            lookahead: Lookahead::new(input, is_typed),
            reader,
            batch: None,
            record: String::new(),
        }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        while let Some(kind) = self.lookahead.kind(0, Patience::Endless)? {
            let (is_in_batch, told) = (self.batch.take() == Some(kind), self.reader.variant);
            let cut = match kind {
                Kind::Blank | Kind::Afterword => Cut::Skip,
                Kind::Tags => Cut::Take(self.tagged_record()?),
                Kind::OneMove if is_in_batch && !self.reader.zero_based => Cut::Take(1),
                Kind::OneMove => Cut::Take(self.single_moves()?),
                Kind::NineCells => {
                    drawings::from_nine_cells(&mut self.lookahead, told, is_in_batch)?
                }
                Kind::Separators | Kind::Drawing | Kind::Caption { .. } => {
                    drawings::whole(&mut self.lookahead, told)?
                }
                Kind::Numbered(_) => match self.record_with_result()? {
                    Some(count) => Cut::Take(count),
                    None => Cut::Take(self.running_on()?),
                },
                Kind::Other => Cut::Take(self.running_on()?),
            };
            match cut {
                Cut::Skip => drop(self.lookahead.take(1)),
                Cut::Take(count) => {
                    self.batch = (count == 1).then_some(kind);
                    let entry = self.lookahead.take(count);
                    return Ok(Some(self.continuing_record(kind, entry)));
                }
                Cut::Refuse(count, fault) => {
                    let text = Err(fault.into());
                    return Ok(Some(Line {
                        text,
                        ..self.lookahead.take(count)
                    }));
                }
            }
        }
        Ok(None)
    }

    fn continuing_record(&mut self, kind: Kind, mut entry: Line) -> Line {
        let earlier = std::mem::take(&mut self.record);
        if let Ok(text) = &mut entry.text {
            let carries_on = !earlier.is_empty() && carries_on(kind, text);
            if carries_on {
                *text = format!("{earlier}\n{text}");
            }
            if (carries_on || matches!(kind, Kind::Numbered(_))) && text.len() <= LIMIT {
                self.record.clone_from(text);
            }
        }
        entry
    }

    /// The tags, and the moves as far as a result, a blank line or the next tags.
    fn tagged_record(&mut self) -> io::Result<usize> {
        let (mut count, mut has_gap) = (1, false);
        while count < LONGEST_RECORD {
            match self.lookahead.kind(count, Patience::Endless)? {
                Some(Kind::Blank) => has_gap = true,
                Some(Kind::Tags) if !has_gap => {}
                Some(Kind::Tags) | None => return Ok(count),
                Some(_) => break,
            }
            count += 1;
        }
        let mut text = self.lookahead.text(count);
        while count < LONGEST_RECORD {
            let kind = self.lookahead.kind(count, Patience::Endless)?;
            if kind.is_none() || (matches!(kind, Some(Kind::Blank | Kind::Tags)) && !is_open(&text))
            {
                break;
            }
            let line = self.lookahead.line(count);
            text.extend(["\n", line]);
            count += 1;
            if ends_with_result(line) && !is_open(&text) {
                break;
            }
        }
        Ok(count)
    }

    /// The lines of a numbered record as far as its result, if they have all come. Such a record is
    /// one game, where a record that is still being played is answered line by line.
    fn record_with_result(&mut self) -> io::Result<Option<usize>> {
        for count in 1..LONGEST_RUN {
            let is_open = is_open(&self.lookahead.text(count));
            if ends_with_result(self.lookahead.line(count - 1)) && !is_open {
                return Ok(Some(count));
            }
            let Some(kind) = self.lookahead.kind(count, Patience::Brief)? else {
                break;
            };
            if !is_open && kind != Kind::Afterword && !carries_on(kind, self.lookahead.line(count))
            {
                break;
            }
        }
        Ok(None)
    }

    /// One line, and as many more as it takes to close its comments and brackets. If none soon
    /// does, the line is faulty by itself and the rest must still be answered.
    fn running_on(&mut self) -> io::Result<usize> {
        let mut count = 1;
        while is_open(&self.lookahead.text(count)) {
            let kind = self.lookahead.kind(count, Patience::Brief)?;
            if kind.is_none() || count == LONGEST_RUN {
                return Ok(1);
            }
            count += 1;
        }
        Ok(count)
    }

    /// Counted from 0, these lines are one game. Otherwise each is a game of one move, unless they
    /// are plainly CodinGame's, which the reader will then say.
    fn single_moves(&mut self) -> io::Result<usize> {
        let is_one_game = self.reader.zero_based;
        let mut count = 1;
        while count < LONGEST_RECORD {
            let patience = if is_one_game {
                Patience::Endless
            } else {
                Patience::Brief
            };
            // `-1 -1` opens the next game.
            if self.lookahead.kind(count, patience)? != Some(Kind::OneMove)
                || self.lookahead.line(count).contains('-')
            {
                break;
            }
            count += 1;
        }
        let text = self.lookahead.text(count);
        let reader = self
            .reader
            .variant(self.reader.variant.unwrap_or(Variant::UltimateCount));
        let is_from_zero = text.contains(['0', '-'])
            || matches!(
                reader.read_str(&text),
                Err(ReadError::IllegalMove {
                    legal_from_zero: true,
                    ..
                })
            );
        Ok(if is_one_game || is_from_zero {
            count
        } else {
            1
        })
    }
}

/// Whether `line` goes on with a record: it starts with an annotation, or after the first move.
fn carries_on(kind: Kind, line: &str) -> bool {
    line.trim_start().starts_with(['(', '{'])
        || matches!(kind, Kind::Numbered(2..))
        || tidy(line).replace(' ', "").starts_with("1..")
}

fn ends_with_result(line: &str) -> bool {
    let body = annotations::lift(line).map_or(line.to_owned(), |lifted| lifted.body);
    let words = tidy(&body.replace(annotations::COMMENT, " "));
    let last = words.split_whitespace().next_back();
    last.and_then(words::result).is_some()
}

/// Whether a comment or a bracket is still open at the end of `text`.
fn is_open(text: &str) -> bool {
    match annotations::lift(text) {
        Ok(lifted) => {
            let plain = plain(&lifted.body);
            plain.matches(['(', '[']).count() > plain.matches([')', ']']).count()
        }
        Err(fault) => fault == Fault::UnclosedComment,
    }
}

impl<R: BufRead> Iterator for Entries<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
