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
    /// Count the rows and columns of the text's moves from 0, as CodinGame does
    #[arg(long)]
    zero_based: bool,
}

impl Input {
    /// Whether the games come on standard input.
    pub fn is_stream(&self) -> bool {
        self.text.is_empty() || self.text == ["-"]
    }

    pub fn reader(&self, rules: Rules) -> Reader {
        (Reader::new().variant(rules.variant).first(rules.first)).zero_based(self.zero_based)
    }

    /// The game on the command line.
    pub(in crate::terminal) fn game(&self, rules: Rules) -> Result<Game, Failure> {
        let text = self.text.join(" ".as_ref()).into_encoded_bytes();
        if text.is_empty() && rules.variant.is_none() {
            let message = "give a game or position, or --variant for the empty board";
            return Err(Failure::BadInput(message.to_owned()));
        }
        Ok(self.reader(rules).read(text)?.game)
    }
}
