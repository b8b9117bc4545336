//! Sharing hints among several workers. They cannot share memory, so each takes some of the moves.

use super::action::EngineEvent;
use crate::protocol::{
    Hint,
    wire::{Answer, Request, Share, Task},
};
use crate::rules::{Board, Position};

/// A position seldom has moves enough to keep more of them busy.
const MOST_WORKERS: usize = 4;
/// Taken for a browser that does not tell its memory.
const USUAL_GIGABYTES: usize = 4;

/// What one worker has said of its share.
#[derive(Clone, Debug, Default)]
struct Part {
    hints: Vec<Hint>,
    is_done: bool,
    /// It has not been passed on yet.
    is_fresh: bool,
}

/// Worker 0 leads: it does all that is not shared, and only its loading is the page's concern.
#[derive(Clone, Debug, Default)]
pub struct WorkerPool {
    /// The helpers that have loaded.
    helpers: Vec<usize>,
    /// The request being shared, and the parts by worker.
    shared: Option<(u32, Position)>,
    parts: Vec<(usize, Part)>,
}

impl WorkerPool {
    /// Half the cores, since they may be hyperthreads and the page needs one, with 2 GB for each.
    pub fn size(cores: usize, gigabytes: Option<usize>) -> usize {
        (cores.min(gigabytes.unwrap_or(USUAL_GIGABYTES)) / 2).clamp(1, MOST_WORKERS)
    }

    /// Only timed hints are shared, as a budget in nodes must give the same answer on every device.
    /// Under Nested one move's proof settles the others, so they are best kept together.
    pub fn can_share(request: &Request) -> bool {
        matches!(&request.task, Task::Analyze { position, limits }
            if limits.nodes.is_none() && position.variant().sends())
    }

    /// The workers that are to work on `request`, and what to ask of each.
    pub fn divide(&mut self, request: Request) -> Vec<(usize, Request)> {
        let is_shared = Self::can_share(&request) && !self.helpers.is_empty();
        let (Task::Analyze { position, limits }, true) = (&request.task, is_shared) else {
            self.shared = None;
            return vec![(0, request)];
        };
        let (id, position, limits) = (request.id, *position, *limits);
        let workers = [&[0], &self.helpers[..]].concat();
        self.shared = Some((id, position));
        self.parts = workers.iter().map(|&it| (it, Part::default())).collect();
        let of = workers.len();
        let ask = |(part, worker)| {
            let share = Share { part, of };
            let task = Task::AnalyzeShare {
                position,
                limits,
                share,
            };
            (worker, Request { id, task })
        };
        workers.into_iter().enumerate().map(ask).collect()
    }

    /// What the page should hear of a `worker`'s event: the pool speaks as one worker would.
    pub fn hear(&mut self, worker: usize, event: EngineEvent) -> Option<EngineEvent> {
        match event {
            EngineEvent::Ready if worker > 0 => self.helpers.push(worker),
            EngineEvent::Slow if worker > 0 => {}
            EngineEvent::Answered {
                id,
                answer: Answer::Hints { hints, done },
            } if self.shared.is_some_and(|it| it.0 == id) => {
                self.parts.iter_mut().find(|it| it.0 == worker)?.1 = Part {
                    hints,
                    is_done: done,
                    is_fresh: true,
                };
                return self.gather();
            }
            _ => return Some(event),
        }
        None
    }

    /// The whole board's hints, once each worker has spoken again or has finished.
    fn gather(&mut self) -> Option<EngineEvent> {
        let (id, position) = self.shared?;
        let parts = || self.parts.iter().map(|it| &it.1);
        parts().all(|it| it.is_fresh || it.is_done).then_some(())?;
        let hint_at = |cell| parts().flat_map(|it| &it.hints).find(|it| it.cell == cell);
        let answer = Answer::Hints {
            hints: (position.legal_moves().into_iter().filter_map(hint_at))
                .copied()
                .collect(),
            done: parts().all(|it| it.is_done),
        };
        self.parts.iter_mut().for_each(|it| it.1.is_fresh = false);
        Some(EngineEvent::Answered { id, answer })
    }
}
