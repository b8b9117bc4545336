//! What a person is in the middle of doing on one position: previewing a move, or asking why.
//! A screen makes a new one whenever its position changes.

use super::{
    board_panel::{BoardPanel, Tone},
    board_view::destination,
    context::Context,
    hint_cache::HintCache,
    inquiry::{Inquiry, WhyStep},
    job::Job,
    screen::{Command, Step},
    words,
};
use crate::app::store::Flag;
use crate::protocol::Explanation;
use crate::rules::{Board, Cell, Outcome, Player, Position};
use crate::text::t;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Doing {
    #[default]
    Nothing,
    /// Pressed once in tap-twice mode.
    Previewing(Cell),
    /// Choosing the hint to ask about.
    Picking,
    Asking(Inquiry),
}

/// The answer to a press that did nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Remark {
    /// The cell to mark as wrong.
    cell: Option<Cell>,
    words: String,
    tone: Tone,
}

pub enum Handled {
    Done,
    /// The person has settled on this legal move.
    Move(Cell),
    /// The command is the screen's own to carry out.
    Passed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Interaction {
    doing: Doing,
    remark: Option<Remark>,
}

impl Interaction {
    pub fn why_step(&self) -> Option<WhyStep> {
        match &self.doing {
            Doing::Nothing | Doing::Previewing(_) => None,
            Doing::Picking => Some(WhyStep::default()),
            Doing::Asking(inquiry) => Some(inquiry.why_step()),
        }
    }

    /// Asking why shows the hints to choose from, even if they are off.
    pub fn wants_hints(&self) -> bool {
        self.why_step().is_some()
    }

    pub fn job(&self, position: Position, hints: &HintCache) -> Option<Job> {
        match &self.doing {
            Doing::Asking(inquiry) => inquiry.job(position, hints),
            _ => None,
        }
    }

    pub fn found(&mut self, explanation: Explanation) {
        if let Doing::Asking(inquiry) = &mut self.doing {
            inquiry.found(explanation.line);
        }
    }

    pub fn refuse(&mut self, cell: Option<Cell>, words: String, context: &mut Context) {
        let tone = Tone::Refusal(context.random());
        self.remark = Some(Remark { cell, words, tone });
    }

    /// Says `words` until the next command.
    pub fn answer(&mut self, words: String) {
        let (cell, tone) = (None, Tone::Answer);
        self.remark = Some(Remark { cell, words, tone });
    }

    /// Refuses a press, unless it is on a closed grid: that is a look at its cells, and no mistake.
    pub fn forbid(&mut self, position: Position, cell: Cell, words: String, context: &mut Context) {
        let grid = cell.grid();
        match position.as_big().and_then(|it| it.grid_outcome(grid)) {
            Some(_) if position.outcome().is_some() => {}
            Some(Outcome::Win(player)) => {
                self.answer(t!("closed-grid-won", player = player, grid = grid));
            }
            Some(Outcome::Draw) => self.answer(t!("closed-grid-drawn", grid = grid)),
            None => self.refuse(Some(cell), words, context),
        }
    }

    pub fn take(&mut self, command: Command, position: Position, context: &mut Context) -> Handled {
        self.remark = None;
        let is_asking = self.why_step().is_some();
        match command {
            Command::Why(cell) if position.outcome().is_some() => {
                self.refuse(cell, t!("why-ended"), context);
            }
            Command::Why(cell) if !context.engine_works() => {
                self.refuse(cell, t!("why-no-engine"), context);
            }
            Command::Why(_) if context.hints.is_withheld(position) => {
                self.refuse(None, t!("hints-withheld"), context);
            }
            Command::Why(None) => self.doing = Doing::Picking,
            Command::Press(cell) | Command::Why(Some(cell)) => match position.check(cell) {
                Err(rule) => self.forbid(position, cell, words::refusal(rule), context),
                Ok(()) if is_asking || command != Command::Press(cell) => {
                    self.doing = Doing::Asking(Inquiry::new(cell, context.hints.of(position)));
                }
                Ok(()) if self.doing == Doing::Previewing(cell) => return Handled::Move(cell),
                Ok(()) if context.store.is_on(Flag::Confirm) => {
                    self.doing = Doing::Previewing(cell);
                }
                Ok(()) => return Handled::Move(cell),
            },
            Command::Step(step) if is_asking => self.step(step),
            Command::Undo if is_asking => self.step(Step::Back),
            Command::Redo if is_asking => self.step(Step::Forward),
            Command::Leave | Command::Undo if self.doing != Doing::Nothing => {
                self.doing = Doing::Nothing
            }
            Command::ThinkLonger => context.hints.extend_budget(position),
            _ => return Handled::Passed,
        }
        Handled::Done
    }

    fn step(&mut self, step: Step) {
        if let Doing::Asking(inquiry) = &mut self.doing {
            inquiry.step(step);
        }
    }

    /// Draws and says what is in hand, over whatever else `panel` shows.
    pub fn show(&self, panel: &mut BoardPanel, you: Option<Player>) {
        let position = panel.board.position;
        panel.board.is_playable &= self.why_step().is_none();
        match &self.doing {
            Doing::Nothing => {}
            Doing::Previewing(cell) => {
                panel.board.preview = Some(*cell);
                panel.answer(match position.play(*cell).ok().and_then(destination) {
                    Some((player, Some(grid))) => t!("preview-sends", player = player, grid = grid),
                    Some((player, None)) => t!("preview-frees", player = player),
                    None => t!("preview-move"),
                });
            }
            Doing::Picking => panel.answer(t!("why-pick")),
            Doing::Asking(inquiry) => inquiry.show(panel, you),
        }
        if let Some(remark) = &self.remark {
            panel.board.refused = remark.cell;
            panel.message.clone_from(&remark.words);
            panel.tone = remark.tone;
        }
    }

    /// Whether Why? waits for a cell.
    pub fn is_picking(&self) -> bool {
        self.doing == Doing::Picking
    }

    /// Whether Why? has been given a cell.
    pub fn is_asking(&self) -> bool {
        matches!(self.doing, Doing::Asking(_))
    }

    /// Whether Undo has a preview to take back.
    pub fn is_previewing(&self) -> bool {
        matches!(self.doing, Doing::Previewing(_))
    }
}
