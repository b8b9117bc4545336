//! A board with the words that go under it.

use super::{
    board_view::BoardView,
    context::{Context, EngineHealth},
    hint_cache::Thinking,
    words,
};
use crate::app::store::Seats;
use crate::coach::Standing;
use crate::rules::{Board, Cell, Player, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// What just happened.
    Quiet,
    /// Something that was asked for.
    Answer,
    /// Each has a new number, so that the same words are spoken again.
    Refusal(u32),
}

/// The strip under the sentence: who stands better, and how the engine is getting on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gauge {
    pub standing: Option<Standing>,
    pub text: String,
    pub thinking: Option<Thinking>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub board: BoardView,
    /// Whose turn it is and where, or the result and why.
    pub headline: String,
    /// The player to move, or the winner.
    pub player: Option<Player>,
    /// The engine is working on what the headline says.
    pub is_busy: bool,
    /// The last move in words, or whatever matters more just now.
    pub message: String,
    pub tone: Tone,
    pub gauge: Gauge,
}

impl Scene {
    pub fn of(position: Position, last: Option<Cell>, seats: Seats) -> Self {
        let turn = Some(position.turn());
        Self {
            board: BoardView::of(position, last),
            headline: words::status(position, seats),
            player: position.outcome().map_or(turn, |it| it.winner()),
            is_busy: false,
            message: match last {
                Some(cell) => words::played(position, cell, seats.you()),
                None if position.outcome().is_some() => String::new(),
                None => words::rules(position.variant())[0].to_owned(),
            },
            tone: Tone::Quiet,
            gauge: Gauge::default(),
        }
    }

    pub fn answer(&mut self, message: String) {
        (self.message, self.tone) = (message, Tone::Answer);
    }

    pub fn show_standing(&mut self, standing: Option<Standing>, you: Option<Player>) {
        self.gauge.standing = standing;
        self.gauge.text = standing.map_or_else(String::new, |it| words::standing(it, you));
    }

    /// Puts the hints known for the position on its cells, and their verdict in the gauge.
    pub fn show_hints(&mut self, context: &Context, you: Option<Player>) {
        let position = self.board.position;
        self.board.hints = context.hints.of(position).to_vec();
        self.gauge.thinking = Some(context.hints.thinking(position));
        if let Some(standing) = Standing::at(position, &self.board.hints) {
            self.show_standing(Some(standing), you);
        }
    }

    /// Says why something that needs the engine is not happening.
    pub fn excuse_engine(&mut self, context: &Context) {
        let excuse = match context.engine {
            EngineHealth::Fine => return,
            EngineHealth::Slow => "The engine is still downloading.",
            EngineHealth::KeepsFailing => "The engine is not working.",
            EngineHealth::NoSimd => "This browser cannot run the engine.",
        };
        excuse.clone_into(&mut self.gauge.text);
    }
}
