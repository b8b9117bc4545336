//! Turns the job that a place wants into a request to the worker, and checks the answers.

use super::{
    action::EngineEvent,
    common::{Context, EngineHealth, Found, Job},
};
use crate::protocol::{
    Explanation, Hint,
    wire::{Answer, Request, Task},
};
use crate::rules::{Board, Cell, Position};

/// The engine is given up after this many failures with no finished job between them.
const FAILURES_ALLOWED: u8 = 3;
/// Or after this many silences. Each is waited out twice as long as the last, so these take three
/// minutes, and an engine that is only slow has time to answer.
const SILENCES_ALLOWED: u8 = 5;

#[derive(Clone, Debug, Default)]
pub(super) struct EngineClient {
    running: Option<(Job, Request)>,
    last_id: u32,
    /// Changes when the worker should be replaced.
    pub generation: u32,
    failures: u8,
    silences: u8,
}

impl EngineClient {
    pub fn request(&self) -> Option<&Request> {
        self.running.as_ref().map(|it| &it.1)
    }

    /// Gives a new id to the request whenever the job changes, so that late answers find no taker.
    pub fn plan(&mut self, wanted: Option<Job>, context: &mut Context) {
        if wanted == self.running.as_ref().map(|it| it.0) {
            return;
        }
        self.last_id = self.last_id.wrapping_add(1);
        self.running = wanted.map(|job| {
            let task = match job {
                Job::Hints(position, limits) | Job::Assess(position, limits) => {
                    Task::Analyze { position, limits }
                }
                Job::BestLine(position, hint) => Task::Line { position, hint },
                Job::Move(position, level, limits) => Task::Choose {
                    position,
                    level,
                    seed: context.random(),
                    limits,
                },
                Job::Line(position, cell) => Task::Explain { position, cell },
                Job::LineBehind(position, hint) => Task::Line { position, hint },
            };
            let id = self.last_id;
            (job, Request { id, task })
        });
    }

    /// What the place that wanted the job should be told, if anything.
    pub fn hear(&mut self, event: EngineEvent, context: &mut Context) -> Option<Found> {
        match event {
            _ if !context.engine_works() => {}
            EngineEvent::Answered { id, answer } => return self.take_answer(id, answer, context),
            EngineEvent::Slow => context.engine = EngineHealth::Slow,
            EngineEvent::Ready => context.engine = EngineHealth::Fine,
            EngineEvent::Failed => self.fail(context),
            EngineEvent::Silent => {
                self.silences += 1;
                self.replace_worker(context);
            }
            EngineEvent::Unsupported => context.engine = EngineHealth::NoSimd,
        }
        None
    }

    pub fn restart(&mut self, context: &mut Context) {
        if context.engine == EngineHealth::KeepsFailing {
            context.engine = EngineHealth::Fine;
            self.failures = 0;
            self.silences = 0;
        }
    }

    fn take_answer(&mut self, id: u32, answer: Answer, context: &mut Context) -> Option<Found> {
        let &(job, _) = self.running.as_ref().filter(|it| it.1.id == id)?;
        let found = match (job, answer) {
            (_, Answer::Working) => return None,
            (Job::Hints(position, _), Answer::Hints { hints, done }) if fits(&hints, position) => {
                context.hints.learn(position, hints, done);
                done.then_some(None)?
            }
            (Job::BestLine(position, hint), Answer::Line(line))
                if is_line(&line, position, hint.cell) =>
            {
                context.hints.learn_line(position, line);
                None
            }
            (Job::Assess(position, _), Answer::Hints { hints, done }) if fits(&hints, position) => {
                done.then_some(Some(Found::Hints(position, hints)))?
            }
            (Job::Move(position, level, _), Answer::Move(cell)) if position.check(cell).is_ok() => {
                Some(Found::Move(cell, level))
            }
            (
                Job::Line(position, cell) | Job::LineBehind(position, Hint { cell, .. }),
                Answer::Line(line),
            ) if is_line(&line, position, cell) => Some(Found::Line(line)),
            _ => {
                self.fail(context);
                return None;
            }
        };
        self.running = None;
        self.failures = 0;
        self.silences = 0;
        found
    }

    fn fail(&mut self, context: &mut Context) {
        self.failures += 1;
        self.replace_worker(context);
    }

    fn replace_worker(&mut self, context: &mut Context) {
        self.running = None;
        self.generation += 1;
        if self.failures == FAILURES_ALLOWED || self.silences == SILENCES_ALLOWED {
            context.engine = EngineHealth::KeepsFailing;
        }
    }
}

fn fits(hints: &[Hint], position: Position) -> bool {
    hints.iter().map(|it| it.cell).eq(position.legal_moves())
}

fn is_line(Explanation { line, .. }: &Explanation, position: Position, cell: Cell) -> bool {
    let end = line.iter().try_fold(position, |board, &it| board.play(it));
    line.first() == Some(&cell) && end.is_ok()
}
