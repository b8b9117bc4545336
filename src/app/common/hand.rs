//! What a person is in the middle of doing on one position: previewing a move, or asking why.
//! A place makes a new hand whenever its position changes.

use super::{
    context::Context,
    job::Job,
    place::{Command, Step},
    scene::{Scene, Tone},
    words,
};
use crate::app::later::later;
use crate::app::store::Flag;
use crate::coach::{Reason, places};
use crate::protocol::Explanation;
use crate::rules::{Board, Cell, IllegalMove, Player, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Doing {
    #[default]
    Nothing,
    /// Pressed once in tap-twice mode.
    Previewing(Cell),
    /// Choosing the hint to ask about.
    Picking,
    /// The engine has been asked about this cell.
    Waiting(Cell),
    /// So many marks of the line are on the board: at least one.
    Showing(Explanation, usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    cell: Option<Cell>,
    words: String,
    number: u32,
}

/// Step `at` of a why-line, or 0 of 0 until there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WhyStep {
    pub at: usize,
    pub of: usize,
}

pub enum Handled {
    Done,
    /// The person has settled on this legal move.
    Move(Cell),
    /// The command is the place's own to carry out.
    Passed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    doing: Doing,
    refusal: Option<Refusal>,
}

impl Hand {
    pub fn why_step(&self) -> Option<WhyStep> {
        match &self.doing {
            Doing::Nothing | Doing::Previewing(_) => None,
            Doing::Picking | Doing::Waiting(_) => Some(WhyStep { at: 0, of: 0 }),
            Doing::Showing(shown, at) => Some(WhyStep {
                at: *at,
                of: shown.line.len(),
            }),
        }
    }

    /// Asking why shows the hints to choose from, even if they are off.
    pub fn wants_hints(&self) -> bool {
        self.why_step().is_some()
    }

    pub fn job(&self, position: Position) -> Option<Job> {
        match self.doing {
            Doing::Waiting(cell) => Some(Job::Line(position, cell)),
            _ => None,
        }
    }

    pub fn found(&mut self, explanation: Explanation) {
        self.doing = Doing::Showing(explanation, 1);
    }

    pub fn refuse(&mut self, cell: Option<Cell>, words: String, context: &mut Context) {
        let number = context.random();
        self.refusal = Some(Refusal {
            cell,
            words,
            number,
        });
    }

    /// A press on a closed grid may only be a look at its cells, so no cell is marked as wrong.
    fn forbid(&mut self, position: Position, cell: Cell, rule: IllegalMove, context: &mut Context) {
        let is_closed =
            (position.as_big()).is_some_and(|it| it.grid_outcome(cell.grid()).is_some());
        let (cell, rule) = match (is_closed, rule) {
            (true, IllegalMove::GameOver) => return,
            (true, _) => (None, IllegalMove::GridDecided(cell.grid())),
            (false, _) => (Some(cell), rule),
        };
        self.refuse(cell, words::refusal(rule), context);
    }

    pub fn take(&mut self, command: Command, position: Position, context: &mut Context) -> Handled {
        self.refusal = None;
        let is_asking = self.why_step().is_some();
        match command {
            Command::Why(cell) if position.outcome().is_some() => {
                let words = "The game has ended, so there is no move to ask about.";
                self.refuse(cell, words.to_owned(), context);
            }
            Command::Why(cell) if !context.engine_works() => {
                let words = "Why? needs the engine, which is not running.";
                self.refuse(cell, words.to_owned(), context);
            }
            Command::Why(None) => self.doing = Doing::Picking,
            Command::Press(cell) | Command::Why(Some(cell)) => match position.check(cell) {
                Err(rule) => self.forbid(position, cell, rule, context),
                Ok(()) if is_asking || command != Command::Press(cell) => {
                    self.doing = Doing::Waiting(cell);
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
            Command::Leave if self.doing != Doing::Nothing => self.doing = Doing::Nothing,
            Command::ThinkLonger => context.hints.extend_budget(position),
            _ => return Handled::Passed,
        }
        Handled::Done
    }

    fn step(&mut self, step: Step) {
        if let Doing::Showing(shown, at) = &mut self.doing {
            *at = step.apply(*at, 1, shown.line.len());
        }
    }

    /// Draws and says what is in hand, over whatever else `scene` shows.
    pub fn show(&self, scene: &mut Scene, you: Option<Player>) {
        let position = scene.board.position;
        scene.board.is_playable &= self.why_step().is_none();
        match &self.doing {
            Doing::Nothing => {}
            Doing::Previewing(cell) => {
                scene.board.preview = Some(*cell);
                scene.answer(match position.play(*cell).ok().and_then(words::sending) {
                    Some(sending) => format!("Press again to play here. It {sending}."),
                    None => "Press again to play here.".to_owned(),
                });
            }
            Doing::Picking => scene.answer("Pick a hint to see the line behind it.".to_owned()),
            Doing::Waiting(cell) => {
                (scene.board.line, scene.board.hints) = (vec![*cell], Vec::new());
                scene.answer("Finding the line…".to_owned());
            }
            Doing::Showing(shown, at) => show_line(scene, shown, *at, you),
        }
        if let Some(refusal) = &self.refusal {
            scene.board.refused = refusal.cell;
            (scene.message, scene.tone) = (refusal.words.clone(), Tone::Refusal(refusal.number));
        }
    }
}

fn show_line(scene: &mut Scene, shown: &Explanation, at: usize, you: Option<Player>) {
    let Explanation { verdict, line } = shown;
    let position = scene.board.position;
    let (text, spoken) = words::hint(*verdict, position.open_cells().len());
    scene.headline = match verdict.is_proven() {
        true => format!("{text}: this move {spoken}"),
        false => format!("Not proven: about {text}"),
    };
    (scene.board.line, scene.board.hints) = (line[..at].to_vec(), Vec::new());
    if verdict.is_proven() && !verdict.is_exact() {
        "This line need not be the shortest.".clone_into(&mut scene.gauge.text);
    }
    match later(|| Reason::for_line(position, shown, you)).filter(|_| at == 1) {
        Some(reason) => {
            scene.board.drawing = reason.drawing;
            scene.answer(reason.sentence);
        }
        None => {
            let mover = scene.board.drawn().turn().other();
            let place = places::cell(position.variant(), line[at - 1]);
            scene.answer(format!(
                "Step {at} of {}: {mover} plays {place}.",
                line.len()
            ));
        }
    }
}
