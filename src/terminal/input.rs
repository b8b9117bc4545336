//! The games that a subcommand is given: one on the command line, or a stream of them.

use super::args::{Input, Rules};
use super::{Console, Entries, Failure};
use crate::game::Game;
use crate::notation::Reader;
use std::io::{self, Write};

/// Answers each game as it comes. A bad one is reported with its line's number, and the rest go on.
pub(super) fn each_game(
    rules: Rules,
    input: &Input,
    console: &mut Console<'_>,
    mut answer: impl FnMut(&Game, &mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    if !input.is_stream() {
        for game in input.games(rules)? {
            answer(&game, console.output)?;
        }
        return Ok(());
    }
    if console.typed_input {
        let prompt = "Type a game or position on each line. End the input (Ctrl-D) to stop.";
        writeln!(console.errors, "{prompt}")?;
    }
    let (reader, mut result) = (input.reader(rules), Ok(()));
    for entry in Entries::new(&mut *console.input, reader, console.typed_input) {
        let entry = entry?;
        match entry
            .text
            .and_then(|text| reader.read_each(&text, Reader::read_str))
        {
            Ok(readings) => {
                for reading in readings {
                    answer(&reading.game, console.output)?;
                }
                console.output.flush()?;
            }
            Err(fault) => {
                Failure::from(fault)
                    .on_line(entry.number)
                    .report(console.errors);
                result = Err(Failure::Reported(1));
            }
        }
    }
    result
}
