//! What the state wants of the engine, and what it does with the answers.

use super::{App, EngineTrouble, Notice, study::Why, timeline::positions};
use crate::protocol::{
    Explanation, Hint, Level, Limits,
    wire::{Answer, Request, Task},
};
use crate::rules::{Board, Cell, Position};
use std::rc::Rc;

/// The engine is given up after this many failures with no finished job between them.
const FAILURES_ALLOWED: u8 = 3;
/// Levels are set by nodes. This only keeps a very slow device from making people wait.
const LONGEST_MOVE_MILLIS: u64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Job {
    Hints { millis: u32 },
    Review { millis: u32 },
    Move(Level),
    Line(Cell),
}

#[derive(Clone, Debug)]
struct Running {
    job: Job,
    position: Position,
    request: Request,
}

#[derive(Clone, Debug, Default)]
pub(super) struct EngineLink {
    running: Option<Running>,
    last_id: u32,
    generation: u32,
    failures: u8,
    trouble: Option<EngineTrouble>,
}

impl EngineLink {
    pub fn works(&self) -> bool {
        self.trouble.is_none()
    }
}

impl App {
    /// What the worker should be doing. With none, it should be idle.
    pub fn request(&self) -> Option<&Request> {
        self.engine.running.as_ref().map(|running| &running.request)
    }

    /// Changes when the worker should be replaced. With none, there should be no worker.
    pub fn worker_generation(&self) -> Option<u32> {
        self.engine.works().then_some(self.engine.generation)
    }

    /// Whether hints are wanted at all just now, for whoever is to move.
    pub(super) fn hints_are_on(&self) -> bool {
        let turn = self.position().turn();
        let allowed = self.settings.hints_for.is_none_or(|only| only == turn)
            || self.record.timeline.is_finished();
        self.settings.hints && allowed && self.engine.works()
    }

    /// Whether the cells of the position on the board carry hints.
    pub(super) fn shows_hints(&self) -> bool {
        self.hints_are_on() && self.shown().turn().is_some() && self.thinker().is_none()
    }

    fn wanted_job(&self) -> Option<(Job, Position)> {
        let position = self.position();
        if self.hidden || !self.engine.works() {
            None
        } else if let Some(Why::Waiting(cell)) = self.why {
            Some((Job::Line(cell), position))
        } else if let Some((position, millis)) = self.review.as_ref().and_then(|it| it.next()) {
            Some((Job::Review { millis }, position))
        } else if let Some(level) = self.thinker() {
            Some((Job::Move(level), position))
        } else {
            let millis = self.analyses.budget(position)?;
            (self.shows_hints()).then_some((Job::Hints { millis }, position))
        }
    }

    /// Gives a new id to the request whenever the job changes, so that late answers find no taker.
    pub(super) fn plan_job(&mut self) {
        let wanted = self.wanted_job();
        if wanted == (self.engine.running.as_ref()).map(|running| (running.job, running.position)) {
            return;
        }
        self.engine.last_id = self.engine.last_id.wrapping_add(1);
        self.engine.running = wanted.map(|(job, position)| {
            let task = match job {
                Job::Hints { millis } | Job::Review { millis } => Task::Analyze {
                    position,
                    limits: Limits::millis(millis.into()),
                },
                Job::Move(level) => Task::Choose {
                    position,
                    level,
                    seed: self.draw_number(),
                    limits: Limits::millis(LONGEST_MOVE_MILLIS),
                },
                Job::Line(cell) => Task::Explain { position, cell },
            };
            let id = self.engine.last_id;
            Running {
                job,
                position,
                request: Request { id, task },
            }
        });
    }

    pub(super) fn take_answer(&mut self, id: u32, answer: Answer) {
        let running = self.engine.running.as_ref();
        let Some(&Running { job, position, .. }) = running.filter(|it| it.request.id == id) else {
            return;
        };
        match (job, answer) {
            (_, Answer::Working) => return,
            (Job::Hints { .. } | Job::Review { .. }, Answer::Hints { hints, done })
                if hints.iter().map(|it| it.cell).eq(position.legal_moves()) =>
            {
                self.take_hints(job, position, hints, done);
                if !done {
                    return;
                }
            }
            (Job::Move(_), Answer::Move(cell)) if position.check(cell).is_ok() => self.play(cell),
            (Job::Line(cell), Answer::Line(line)) if is_line_from(position, cell, &line) => {
                self.why = Some(Why::Showing { line, steps: 1 });
            }
            _ => return self.engine_failed(),
        }
        self.engine.running = None;
        self.engine.failures = 0;
    }

    fn take_hints(&mut self, job: Job, position: Position, hints: Vec<Hint>, done: bool) {
        let for_review = matches!(job, Job::Review { .. });
        let hints = self.analyses.learn(position, hints, done && !for_review);
        let Some(review) = self.review.as_mut().map(Rc::make_mut) else {
            return;
        };
        review.learn(position, &hints, done);
        let idle = self.explored.is_none();
        if let Some(finding) = review.decisive().filter(|_| for_review && idle) {
            self.explore(self.played_line().at(finding.ply + 1));
        }
    }

    pub(super) fn engine_failed(&mut self) {
        if !self.engine.works() {
            return;
        }
        self.engine.running = None;
        self.engine.generation += 1;
        self.engine.failures += 1;
        if self.engine.failures == FAILURES_ALLOWED {
            self.give_up_engine(EngineTrouble::KeepsFailing);
        }
    }

    pub(super) fn engine_unsupported(&mut self) {
        self.give_up_engine(EngineTrouble::NoSimd);
    }

    fn give_up_engine(&mut self, trouble: EngineTrouble) {
        self.engine.trouble = Some(trouble);
        self.review.take_if(|review| review.next().is_some());
        self.tell(Notice::Engine(trouble));
    }

    pub(super) fn restart_engine(&mut self) {
        if let Some(trouble) = self.engine.trouble.take() {
            self.engine.failures = 0;
            self.withdraw(&Notice::Engine(trouble));
        }
    }
}

fn is_line_from(position: Position, cell: Cell, explanation: &Explanation) -> bool {
    let line = &explanation.line;
    line.first() == Some(&cell) && positions(position, line).len() > line.len()
}
