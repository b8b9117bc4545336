//! A board with the words that go under it.

use super::{
    best_moves::{BestMove, BestMoves},
    board_view::BoardView,
    context::{Context, EngineHealth},
    hint_cache::Thinking,
    words,
};
use crate::app::store::Seats;
use crate::coach::Standing;
use crate::protocol::{Chances, Hint};
use crate::rules::{Board, Cell, Player, Position};
use crate::text::{t, who};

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
pub struct EvalBar {
    pub standing: Option<Standing>,
    /// X's, where more is known than the expected score.
    pub chances: Option<Chances>,
    pub text: String,
    pub thinking: Option<Thinking>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPanel {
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
    pub eval_bar: EvalBar,
    pub best_moves: Vec<BestMove>,
}

impl BoardPanel {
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
                None => words::gist(position.variant()),
            },
            tone: Tone::Quiet,
            eval_bar: EvalBar::default(),
            best_moves: Vec::new(),
        }
    }

    pub fn answer(&mut self, message: String) {
        self.message = message;
        self.tone = Tone::Answer;
    }

    pub fn show_standing(&mut self, standing: Option<Standing>, you: Option<Player>) {
        self.eval_bar.standing = standing;
        self.eval_bar.chances = None;
        self.eval_bar.text = standing.map_or_else(String::new, |it| words::standing(it, you));
    }

    /// Until the position has hints of its own, the one for the move from `before` serves.
    pub fn show_inherited_hint(
        &mut self,
        context: &Context,
        before: Position,
        you: Option<Player>,
    ) {
        let mut hints = context.hints.of(before).iter();
        if let Some(hint) = hints.find(|it| Some(it.cell) == self.board.last) {
            self.show_standing(Some(Standing::new(before.turn(), hint.verdict)), you);
            self.eval_bar.chances = Some(for_x(hint.chances, before.turn()));
        }
    }

    /// Puts the hints known for the position on its cells, and their verdict in the bar.
    pub fn show_hints(&mut self, context: &Context, you: Option<Player>) {
        let position = self.board.position;
        if context.hints.is_withheld(position) {
            self.eval_bar.text = t!("hints-withheld");
            return;
        }
        self.board.hints = context.hints.of(position).to_vec();
        self.eval_bar.thinking = Some(context.hints.thinking(position));
        self.board.traps = context.hints.traps(position).to_vec();
        let Some(standing) = Standing::at(position, &self.board.hints) else {
            return;
        };
        self.show_standing(Some(standing), you);
        let best_moves = context.hints.best_moves(position);
        self.best_moves = best_moves.map_or_else(Vec::new, |it| it.rows(position, you));
        let Some(chances) = chances_at(&self.board.hints) else {
            return;
        };
        self.eval_bar.chances = Some(for_x(chances, position.turn()));
        if standing.proven {
            return;
        }
        let player = who(position.turn(), you);
        if !chances.can_lose() {
            self.eval_bar.text = t!("standing-cannot-lose", player);
        } else if !chances.can_win() {
            self.eval_bar.text = t!("standing-cannot-win", player);
        } else if best_moves.is_some_and(BestMoves::are_all_alike) {
            self.eval_bar.text = t!("standing-all-alike");
        }
    }

    /// Says why something that needs the engine is not happening.
    pub fn excuse_engine(&mut self, context: &Context) {
        self.eval_bar.text = match context.engine {
            EngineHealth::Fine => return,
            EngineHealth::Slow => t!("engine-slow"),
            EngineHealth::KeepsFailing => t!("engine-failing"),
            EngineHealth::NoSimd => t!("engine-unsupported"),
        };
    }
}

/// The mover's chances: those of the best move. But a win is ruled out only if no move can win,
/// and a draw that is proven for one move says nothing of the others.
fn chances_at(hints: &[Hint]) -> Option<Chances> {
    let best = hints.iter().min_by(|a, b| b.verdict.compare(a.verdict))?;
    let mut chances = best.chances;
    if !chances.can_win() && hints.iter().any(|it| it.chances.can_win()) {
        chances.win = 1;
        chances.draw = chances.draw.saturating_sub(1);
    }
    Some(chances)
}

fn for_x(chances: Chances, player: Player) -> Chances {
    match player {
        Player::X => chances,
        Player::O => chances.reversed(),
    }
}
