//! The options of `play`.

use super::Budget;
use crate::game::NextGame;
use crate::protocol::Level;
use crate::rules::{Player, UnknownName};
use clap::Args;
use std::str::FromStr;

pub const EXAMPLES: &str = "\
Type Y to start each game. On your turn, type a row and a column from 1 (5 5, or 55),
or undo, hint, help or quit.

Examples:
  ninefold play --variant classic --o best
  ninefold play --variant ultimate --x easy --first o
  ninefold play --x hard --o medium --seed 7     watch the same games each time";

const TIME_HELP: &str =
    "Milliseconds for each hint or move [default: 1000 for hints, and a level's own budget]";

#[derive(Args, Default, PartialEq)]
#[command(mut_arg("time_ms", |arg| arg.help(TIME_HELP)))]
pub struct Play {
    /// Who plays X: human, easy, medium, hard, best, or 1 to 10 [default: human]
    #[arg(long, short, value_name = "WHO")]
    x: Option<Seat>,
    /// Who plays O: human, easy, medium, hard, best, or 1 to 10 [default: human]
    #[arg(long, short, value_name = "WHO")]
    o: Option<Seat>,
    /// The loser starts the next game, instead of the winner
    #[arg(long)]
    loser_starts: bool,
    /// After a draw the same player starts again, instead of the other
    #[arg(long)]
    same_starter_after_draw: bool,
    /// Makes the computer play the same way each time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub budget: Budget,
}

impl Play {
    /// The level at which the computer plays `side`, or `None` if a person does.
    pub fn level(&self, side: Player) -> Option<Level> {
        match side {
            Player::X => self.x?.0,
            Player::O => self.o?.0,
        }
    }

    pub fn next_game(&self) -> NextGame {
        NextGame {
            winner_starts: !self.loser_starts,
            swap_after_draw: !self.same_starter_after_draw,
        }
    }
}

/// A computer level, or `None` for a person.
#[derive(Clone, Copy, PartialEq)]
struct Seat(Option<Level>);

impl FromStr for Seat {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match text.parse() {
            Ok(level) => Ok(Self(Some(level))),
            Err(_) if text.eq_ignore_ascii_case("human") => Ok(Self(None)),
            Err(_) => Err(UnknownName::new(
                text,
                "player",
                "human, easy, medium, hard or best, or 1 to 10",
            )),
        }
    }
}
