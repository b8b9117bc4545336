//! What `match` and `rate` both print: the players, each game, and how the players behaved.

use super::json;
use crate::arena::{Arena, Entrant, Record, Standings};
use crate::notation;
use crate::rules::{Board, Position};
use crate::terminal::{Failure, args::ArenaOptions, progress::progress};
use indicatif::ProgressBar;
use serde::Serialize;
use std::io::{self, Write};

/// The shell's status for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

pub struct Session<'a> {
    /// What each entrant is called in the lines of games.
    pub labels: Vec<String>,
    pub standings: Standings,
    start: Position,
    options: &'a ArenaOptions,
    /// Kept only for JSON, which comes at the end.
    games: Vec<json::Game>,
    /// How many of the labels are letters, of players that the command line named.
    named: usize,
    bar: ProgressBar,
    output: &'a mut dyn Write,
}

impl<'a> Session<'a> {
    pub fn new(
        labels: Vec<String>,
        start: Position,
        options: &'a ArenaOptions,
        games: Option<usize>,
        output: &'a mut dyn Write,
    ) -> Self {
        Self {
            standings: Standings::new(labels.len()),
            labels,
            start,
            options,
            games: Vec::new(),
            named: 0,
            bar: progress(games, "games"),
            output,
        }
    }

    /// Says who the first labels stand for.
    pub fn introduce(&mut self, entrants: &[Entrant], arena: &Arena) -> io::Result<()> {
        self.named = entrants.len();
        if self.options.json {
            return Ok(());
        }
        let players = self.labels.iter().zip(entrants);
        let players = Vec::from_iter(players.map(|(label, name)| format!("{label} is {name}")));
        let players = players.join(if players.len() == 2 { " and " } else { ", " });
        let (variant, seed) = (self.start.variant(), arena.seed());
        writeln!(self.output, "{players}; {variant}, seed {seed}")?;
        if arena.logged_games() > 0 {
            let games = arena.logged_games();
            writeln!(self.output, "Games taken from the log: {games}")?;
        }
        self.output.flush()
    }

    pub fn add(&mut self, record: Record) -> io::Result<()> {
        self.standings.add(&record);
        self.bar.inc(1);
        let players = record.fixture.players.map(|it| self.labels[it].clone());
        let cause = record.forfeit();
        let game = json::Game {
            side: record.side().name(),
            result: ["loss", "draw", "win"][usize::from(record.half_points())],
            cause: cause.map(|(seat, cause)| format!("{} {cause}", players[seat])),
            link: notation::link(&record.line.clone().into(), false),
            players,
        };
        if self.options.json {
            self.games.push(game);
            return Ok(());
        }
        let line = self.describe(&record, &game);
        self.bar.suspend(|| {
            writeln!(self.output, "{line}\n  {}", game.link)?;
            self.output.flush()
        })
    }

    fn describe(&self, record: &Record, game: &json::Game) -> String {
        let [first, second] = &game.players;
        let mut line = format!(
            "Game {}, {first} as {}",
            self.standings.games,
            record.side()
        );
        if self.labels.len() > 2 {
            line += &format!(" against {second}");
        }
        line += &match record.half_points() {
            0 => format!(": {second} wins"),
            1 => ": a draw".to_owned(),
            _ => format!(": {first} wins"),
        };
        if let Some(cause) = &game.cause {
            line += &format!(", as {cause}");
        }
        line
    }

    pub fn show_progress(&self, message: String) {
        self.bar.set_message(message);
    }

    /// Prints the result, which is `text` or the fields of `result`.
    pub fn finish(
        self,
        arena: &Arena,
        is_interrupted: bool,
        text: &str,
        result: &impl Serialize,
    ) -> Result<(), Failure> {
        self.bar.finish_and_clear();
        if self.options.json {
            let report = json::Report {
                variant: self.start.variant().name(),
                seed: arena.seed(),
                interrupted: is_interrupted,
                record: self.standings.record(0).into(),
                result,
                games: &self.games,
            };
            serde_json::to_writer(&mut *self.output, &report).map_err(io::Error::from)?;
            writeln!(self.output)?;
        } else {
            let mut summary = String::from("\n");
            if is_interrupted {
                let advice = self.options.how_to_resume();
                let games = self.standings.games;
                summary += &format!("Interrupted; games played: {games}. {advice}\n");
            }
            if self.standings.games > 0 {
                summary += text;
                summary += &self.conduct();
            }
            write!(self.output, "{summary}")?;
        }
        self.output.flush()?;
        if is_interrupted {
            return Err(Failure::Reported(INTERRUPTED));
        }
        Ok(())
    }

    fn conduct(&self) -> String {
        let players = self.labels.iter().zip(&self.standings.players);
        let players = players.take(self.named);
        let times = players
            .clone()
            .map(|(label, totals)| format!("{label} {:.1} ms", totals.thought.millis_a_move()));
        let mut text = format!("Mean time a move: {}\n", Vec::from_iter(times).join(", "));
        for (label, totals) in players {
            if let Some(cause) = &totals.first_forfeit {
                let count = totals.forfeits;
                text += &format!("Games that {label} forfeited: {count}\n");
                text += &format!("  In the first, it {cause}\n");
            }
            if let count @ 1.. = totals.openings_left {
                text +=
                    &format!("Openings that {label} left for a legal move not listed: {count}\n");
            }
        }
        text
    }
}
