//! The two lines above the board.

use super::{games::rules, review::describe_finding};
use crate::app::{App, play::Refusal, study::Why, words};
use crate::protocol::Explanation;
use crate::rules::{Board, Cell, Player, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// What just happened in the game.
    Quiet,
    /// Something that was asked for.
    Answer,
    Refusal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// Whose turn it is and where, or the result and why.
    pub headline: String,
    /// The player to move, or the winner.
    pub player: Option<Player>,
    pub thinking: bool,
    /// The last move in words, or whatever matters more just now.
    pub message: String,
    pub tone: Tone,
}

impl App {
    pub fn status(&self) -> Status {
        let (tone, message) = match (self.refusal, self.answer()) {
            (Some(refusal), _) => (Tone::Refusal, self.describe_refusal(refusal)),
            (None, Some(answer)) => (Tone::Answer, answer),
            (None, None) => (Tone::Quiet, self.describe_last_move()),
        };
        let game = self.shown();
        Status {
            headline: words::status(self.position()),
            player: game.turn().or_else(|| game.outcome()?.winner()),
            thinking: self.thinker().is_some(),
            message,
            tone,
        }
    }

    fn describe_refusal(&self, refusal: Refusal) -> String {
        match refusal.rule {
            Some(rule) if !self.waits_for_computer() => words::refusal(rule),
            _ => format!("The computer is playing {}.", self.position().turn()),
        }
    }

    fn answer(&self) -> Option<String> {
        let position = self.position();
        match (&self.why, self.preview) {
            (Some(Why::Picking), _) => Some("Pick a hint to see the line behind it.".to_owned()),
            (Some(Why::Waiting(_)), _) => Some("Finding the line…".to_owned()),
            (Some(Why::Showing { line, .. }), _) => describe_line(position, line),
            (None, Some(cell)) => {
                // Kept to two lines, or the board would shift between the two taps.
                let effect = describe_move(position, cell, "plays here".to_owned())?;
                Some(format!("Press again: {effect}"))
            }
            (None, None) => self.shown_finding().map(|it| describe_finding(&it)),
        }
    }

    fn describe_last_move(&self) -> String {
        let after = self.position();
        let exploring = match (&self.explored, self.paused) {
            (Some(_), _) => "Exploring. ",
            (None, true) => "Paused. ",
            (None, false) => "",
        };
        let text = match self.shown().last_move() {
            None => rules(self.variant())[0].to_owned(),
            Some(cell) => {
                let plays = Some(format!("plays {}", words::place(cell)));
                words::sentence(after.turn().other(), &[plays, words::closing(after, cell)])
            }
        };
        format!("{exploring}{text}")
    }
}

/// "X {lead}, takes the top grid and sends O to the left grid."
fn describe_move(position: Position, cell: Cell, lead: String) -> Option<String> {
    let after = position.play(cell).ok()?;
    let clauses = [
        Some(lead),
        words::closing(after, cell),
        words::sending(after),
    ];
    Some(words::sentence(position.turn(), &clauses))
}

fn describe_line(
    position: Position,
    Explanation { verdict, line }: &Explanation,
) -> Option<String> {
    let sentence = describe_move(position, *line.first()?, words::verdict(*verdict))?;
    let caveat = if verdict.is_proven() {
        ""
    } else {
        "Not proven: "
    };
    Some(format!("{caveat}{sentence}"))
}
