//! Cutting a stream of bytes into lines, and lines into games, in bounded memory.

use super::{LIMIT, ReadError, encoding::Encoding, move_lists, positions, tidy::tidy};
use std::io::{self, BufRead};

/// How much of an overlong line is skipped before it is taken to be endless.
const LONGEST_SKIP: usize = 1024 * LIMIT;

/// A line, or a game or position that takes several.
pub(crate) struct Line {
    /// Where it is in the input, from 1.
    pub number: usize,
    pub text: Result<String, ReadError>,
}

/// The lines of UTF-8 or UTF-16 input, ended by LF, CRLF or CR. It never waits
/// for input beyond the line that it returns.
pub(crate) struct Lines<R> {
    input: R,
    /// Unknown until two bytes have come.
    encoding: Option<Encoding>,
    /// Bytes read so far of the current line.
    line: Vec<u8>,
    number: usize,
    after_return: bool,
    /// Bytes dropped so far from a line that was refused.
    skipped: Option<usize>,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            line: Vec::new(),
            number: 1,
            after_return: false,
            skipped: None,
            ended: false,
        }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        while !self.ended {
            let chunk = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if chunk.is_empty() {
                self.ended = true;
                let is_unfinished = !self.line.is_empty() && self.skipped.is_none();
                return Ok(is_unfinished.then(|| self.take_line()));
            }
            let encoding = match (self.encoding, chunk) {
                (Some(encoding), _) => encoding,
                (None, &[lone]) if self.line.is_empty() && lone != b'\n' => {
                    self.line.push(lone);
                    self.input.consume(1);
                    continue;
                }
                (None, _) => *(self.encoding).insert(Encoding::of(&[&self.line, chunk].concat())),
            };
            let (used, line_end) = fill_line(&mut self.line, chunk, encoding);
            self.input.consume(used);
            if let Some(line) = self.judge(line_end)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The line to hand over, if there is one, now that more bytes have come.
    fn judge(&mut self, line_end: Option<u8>) -> io::Result<Option<Line>> {
        let number = self.number;
        let is_rest_of_crlf = self.after_return && self.line.is_empty() && self.skipped.is_none();
        let line = match (self.skipped, line_end) {
            (_, Some(b'\n')) if is_rest_of_crlf => {
                self.after_return = false;
                return Ok(None);
            }
            (Some(skipped), None) if skipped > LONGEST_SKIP => {
                self.ended = true;
                return Err(io::Error::other(format!("line {number} does not end")));
            }
            (Some(skipped), _) => {
                self.skipped = Some(skipped + self.drop_line());
                None
            }
            // One byte of grace, for half of a UTF-16 line end.
            (None, _) if self.line.len() > LIMIT + usize::from(line_end.is_none()) => {
                self.skipped = Some(self.drop_line());
                let text = Err(ReadError::TooLong);
                Some(Line { number, text })
            }
            (None, Some(_)) => Some(self.take_line()),
            (None, None) => None,
        };
        if let Some(end) = line_end {
            self.number += 1;
            self.after_return = end == b'\r';
            self.skipped = None;
            self.line.clear();
        }
        Ok(line)
    }

    /// Drops whole pairs of bytes, so that UTF-16 stays in step.
    fn drop_line(&mut self) -> usize {
        self.line.drain(..self.line.len() & !1).len()
    }

    fn take_line(&mut self) -> Line {
        let encoding = self.encoding.unwrap_or(Encoding::Utf8);
        Line {
            number: self.number,
            text: Ok(encoding.decode(&self.line)),
        }
    }
}

/// Adds `chunk` to `line` as far as the line's end. Returns the bytes used, and the end if it came.
fn fill_line(line: &mut Vec<u8>, chunk: &[u8], encoding: Encoding) -> (usize, Option<u8>) {
    let width = if encoding == Encoding::Utf8 { 1 } else { 2 };
    for (index, &byte) in chunk.iter().enumerate() {
        line.push(byte);
        if byte <= b'\r' && line.len().is_multiple_of(width) {
            let start = line.len() - width;
            if let Ok(end @ (b'\n' | b'\r')) = u8::try_from(encoding.unit(&line[start..])) {
                line.truncate(start);
                return (index + 1, Some(end));
            }
        }
    }
    (chunk.len(), None)
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// The games and positions of a stream. Each is one line, but for two forms
/// whose lines mean nothing alone: three rows make one 3x3 board, and a line
/// that starts with a later move number carries on the record before it.
pub(crate) struct Entries<R> {
    lines: Lines<R>,
    /// A line that cut a board short, and is still to be read.
    waiting: Option<Line>,
    /// The latest entry, if it was a numbered record.
    record: String,
}

impl<R: BufRead> Entries<R> {
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            waiting: None,
            record: String::new(),
        }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        let Some(mut entry) = self.next_with_content()? else {
            return Ok(None);
        };
        let earlier = std::mem::take(&mut self.record);
        if let Ok(text) = &mut entry.text {
            let tidied = tidy(text);
            if positions::is_row(&tidied) {
                self.add_rows(text)?;
            } else if let Some((number, _)) = move_lists::numbered(&tidied) {
                if number > 1 {
                    *text = format!("{earlier}\n{text}");
                }
                if text.len() <= LIMIT {
                    self.record.clone_from(text);
                }
            }
        }
        Ok(Some(entry))
    }

    fn add_rows(&mut self, board: &mut String) -> io::Result<()> {
        for _ in 0..2 {
            match self.next_with_content()? {
                Some(Line { text: Ok(row), .. }) if positions::is_row(&tidy(&row)) => {
                    *board = format!("{board}\n{row}");
                }
                other => {
                    self.waiting = other;
                    break;
                }
            }
        }
        Ok(())
    }

    fn next_with_content(&mut self) -> io::Result<Option<Line>> {
        let is_blank = |line: &Line| line.text.as_ref().is_ok_and(|text| tidy(text).is_empty());
        let mut lines = self
            .waiting
            .take()
            .map(Ok)
            .into_iter()
            .chain(&mut self.lines);
        (lines.find(|line| !line.as_ref().is_ok_and(is_blank))).transpose()
    }
}

impl<R: BufRead> Iterator for Entries<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
