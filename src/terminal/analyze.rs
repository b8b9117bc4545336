//! `analyze`: the hints of one position or a stream of them, to read or as JSON.

use super::args::{Analyze, Budget, Rules};
use super::{Console, Failure, drawing};
use crate::engine::Engine;
use crate::game::Game;
use crate::notation::Entries;
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Outcome, Player};
use serde::Serialize;
use std::io::{self, Write};
use std::process::ExitCode;

pub(super) fn run(
    rules: Rules,
    options: &Analyze,
    console: &mut Console<'_>,
) -> Result<(), Failure> {
    let mut analyst = Analyst {
        engine: Engine::new(),
        options,
        output: &mut *console.output,
        colour: console.colour,
        has_answered: false,
    };
    if let Some(text) = options.text() {
        return Ok(analyst.answer(&rules.read(&text)?)?);
    }
    if console.typed_input {
        let prompt = "Type a game or position on each line. End the input (Ctrl-D) to stop.";
        writeln!(console.errors, "{prompt}")?;
    }
    let mut result = Ok(());
    for entry in Entries::new(&mut *console.input) {
        let entry = entry?;
        let text = entry.text.map_err(Failure::from);
        match text.and_then(|text| rules.read(text.as_bytes())) {
            Ok(game) => analyst.answer(&game)?,
            Err(failure) => {
                failure.on_line(entry.number).report(console.errors);
                result = Err(Failure::Reported(ExitCode::FAILURE));
            }
        }
    }
    result
}

struct Analyst<'a> {
    engine: Engine,
    options: &'a Analyze,
    output: &'a mut dyn Write,
    colour: bool,
    has_answered: bool,
}

impl Analyst<'_> {
    fn answer(&mut self, game: &Game) -> io::Result<()> {
        let limits = self.options.budget.or(Budget::FOR_HINTS);
        // So that neither the answer nor the memory in use depends on the lines before.
        self.engine.forget();
        let hints = self.engine.analyze(game.board(), limits);
        if self.options.json {
            serde_json::to_writer(&mut *self.output, &JsonPosition::new(game, &hints))?;
            writeln!(self.output)?;
        } else {
            let gap = if self.has_answered { "\n" } else { "" };
            let board = drawing::hints(game, &hints, self.colour);
            write!(self.output, "{gap}{}\n{board}", heading(game))?;
            if let Game::Finished(end) = game {
                write!(self.output, "{}", drawing::result(end))?;
            }
        }
        self.has_answered = true;
        self.output.flush()
    }
}

fn heading(game: &Game) -> String {
    let (variant, board) = (game.variant(), game.board());
    match (game.outcome(), drawing::destination(board)) {
        (Some(_), _) => format!("{variant}, finished"),
        (None, Some(place)) => format!("{variant}, {} to play in {place}", board.turn()),
        (None, None) => format!("{variant}, {} to play", board.turn()),
    }
}

#[derive(Serialize)]
struct JsonPosition {
    variant: &'static str,
    turn: Option<&'static str>,
    outcome: Option<&'static str>,
    moves: Vec<JsonMove>,
}

#[derive(Serialize)]
struct JsonMove {
    r#move: String,
    result: &'static str,
    plies: Option<u8>,
    exact: bool,
    score: f64,
}

impl JsonPosition {
    fn new(game: &Game, hints: &[Hint]) -> Self {
        let name = |outcome: Outcome| outcome.winner().map_or("draw", Player::name);
        Self {
            variant: game.variant().name(),
            turn: game.turn().map(Player::name),
            outcome: game.outcome().map(name),
            moves: hints.iter().map(JsonMove::new).collect(),
        }
    }
}

impl JsonMove {
    fn new(hint: &Hint) -> Self {
        Self {
            r#move: hint.cell.to_string(),
            result: match hint.verdict {
                Verdict::Win { .. } => "win",
                Verdict::Draw { .. } => "draw",
                Verdict::Loss { .. } => "loss",
                Verdict::Estimate { .. } => "unknown",
            },
            plies: hint.verdict.plies(),
            exact: hint.verdict.is_exact(),
            score: hint.verdict.score(),
        }
    }
}
