//! `match`: two contestants, their games as they end, and the Elo difference.

use super::codingame::CodinGame;
use super::runner::{Contestant, Forfeit, Record, Schedule, Thought, progress};
use super::statistics::{Tally, elo};
use crate::engine::Engine;
use crate::game::Game;
use crate::notation;
use crate::protocol::{Level, Limits};
use crate::rules::{Board, Cell, Position, Variant};
use crate::terminal::args::{Entrant, Match, Rules};
use crate::terminal::{Console, Failure, seeds::Seeds};
use serde::{Serialize, Serializer};
use std::io::{self, Write};
use std::ops::ControlFlow;

const SEATS: [&str; 2] = ["A", "B"];

pub fn run(rules: Rules, options: &Match, console: &mut Console<'_>) -> Result<(), Failure> {
    let start = *rules.new_game(Variant::UltimateCount).board();
    let schedule = Schedule {
        start,
        games: 0..options.games as usize,
        opening_plies: options.opening_plies(start.variant()),
        seed: options
            .seed
            .unwrap_or_else(|| Seeds::new(None).draw() >> 32),
    };
    let table = |_| [&options.a, &options.b].map(|entrant| seat(entrant, options));
    let mut tables: Vec<_> = (0..options.games.min(options.jobs.into()))
        .map(table)
        .collect();
    let (bar, output) = (
        progress(schedule.games.len(), "games"),
        &mut *console.output,
    );
    if !options.json {
        let (a, b, variant, seed) = (&options.a, &options.b, start.variant(), schedule.seed);
        writeln!(output, "A is {a} and B is {b}; {variant}, seed {seed}")?;
        output.flush()?;
    }
    let (mut totals, mut records) = (Totals::default(), Vec::new());
    let failure = schedule.play(&mut tables, |record| {
        totals.add(&record);
        bar.set_message(totals.tally.to_string());
        bar.inc(1);
        if options.json {
            records.push(record);
        } else if let Err(error) = bar.suspend(|| write_game(output, start, &record)) {
            return ControlFlow::Break(error);
        }
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    failure?.map_or(Ok(()), Err)?;
    if options.json {
        let json = totals.json(&schedule, &records);
        serde_json::to_writer(&mut *output, &json).map_err(io::Error::from)?;
        Ok(writeln!(output)?)
    } else {
        Ok(totals.write(output)?)
    }
}

fn seat(entrant: &Entrant, options: &Match) -> Box<dyn Contestant> {
    match entrant {
        Entrant::Level(level) => Box::new(Computer {
            engine: Engine::new(),
            level: *level,
            limits: options.limits(*level),
        }),
        Entrant::Program(command) => Box::new(CodinGame::new(command, options.longest_move())),
    }
}

struct Computer {
    engine: Engine,
    level: Level,
    limits: Limits,
}

impl Contestant for Computer {
    /// A pair's second game must not profit from its first.
    fn begin(&mut self, _: &Position) -> Result<(), Forfeit> {
        self.engine.forget();
        Ok(())
    }

    fn choose(&mut self, board: &Position, seed: u64) -> Result<Cell, Forfeit> {
        let choice = self.engine.choose(board, self.level, seed, self.limits);
        choice.ok_or_else(|| "found no move".to_owned())
    }
}

fn link(start: Position, record: &Record) -> String {
    let play = |game: Game, cell: &Cell| game.play(*cell).unwrap_or(game);
    notation::link(&record.moves.iter().fold(Game::set_up(start), play), false)
}

fn cause(record: &Record) -> Option<String> {
    (record.forfeiter()).map(|(seat, cause)| format!("{} {cause}", SEATS[seat]))
}

fn write_game(output: &mut dyn Write, start: Position, record: &Record) -> io::Result<()> {
    let result = ["B wins", "a draw", "A wins"][usize::from(record.half_points())];
    let cause = cause(record).map_or(String::new(), |cause| format!(", as {cause}"));
    let (number, side, link) = (record.number + 1, record.sides[0], link(start, record));
    writeln!(
        output,
        "Game {number}, A as {side}: {result}{cause}\n  {link}"
    )?;
    output.flush()
}

#[derive(Default)]
struct Totals {
    tally: Tally,
    thought: [Thought; 2],
    forfeits: [usize; 2],
    left_opening: [usize; 2],
}

impl Totals {
    fn add(&mut self, record: &Record) {
        self.tally.add(record.half_points());
        for seat in 0..2 {
            self.thought[seat].add(record.thought[seat]);
            self.forfeits[seat] += usize::from(record.forfeiter().is_some_and(|it| it.0 == seat));
            self.left_opening[seat] += usize::from(record.left_opening[seat]);
        }
    }

    fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        let [wins, draws, losses] = self.tally.record();
        let [score, low, high] = self.tally.score();
        let rating = |score| match elo(score) {
            Some(rating) => format!("{:+}", rating.round() as i32),
            None => format!("{}infinity", if score > 0.5 { '+' } else { '-' }),
        };
        writeln!(
            output,
            "\nA: wins {wins}, draws {draws}, losses {losses}, score {:.1}%",
            100.0 * score
        )?;
        let [rating, low, high] = [score, low, high].map(rating);
        writeln!(
            output,
            "Elo of A against B: {rating} (95% interval {low} to {high})"
        )?;
        let [a, b] = self.thought.map(Thought::millis_a_move);
        writeln!(output, "Mean time a move: A {a:.1} ms, B {b:.1} ms")?;
        for (seat, name) in SEATS.iter().enumerate() {
            if self.forfeits[seat] > 0 {
                writeln!(
                    output,
                    "Games that {name} forfeited: {}",
                    self.forfeits[seat]
                )?;
            }
            if self.left_opening[seat] > 0 {
                let count = self.left_opening[seat];
                writeln!(
                    output,
                    "Openings that {name} left for a legal move not listed: {count}"
                )?;
            }
        }
        Ok(())
    }

    fn json<'a>(&self, schedule: &Schedule, records: &'a [Record]) -> JsonMatch<'a> {
        let [wins, draws, losses] = self.tally.record();
        let [score, low, high] = self.tally.score();
        let rating = |score| elo(score).map(|rating| (rating * 10.0).round() / 10.0);
        JsonMatch {
            variant: schedule.start.variant().name(),
            seed: schedule.seed,
            wins,
            draws,
            losses,
            score,
            elo: rating(score),
            elo_interval: [low, high].map(rating),
            games: JsonGames(schedule.start, records),
        }
    }
}

#[derive(Serialize)]
struct JsonMatch<'a> {
    variant: &'static str,
    seed: u64,
    wins: usize,
    draws: usize,
    losses: usize,
    score: f64,
    elo: Option<f64>,
    elo_interval: [Option<f64>; 2],
    games: JsonGames<'a>,
}

/// Spelt out one at a time, so that a long match holds only its records.
struct JsonGames<'a>(Position, &'a [Record]);

#[derive(Serialize)]
struct JsonGame {
    side: &'static str,
    result: &'static str,
    cause: Option<String>,
    link: String,
}

impl Serialize for JsonGames<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|record| JsonGame {
            side: record.sides[0].name(),
            result: ["loss", "draw", "win"][usize::from(record.half_points())],
            cause: cause(record),
            link: link(self.0, record),
        }))
    }
}
