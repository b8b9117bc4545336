//! The command line and its help.

mod analyze;
mod bot;
mod input;
mod perft;
mod play;

pub(super) use {analyze::Analyze, bot::Bot, input::Input, perft::Perft, play::Play};

use crate::game::Unstarted;
use crate::protocol::Limits;
use crate::rules::{Player, Variant};
use clap::{Args, CommandFactory, Parser, Subcommand, error::ErrorKind};
use std::ffi::OsString;

const EXAMPLES: &str = "\
Examples:
  ninefold                                       Nested, for two people
  ninefold play --variant ultimate --o hard      you are X, against the computer
  ninefold analyze x...o....                     the value of every move
  ninefold analyze --variant ultimate 55 46 19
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
    /// Count the sequences of moves of one length
    Perft(Perft),
    /// Play one game over the CodinGame protocol (ultimate-count by default)
    Bot(Bot),
}

#[derive(Args, Clone, Copy)]
pub(super) struct Rules {
    /// The game: classic, nested, ultimate or ultimate-count
    #[arg(long, global = true, help_heading = "Rules")]
    variant: Option<Variant>,
    /// Who moves first [default: o in nested, otherwise x]
    #[arg(long, global = true, help_heading = "Rules", value_name = "x|o")]
    first: Option<Player>,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct Budget {
    /// Milliseconds for each position [default: 1000 for hints, 90 for bot]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Nodes for each position: the same answer on any machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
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

impl Rules {
    /// The empty board of the chosen variant, or else of `default`.
    pub fn new_game(self, default: Variant) -> Unstarted {
        let variant = self.variant.unwrap_or(default);
        Unstarted::new(variant, self.first.unwrap_or(variant.default_starter()))
    }
}

impl Budget {
    /// How long hints take unless a budget is given.
    pub const FOR_HINTS: Limits = Limits::millis(1000);

    /// The limits that were given, or else `default`.
    pub fn or(self, default: Limits) -> Limits {
        match (self.nodes, self.time_ms) {
            (None, None) => default,
            (None, Some(millis)) => Limits::millis(millis),
            (Some(nodes), None) => Limits::nodes(nodes),
            (Some(nodes), Some(millis)) => Limits::nodes(nodes).and_millis(millis),
        }
    }
}
