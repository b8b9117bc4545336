//! `review`: a judgement of every move of a game, with reasons, to read or as JSON.

use super::args::{self, Budget, Rules};
use super::input::each_game;
use super::{Console, Failure};
use crate::coach::{Finding, Judgement, Kind, Lines, Reason, Review};
use crate::engine::Engine;
use crate::game::Game;
use crate::protocol::{Hint, Limits};
use crate::rules::{Board, Cell, Outcome, Player};
use serde::Serialize;
use std::io::{self, Write};

pub(super) fn run(
    rules: Rules,
    options: &args::Review,
    console: &mut Console<'_>,
) -> Result<(), Failure> {
    let mut engine = options.threads.engine(options.budget.or(Limits::NONE));
    let mut gap = "";
    each_game(rules, &options.input, console, |game, output| {
        // So that the answer does not depend on the games before.
        engine.forget();
        let reviewed = Reviewed::new(&mut engine, game, options.budget);
        if options.json {
            serde_json::to_writer(&mut *output, &reviewed.json())?;
            writeln!(output)
        } else {
            write!(output, "{}", std::mem::replace(&mut gap, "\n"))?;
            reviewed.write(output)
        }
    })
}

struct Reviewed<'a> {
    game: &'a Game,
    review: Review,
    mistakes: Vec<Mistake>,
}

/// A finding, with the engine's lines for the move played and for the better one.
struct Mistake {
    finding: Finding,
    played: Vec<Cell>,
    better: Vec<Cell>,
}

impl Mistake {
    fn lines(&self) -> Lines<'_> {
        Lines {
            played: &self.played,
            better: &self.better,
        }
    }

    fn reason(&self) -> Option<Reason> {
        let Finding {
            position,
            assessment,
            ..
        } = &self.finding;
        Reason::for_mistake(*position, assessment, self.lines(), None)
    }
}

impl<'a> Reviewed<'a> {
    fn new(engine: &mut Engine, game: &'a Game, budget: Budget) -> Self {
        let mut review = Review::new(*game.beginning().board(), &game.moves());
        while let Some(question) = review.question() {
            let hints = engine.analyze(&question.position, budget.or(question.limits));
            review.answer(question.position, &hints);
        }
        let explain = |finding: Finding| {
            let [played, better] = [finding.assessment.played(), finding.better].map(|hint| {
                let (position, cell) = review.as_asked(finding.position, hint.cell);
                let explained = engine.explain(&position, cell, budget.or(Limits::NONE));
                explained.map_or(Vec::new(), |it| review.as_played(&it.line))
            });
            Mistake {
                finding,
                played,
                better,
            }
        };
        let mistakes = review.findings().map(explain).collect();
        Self {
            game,
            review,
            mistakes,
        }
    }

    fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        let result = match self.game.outcome() {
            Some(Outcome::Win(winner)) => format!("{winner} wins"),
            Some(Outcome::Draw) => "a draw".to_owned(),
            None => "unfinished".to_owned(),
        };
        writeln!(output, "{}, {result}", self.game.variant())?;
        if self.game.last_move().is_none() {
            return writeln!(output, "There are no moves to review.");
        }
        let [x, o] = self.accuracies();
        writeln!(output, "Accuracy: X {x}%, O {o}%")?;
        for mistake in &self.mistakes {
            let Finding {
                ply,
                position,
                assessment,
                better,
            } = mistake.finding;
            let charge = match assessment.judgement() {
                Judgement::Error => "is an error",
                _ => "seems weak",
            };
            let (player, played) = (position.turn(), named(assessment.played()));
            writeln!(output, "\nMove {}: {player}'s {played} {charge}.", ply + 1)?;
            write_reason(output, mistake.reason(), &mistake.played)?;
            writeln!(output, "Better was {}.", named(better))?;
            let reason = Reason::for_better(position, &assessment, mistake.lines(), None);
            write_reason(output, reason, &mistake.better)?;
        }
        match self.review.conclusion(None) {
            Some(conclusion) => writeln!(output, "\n{}", conclusion.sentence),
            None => Ok(()),
        }
    }

    /// A side that has not moved has got nothing wrong.
    fn accuracies(&self) -> [u8; 2] {
        Player::ALL.map(|player| self.review.accuracy(player).unwrap_or(100))
    }

    fn json(&self) -> JsonReview {
        let judged = |(ply, cell): (usize, &Cell)| {
            let mistake = self.mistakes.iter().find(|it| it.finding.ply == ply);
            let reason = mistake.and_then(Mistake::reason);
            JsonMove {
                r#move: cell.to_string(),
                judgement: self.review.judgement(ply).map(Judgement::name),
                better: mistake.map(|it| it.finding.better.cell.to_string()),
                reason: (reason.filter(|it| it.kind != Kind::Line)).map(|it| it.sentence),
            }
        };
        let [x, o] = self.accuracies();
        JsonReview {
            accuracy: JsonAccuracy { x, o },
            moves: self.game.moves().iter().enumerate().map(judged).collect(),
        }
    }
}

fn named(hint: Hint) -> String {
    format!("{} ({})", hint.cell, hint.verdict)
}

/// The sentence if an idea holds, and then the line.
fn write_reason(output: &mut dyn Write, reason: Option<Reason>, line: &[Cell]) -> io::Result<()> {
    if let Some(reason) = reason.filter(|it| it.kind != Kind::Line) {
        writeln!(output, "  {}", reason.sentence)?;
    }
    let moves: Vec<_> = line.iter().map(Cell::to_string).collect();
    writeln!(output, "  Line: {}", moves.join(" "))
}

#[derive(Serialize)]
struct JsonReview {
    accuracy: JsonAccuracy,
    moves: Vec<JsonMove>,
}

#[derive(Serialize)]
struct JsonAccuracy {
    x: u8,
    o: u8,
}

#[derive(Serialize)]
struct JsonMove {
    r#move: String,
    judgement: Option<&'static str>,
    better: Option<String>,
    reason: Option<String>,
}
