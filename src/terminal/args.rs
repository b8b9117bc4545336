//! The command line and its help.

use super::Failure;
use crate::game::{Game, NextGame, Unstarted};
use crate::notation::{Reader, quote};
use crate::protocol::{Level, Limits};
use crate::rules::{Player, Variant};
use clap::{Args, CommandFactory, Parser, Subcommand, error::ErrorKind};
use std::{ffi::OsString, str::FromStr};

const EXAMPLES: &str = "\
Examples:
  ninefold                                       Nested, for two people
  ninefold play --variant ultimate --o hard      you are X, against the computer
  ninefold analyze x...o....                     the value of every move
  ninefold analyze --variant ultimate 55 46 19
  ninefold help analyze                          more about one command";

const PLAY_EXAMPLES: &str = "\
On your turn, type a row and a column from 1 (5 5, or 55), or undo, hint, help or quit.

Examples:
  ninefold play --variant classic --o best
  ninefold play --variant ultimate --x easy --first o
  ninefold play --x hard --o medium --seed 7     watch the same games each time";

const ANALYZE_EXAMPLES: &str = "\
Hints (N counts the marks to the end of the game, the hinted move included):
  W7, L12      a proven win or loss in exactly N
  W≤9, L≤14    a proven win or loss within N
  D6, D        a proven draw
  62%          not proven: the expected score, a draw counting half

Examples:
  ninefold analyze x...o....
  ninefold analyze --variant nested --time-ms 5000 55 14 41
  ninefold analyze '#variant=ultimate&moves=55-46-19'
  ninefold analyze 'https://uttt.ai/init?actions=x40o38'
  ninefold analyze --variant ultimate --json --nodes 100000 < games.txt";

const PERFT_EXAMPLES: &str = "\
Examples:
  ninefold perft --variant classic --depth 9
  ninefold perft --variant ultimate --depth 6 55 46";

const BOT_EXAMPLES: &str = "\
Each turn it reads the opponent's `row col` (from 0; `-1 -1` if it opens), a count,
and that many allowed `row col`, each on a line. It answers with one of those.

Examples:
  ninefold bot
  ninefold bot --variant ultimate --level medium --seed 7
  printf '%s\\n' '-1 -1' 2 '4 4' '0 0' | ninefold bot --time-ms 20";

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
    #[command(after_help = PLAY_EXAMPLES)]
    Play(Play),
    /// Show the value of every legal move
    #[command(after_help = ANALYZE_EXAMPLES, alias = "analyse")]
    Analyze(Analyze),
    /// Count the sequences of moves of one length
    #[command(after_help = PERFT_EXAMPLES)]
    Perft(Perft),
    /// Play one game over the CodinGame protocol (ultimate-count by default)
    #[command(after_help = BOT_EXAMPLES)]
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

#[derive(Args, Default, PartialEq)]
pub(super) struct Play {
    /// Who plays X: human, easy, medium, hard or best [default: human]
    #[arg(long, short, value_name = "WHO")]
    x: Option<Seat>,
    /// Who plays O: human, easy, medium, hard or best [default: human]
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

#[derive(Args)]
pub(super) struct Analyze {
    /// A list of moves, a position or a link [default: one on each line of standard input]
    #[arg(value_name = "TEXT")]
    text: Vec<OsString>,
    /// Print one line of JSON for each position
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub(super) struct Perft {
    /// A list of moves, a position or a link [default: the empty board]
    #[arg(value_name = "TEXT")]
    text: Vec<OsString>,
    /// The number of moves in each sequence
    #[arg(long, value_name = "N")]
    pub depth: u32,
}

#[derive(Args)]
pub(super) struct Bot {
    /// How well it plays: easy, medium, hard or best
    #[arg(long, default_value = "best")]
    pub level: Level,
    /// Makes it play the same way each time, given --nodes
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub(super) struct Budget {
    /// Milliseconds for each position [default: 1000 for hints, 90 for bot]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Nodes for each position: the same answer on any machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

/// A computer level, or `None` for a person.
#[derive(Clone, Copy, PartialEq)]
struct Seat(Option<Level>);

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(level) => Ok(Self(Some(level))),
            Err(_) if text.eq_ignore_ascii_case("human") => Ok(Self(None)),
            Err(_) => Err(format!(
                "{} is not a player: use human, easy, medium, hard or best",
                quote(text)
            )),
        }
    }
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
    let could_be_board = |byte: &u8| b"xoXO0.-_ ,/|;\t\r\n".contains(byte);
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

    pub fn read(self, text: &[u8]) -> Result<Game, Failure> {
        if text.is_empty() && self.variant.is_none() {
            let message = "give a game or position, or --variant for the empty board";
            return Err(Failure::BadInput(message.to_owned()));
        }
        let reader = Reader::new().variant(self.variant).first(self.first);
        Ok(reader.read(text)?.game)
    }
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

impl Analyze {
    /// `None` to read standard input.
    pub fn text(&self) -> Option<Vec<u8>> {
        (!self.text.is_empty() && self.text != ["-"]).then(|| joined(&self.text))
    }
}

impl Perft {
    pub fn text(&self) -> Vec<u8> {
        joined(&self.text)
    }
}

fn joined(words: &[OsString]) -> Vec<u8> {
    words.join(" ".as_ref()).into_encoded_bytes()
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
