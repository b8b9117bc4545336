//! The options of `match` and `rate`.

use crate::arena::{Arena, ArenaError, Conditions, Entrant, Stop};
use crate::rules::{Board, Position, Variant};
use clap::{Args, value_parser};
use std::path::PathBuf;

const MATCH_EXAMPLES: &str = "\
A program is started by the shell for each game, and speaks the CodinGame protocol:
see `ninefold help bot`. If it crashes, runs out of time or plays an illegal move,
it loses that game and the match goes on. Ctrl-C gives the result so far.

Examples:
  ninefold match 'run:python3 bot.py' hard --games 200 --jobs 2
  ninefold match run:./new run:./old --sprt 20 --log new.log
  ninefold match run:./a run:./b 'run:node c.js' 7     a round robin
  ninefold match medium easy --variant nested --games 20 --json";

const RATE_EXAMPLES: &str = "\
It plays the ten levels, each on its own budget, and keeps to the one nearest the
rating so far. Level 1 is rated 400. Ctrl-C gives the rating so far.

Examples:
  ninefold rate 'run:python3 bot.py'
  ninefold rate run:./bot --games 1000 --jobs 4 --log bot.log --json";

#[derive(Args)]
#[command(after_help = MATCH_EXAMPLES)]
pub struct Match {
    /// Two, or more for a round robin: each easy, medium, hard, best, 1 to 10, or run:COMMAND
    #[arg(value_name = "PLAYER", required = true)]
    pub players: Vec<Entrant>,
    #[command(flatten)]
    pub options: MatchOptions,
}

/// All of a match but its players.
#[derive(Args)]
pub struct MatchOptions {
    /// Games between each two players; each opening is played from both sides
    /// [default: 100, or with --sprt as many as it takes]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Stop once it is clear whether A is this many Elo stronger than B, or no stronger
    #[arg(long, value_name = "ELO", value_parser = gain)]
    pub sprt: Option<f64>,
    /// Random moves that begin each pair of games [default: 4, and 1 in classic]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=81))]
    opening_plies: Option<u8>,
    #[command(flatten)]
    pub arena: ArenaOptions,
}

#[derive(Args)]
#[command(after_help = RATE_EXAMPLES)]
pub struct Rate {
    /// Who is rated: run:COMMAND for a program, or a level
    pub player: Entrant,
    /// How many games; four times as many halve the interval
    #[arg(long, value_name = "N", default_value_t = 160, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    #[command(flatten)]
    pub arena: ArenaOptions,
}

/// How games are played, whoever plays whom.
#[derive(Args)]
pub struct ArenaOptions {
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Milliseconds for each move [default: 100; the levels below best keep their own budgets]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// How far a program may overrun that time before it loses
    #[arg(long, value_name = "N", default_value_t = 250)]
    margin_ms: u64,
    /// Nodes for each move of a level, instead of time: the same games on any machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Fixes the openings and the levels' choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep each game in this file, and carry on from those already there
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print the result and every game as one line of JSON
    #[arg(long)]
    pub json: bool,
}

impl MatchOptions {
    /// `None` if only the sequential test ends the match.
    pub fn games(&self) -> Option<usize> {
        let usual = self.sprt.is_none().then_some(100);
        self.games.or(usual).map(|games| games as usize)
    }

    /// In Classic, two random moves can already lose the game.
    pub fn opening_plies(&self, start: &Position) -> usize {
        let is_classic = start.variant() == Variant::Classic;
        let usual = if is_classic { 1 } else { 4 };
        self.opening_plies.map_or(usual, usize::from)
    }
}

impl ArenaOptions {
    /// An arena that Ctrl-C stops.
    pub fn open(
        &self,
        entrants: &[Entrant],
        start: Position,
        opening_plies: usize,
    ) -> Result<Arena, ArenaError> {
        let conditions = Conditions {
            start,
            opening_plies,
            time_ms: self.time_ms,
            margin_ms: self.margin_ms,
            nodes: self.nodes,
        };
        let (log, stop) = (self.log.as_deref(), Stop::on_ctrl_c()?);
        Arena::open(entrants, conditions, self.jobs.into(), self.seed, log, stop)
    }

    /// What to tell someone who has pressed Ctrl-C.
    pub fn how_to_resume(&self) -> &'static str {
        match self.log {
            Some(_) => "Run the same command again to carry on.",
            None => "With --log FILE, it could carry on later.",
        }
    }
}

fn gain(text: &str) -> Result<f64, &'static str> {
    let elo = text.parse().ok().filter(|elo| (0.1..=1000.0).contains(elo));
    elo.ok_or("give a gain in Elo from 0.1 to 1000")
}
