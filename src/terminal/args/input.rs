//! The options that give a subcommand its game.

use super::Rules;
use crate::game::Game;
use crate::notation::Reader;
use crate::terminal::Failure;
use clap::Args;
use std::ffi::OsString;

#[derive(Args)]
pub struct Input {
    /// A list of moves, a position, a drawn board or a link
    #[arg(value_name = "TEXT")]
    text: Vec<OsString>,
    /// Count the rows and columns of the text's moves from 0, as CodinGame does; its rule,
    /// ultimate-count, is then the default
    #[arg(long)]
    zero_based: bool,
}

impl Input {
    pub fn is_missing(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether the games come on standard input.
    pub fn is_stream(&self) -> bool {
        self.is_missing() || self.text == ["-"]
    }

    pub fn reader(&self, rules: Rules) -> Reader {
        (Reader::new().variant(rules.variant).first(rules.first)).zero_based(self.zero_based)
    }

    /// The games on the command line.
    pub(in crate::terminal) fn games(&self, rules: Rules) -> Result<Vec<Game>, Failure> {
        let text = self.text.join(" ".as_ref());
        let Some(text) = text.to_str().filter(|text| !text.is_empty()) else {
            return Ok(vec![self.game(rules)?]);
        };
        let readings = self.reader(rules).read_each(text, Reader::read_str)?;
        Ok(readings.into_iter().map(|reading| reading.game).collect())
    }

    /// The one game on the command line.
    pub(in crate::terminal) fn game(&self, rules: Rules) -> Result<Game, Failure> {
        let text = self.text.join(" ".as_ref()).into_encoded_bytes();
        if text.is_empty() && rules.variant.is_none() {
            return Err(Failure::NoGame);
        }
        Ok(self.reader(rules).read(text)?.game)
    }
}
