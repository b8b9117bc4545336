//! Where the program reads and writes.

use std::io::{BufRead, Write};

/// The program's surroundings.
pub struct Console<'a> {
    /// Standard input.
    pub input: &'a mut dyn BufRead,
    /// Standard output. It is flushed before every wait.
    pub output: &'a mut dyn Write,
    /// Standard error.
    pub errors: &'a mut dyn Write,
    /// Whether a person is typing the input.
    pub typed_input: bool,
    /// Whether the output may be coloured.
    pub colour: bool,
}
