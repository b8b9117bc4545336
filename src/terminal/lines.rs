//! Cutting a stream of bytes into lines, in bounded memory.

use crate::notation::{ReadError, error::LIMIT};
use std::io::{self, BufRead, ErrorKind};
use std::mem;

/// How much of an overlong line is skipped before it is taken to be endless.
const LONGEST_SKIP: usize = 1024 * LIMIT;

/// A line, or a game or position that takes several.
pub struct Line {
    /// Where it is in the input, from 1.
    pub number: usize,
    pub text: Result<String, ReadError>,
}

/// How long to wait for a line. An input shows that it has run dry by the error `WouldBlock`, and
/// that it has stayed so for a moment by `TimedOut`. One that gives neither is always waited for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Patience {
    None,
    Brief,
    Endless,
}

/// The lines of UTF-8 or UTF-16 input, ended by LF, CRLF or CR. It never waits
/// for input beyond the line that it returns.
pub(crate) struct Lines<R> {
    input: R,
    /// `None` once the input has ended.
    decoder: Option<encoding_rs::Decoder>,
    decoded: String,
    /// How much of `decoded` is used up.
    used: usize,
    /// The current line so far, without the NULs of UTF-16 that has no byte-order mark.
    line: String,
    /// The bytes of the current line so far, kept or not.
    length: usize,
    number: usize,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: Some(encoding_rs::UTF_8.new_decoder()),
            decoded: String::new(),
            used: 0,
            line: String::new(),
            length: 0,
            number: 1,
            after_return: false,
        }
    }

    fn has_ended(&self) -> bool {
        self.decoder.is_none()
    }

    /// The next line, or `None` if the input ends or patience runs out first.
    pub(super) fn read(&mut self, patience: Patience) -> io::Result<Option<Line>> {
        loop {
            while let Some(character) = self.decoded[self.used..].chars().next() {
                self.used += character.len_utf8();
                if let Some(line) = self.add(character)? {
                    return Ok(Some(line));
                }
            }
            if self.has_ended() {
                return Ok(if self.line.is_empty() {
                    None
                } else {
                    self.end_line()
                });
            }
            match self.decode_more().map_err(|error| (error.kind(), error)) {
                Err((ErrorKind::WouldBlock, _)) if patience == Patience::None => return Ok(None),
                Err((ErrorKind::TimedOut, _)) if patience <= Patience::Brief => return Ok(None),
                Ok(())
                | Err((ErrorKind::Interrupted | ErrorKind::WouldBlock | ErrorKind::TimedOut, _)) => {
                }
                Err((_, error)) => return Err(error),
            }
        }
    }

    fn decode_more(&mut self) -> io::Result<()> {
        let (bytes, Some(decoder)) = (self.input.fill_buf()?, &mut self.decoder) else {
            return Ok(());
        };
        self.used = 0;
        self.decoded.clear();
        (self.decoded).reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(LIMIT));
        let (_, read, _) = decoder.decode_to_string(bytes, &mut self.decoded, bytes.is_empty());
        if bytes.is_empty() {
            self.decoder = None;
        }
        self.input.consume(read);
        Ok(())
    }

    /// The line to hand over, if `character` ends one or makes it too long.
    fn add(&mut self, character: char) -> io::Result<Option<Line>> {
        let after_return = self.after_return;
        self.after_return = character == '\r' || (after_return && character == '\0');
        match character {
            '\n' if after_return => return Ok(None),
            '\n' | '\r' => return Ok(self.end_line()),
            _ => {}
        }
        let (number, fitted) = (self.number, self.length <= LIMIT);
        self.length += character.len_utf8();
        if self.length > LONGEST_SKIP {
            (self.decoder, self.used) = (None, self.decoded.len());
            return Err(io::Error::other(format!("line {number} does not end")));
        } else if self.length > LIMIT {
            self.line.clear();
            let text = Err(ReadError::TooLong);
            return Ok(fitted.then_some(Line { number, text }));
        } else if character != '\0' {
            self.line.push(character);
        }
        Ok(None)
    }

    /// `None` for a line that was refused before it ended.
    fn end_line(&mut self) -> Option<Line> {
        let (number, text) = (self.number, Ok(mem::take(&mut self.line)));
        self.number += 1;
        (mem::take(&mut self.length) <= LIMIT).then_some(Line { number, text })
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read(Patience::Endless).transpose()
    }
}
