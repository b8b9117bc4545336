//! The worker's behaviour, apart from the browser: requests in, replies out.

use super::jobs::job::{Analyzing, Choosing, Explaining, Job};
use super::{Engine, bench};
use crate::protocol::Limits;
use crate::protocol::wire::{Answer, Reply, Request, Task};
use crate::rules::{Board, IllegalMove};
use std::time::Duration;
use web_time::Instant;

/// How long to work before letting messages in.
const TURN: Duration = Duration::from_millis(12);
/// How often to report, so that hints sharpen without flickering.
const REPORTS: Duration = Duration::from_millis(250);
/// The page's first 9x9 hints are its slowest to draw, and come just as the browser is optimising
/// this program. On two cores a search beside both would stall the page, so it waits this long.
const FIRST_DRAWING: Duration = Duration::from_millis(80);

enum Work {
    Analyzing(Analyzing),
    Choosing(Choosing),
    Explaining(Explaining),
    Answered(Answer),
}

struct Current {
    id: u32,
    work: Work,
    reported: Option<Instant>,
}

/// An engine that works on the latest request.
#[derive(Default)]
pub struct Service {
    engine: Engine,
    current: Option<Current>,
    /// The latest request, not yet begun: a burst of requests costs only its last.
    waiting: Option<Request>,
    has_rested: bool,
}

impl Service {
    /// Drops the work in hand for `request`.
    pub fn accept(&mut self, request: Request) {
        self.current = None;
        self.waiting = Some(request);
    }

    /// Whether [`Service::work`] has anything to do.
    pub fn is_busy(&self) -> bool {
        self.current.is_some() || self.waiting.is_some()
    }

    /// How long to leave the processor to the page after [`Service::work`], if at all.
    pub fn take_rest(&mut self) -> Option<Duration> {
        // Only 9x9 hints take more than one turn.
        let work = &self.current.as_ref()?.work;
        let rests = matches!(work, Work::Analyzing(_)) && !self.has_rested;
        self.has_rested |= rests;
        rests.then_some(FIRST_DRAWING)
    }

    /// Works for some milliseconds, and perhaps has something to say.
    pub fn work(&mut self) -> Option<Reply> {
        if let Some(Request { id, task }) = self.waiting.take() {
            self.current = self.begin(task).map(|work| Current {
                id,
                work,
                reported: None,
            });
        }
        let current = self.current.as_mut()?;
        let engine = &mut self.engine;
        let started = Instant::now();
        let mut going = true;
        while going && started.elapsed() < TURN {
            going = match &mut current.work {
                Work::Analyzing(job) => job.step(engine),
                Work::Choosing(job) => job.step(engine),
                Work::Explaining(job) => job.step(engine),
                Work::Answered(_) => false,
            };
        }
        if going
            && current
                .reported
                .is_some_and(|reported| reported.elapsed() < REPORTS)
        {
            return None;
        }
        current.reported = Some(Instant::now());
        let answer = match &current.work {
            Work::Analyzing(job) => Answer::Hints {
                hints: job.answer(),
                done: !going,
            },
            _ if going => Answer::Working,
            Work::Choosing(job) => job.answer().map_or(
                Answer::Refused(IllegalMove::GameOver.to_string()),
                Answer::Move,
            ),
            Work::Explaining(job) => Answer::Line(job.answer()),
            Work::Answered(answer) => answer.clone(),
        };
        let id = current.id;
        self.current.take_if(|_| !going);
        Some(Reply::To { id, answer })
    }

    fn begin(&mut self, task: Task) -> Option<Work> {
        let engine = &mut self.engine;
        Some(match task {
            Task::Analyze { position, limits } => {
                Work::Analyzing(Analyzing::start(engine, &position, limits))
            }
            Task::AnalyzeShare {
                position,
                limits,
                share,
            } => Work::Analyzing(Analyzing::start_some(engine, &position, limits, |place| {
                place.checked_rem(share.of) == Some(share.part)
            })),
            Task::Choose {
                position,
                level,
                seed,
                limits,
            } => Work::Choosing(Choosing::start(
                engine,
                &position,
                level,
                seed.into(),
                limits,
            )),
            Task::Explain { position, cell } => match position.check(cell) {
                Ok(()) => {
                    Work::Explaining(Explaining::start(engine, &position, cell, Limits::NONE))
                }
                Err(illegal) => Work::Answered(Answer::Refused(illegal.to_string())),
            },
            Task::Line { position, hint } => match position.check(hint.cell) {
                Ok(()) => Work::Explaining(Explaining::of_hint(&position, hint)),
                Err(illegal) => Work::Answered(Answer::Refused(illegal.to_string())),
            },
            Task::Bench(benchmark) => Work::Answered(match bench::run(engine, benchmark) {
                Some((nodes, micros)) => Answer::Bench { nodes, micros },
                None => Answer::Refused("the SIMD kernel disagrees with the plain one".to_owned()),
            }),
            Task::Stop => return None,
        })
    }
}
