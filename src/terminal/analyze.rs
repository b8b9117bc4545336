//! `analyze`: the hints of one position or a stream of them, to read or as JSON.

use super::args::{Analyze, Budget, Rules};
use super::{Console, Failure, drawing, input::each_game};
use crate::engine::Engine;
use crate::game::Game;
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::{Board, Outcome, Player};
use serde::Serialize;
use std::io::{self, Write};

pub(super) fn run(
    rules: Rules,
    options: &Analyze,
    console: &mut Console<'_>,
) -> Result<(), Failure> {
    let mut analyst = Analyst {
        engine: options.threads.engine(options.budget.or(Budget::FOR_HINTS)),
        options,
        colour: console.colour,
        has_answered: false,
    };
    each_game(rules, &options.input, console, |game, output| {
        analyst.answer(game, output)
    })
}

struct Analyst<'a> {
    engine: Engine,
    options: &'a Analyze,
    colour: bool,
    has_answered: bool,
}

impl Analyst<'_> {
    fn answer(&mut self, game: &Game, output: &mut dyn Write) -> io::Result<()> {
        let limits = self.options.budget.or(Budget::FOR_HINTS);
        // So that neither the answer nor the memory in use depends on the lines before.
        self.engine.forget();
        let (engine, with_lines) = (&mut self.engine, self.options.lines);
        if self.options.json {
            let json = analysis_json(engine, game, limits, with_lines);
            serde_json::to_writer(&mut *output, &json)?;
            return writeln!(output);
        }
        let hints = engine.analyze(game.board(), limits);
        let gap = if self.has_answered { "\n" } else { "" };
        let board = drawing::hints(game, &hints, self.colour);
        write!(output, "{gap}{}\n{board}", heading(game))?;
        write!(output, "{}", drawing::chances(&hints))?;
        for hint in drawing::best(&hints).iter().filter(|_| with_lines) {
            let line = line(engine, game, hint).join(" ");
            writeln!(output, "Line: {line} ({})", hint.verdict)?;
        }
        if let Game::Finished(end) = game {
            write!(output, "{}", drawing::result(end))?;
        }
        self.has_answered = true;
        Ok(())
    }
}

/// What `analyze --json` prints for `game`.
pub fn analysis_json(
    engine: &mut Engine,
    game: &Game,
    limits: Limits,
    with_lines: bool,
) -> impl Serialize + Send + use<> {
    let hints = engine.analyze(game.board(), limits);
    let each = |hint| JsonMove::new(hint, with_lines.then(|| line(engine, game, hint)));
    JsonPosition::new(game, hints.iter().map(each).collect())
}

fn line(engine: &mut Engine, game: &Game, hint: &Hint) -> Vec<String> {
    let cells = engine.line_of(game.board(), *hint);
    cells.iter().map(ToString::to_string).collect()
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
    chances: JsonChances,
    book: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<String>>,
}

#[derive(Serialize)]
struct JsonChances {
    win: f64,
    draw: f64,
    loss: f64,
}

impl JsonPosition {
    fn new(game: &Game, moves: Vec<JsonMove>) -> Self {
        let name = |outcome: Outcome| outcome.winner().map_or("draw", Player::name);
        Self {
            variant: game.variant().name(),
            turn: game.turn().map(Player::name),
            outcome: game.outcome().map(name),
            moves,
        }
    }
}

impl JsonMove {
    fn new(hint: &Hint, line: Option<Vec<String>>) -> Self {
        let [win, draw, loss] = hint.chances.fractions();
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
            chances: JsonChances { win, draw, loss },
            book: hint.book,
            line,
        }
    }
}
