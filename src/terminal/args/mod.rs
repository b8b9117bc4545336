//! The command line and its help.

mod analyze;
mod bot;
mod budget;
mod draw;
mod input;
mod matches;
mod perft;
mod play;
mod review;
mod rules;

pub use budget::Budget;
pub(crate) use matches::MatchOptions;
pub(super) use {
    analyze::Analyze,
    bot::Bot,
    budget::Threads,
    draw::Draw,
    input::Input,
    matches::{ArenaOptions, Match, Rate},
    perft::Perft,
    play::Play,
    review::Review,
    rules::Rules,
};

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use std::ffi::OsString;

const EXAMPLES: &str = "\
Examples:
  ninefold                                       Nested, for two people
  ninefold play --variant ultimate --o hard      you are X, against the computer
  ninefold analyze x...o....                     the value of every move
  ninefold analyze --variant ultimate 55 46 19
  ninefold rate 'run:python3 bot.py'             your program's rating
  ninefold match run:./new run:./old             which of two programs is stronger
  ninefold help analyze                          more about one command";

/// Tic-tac-toe on the 3x3 and 9x9 boards, with an analyzer that proves its hints
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten, next_help_heading = "Options of play")]
    pub play: Play,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play Nested or another variant; this runs if no command is given
    #[command(after_help = play::EXAMPLES)]
    Play(Play),
    /// Show the value of every legal move
    #[command(alias = "analyse")]
    Analyze(Analyze),
    /// Judge every move of a game, and say why the mistakes were mistakes
    Review(Review),
    /// Print a position as an SVG picture
    Draw(Draw),
    /// Play levels or programs against each other, and give their difference in Elo
    Match(Match),
    /// Play a program against the ten levels, and give its rating
    Rate(Rate),
    /// Count the sequences of moves of one length
    Perft(Perft),
    /// Play one game over the CodinGame protocol (ultimate-count by default)
    Bot(Bot),
}

impl Cli {
    pub fn read(args: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let cli = Self::try_parse_from(args.into_iter().map(shield_position))?;
        if cli.command.is_some() && cli.play != Play::default() {
            let message = "options other than --variant and --first go after the command";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, message));
        }
        Ok(cli)
    }
}

/// Puts a space before a position such as `----x----`, so that it is not taken for an option.
fn shield_position(arg: OsString) -> OsString {
    let could_be_board = |byte: &u8| b"xoXO0.-_+ ,/|;\t\r\n".contains(byte);
    match arg.as_encoded_bytes().get(..5) {
        Some(start @ [b'-', ..]) if start.iter().all(could_be_board) => {
            OsString::from_iter([" ".into(), arg])
        }
        _ => arg,
    }
}
