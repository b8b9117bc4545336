//! Work that comes in slices, and the threads that share it.
//!
//! A [`Schedule`] hands out tasks and takes in their results. It is locked only
//! for those two steps: a task owns what it needs, and reaches other threads
//! through the shared tables alone.

use crate::engine::budget::{Budget, Cancel};
use crate::engine::thread_context::ThreadContext;
use std::sync::{Mutex, PoisonError};
use std::thread;

pub trait Schedule: Send {
    type Task: Clone + Send;

    /// The most useful task and the nodes that it may take, or `None` once nothing is left to do.
    /// A task that is under way may be given again: the two threads then divide its tree.
    fn assign(&mut self, context: &mut ThreadContext) -> Option<(Self::Task, u64)>;

    /// Works on `task` until it is done or the budget ends, and leaves the result in it.
    fn perform(task: &mut Self::Task, context: &mut ThreadContext, budget: &mut Budget);

    /// Takes in a performed task.
    fn absorb(&mut self, task: Self::Task, cost: Cost);

    /// Whether a task that is under way can still tell anything new.
    fn wants(&self, task: &Self::Task) -> bool;
}

/// What a task was allowed and what it took.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    allowed: u64,
    taken: u64,
}

impl Cost {
    /// Every task costs something, so that every budget ends.
    fn new(allowed: u64, slice: &Budget) -> Self {
        let taken = slice.spent().max(1);
        Self { allowed, taken }
    }
}

/// The nodes given to one purpose. A task counts in full from its start, which
/// steers the next thread to another purpose.
#[derive(Clone, Copy, Debug, Default)]
pub struct NodeQuota(u64);

impl NodeQuota {
    pub fn nodes(self) -> u64 {
        self.0
    }

    /// The slice for the next task: as much again as all before, so that easy work ends first.
    pub fn next_slice(self, most: u64) -> u64 {
        const FIRST_SLICE: u64 = 400;
        (FIRST_SLICE + self.0).min(most)
    }

    pub fn reserve(&mut self, nodes: u64) {
        self.0 += nodes;
    }

    pub fn settle(&mut self, cost: Cost) {
        self.0 = self.0 + cost.taken - cost.allowed;
    }
}

/// Performs one task. Returns false when there is nothing left to do or to spend.
pub fn step<S: Schedule>(
    schedule: &mut S,
    context: &mut ThreadContext,
    budget: &mut Budget,
) -> bool {
    let Some((mut task, nodes)) = schedule.assign(context) else {
        return false;
    };
    let mut slice = budget.slice(nodes);
    S::perform(&mut task, context, &mut slice);
    let cost = Cost::new(nodes, &slice);
    schedule.absorb(task, cost);
    budget.charge(cost.taken);
    !budget.is_used_up()
}

/// What the threads take turns to hold.
struct Shared<'a, S: Schedule> {
    schedule: &'a mut S,
    budget: &'a mut Budget,
    /// By thread: the task that it is performing.
    running: Vec<Option<(S::Task, Cancel)>>,
}

impl<S: Schedule> Shared<'_, S> {
    fn start(&mut self, thread: usize, own: &mut ThreadContext) -> Option<(S::Task, u64, Budget)> {
        let assigned = (!self.budget.is_used_up()).then(|| self.schedule.assign(own));
        let Some((task, nodes)) = assigned.flatten() else {
            self.cancel(|_, _| true);
            return None;
        };
        let mut slice = self.budget.slice(nodes);
        self.running[thread] = Some((task.clone(), slice.canceller()));
        Some((task, nodes, slice))
    }

    fn end(&mut self, thread: usize, task: S::Task, cost: Cost) {
        self.running[thread] = None;
        self.schedule.absorb(task, cost);
        self.budget.charge(cost.taken);
        self.cancel(|schedule, task| !schedule.wants(task));
    }

    fn cancel(&self, is_needless: impl Fn(&S, &S::Task) -> bool) {
        for (task, slice) in self.running.iter().flatten() {
            if is_needless(self.schedule, task) {
                slice.cancel();
            }
        }
    }
}

/// Performs tasks to the end, on this thread and on one more for each helper.
pub fn finish_together<S: Schedule>(
    schedule: &mut S,
    context: &mut ThreadContext,
    helpers: &mut [ThreadContext],
    budget: &mut Budget,
    is_interrupted: &(dyn Fn() -> bool + Sync),
) {
    let shared = Mutex::new(Shared {
        schedule,
        budget,
        running: vec![None; 1 + helpers.len()],
    });
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let work = &|thread: usize, own: &mut ThreadContext| loop {
        let Some((mut task, nodes, mut slice)) = lock().start(thread, own) else {
            return;
        };
        S::perform(&mut task, own, &mut slice);
        lock().end(thread, task, Cost::new(nodes, &slice));
        if thread == 0 && is_interrupted() {
            lock().budget.canceller().cancel();
        }
    };
    thread::scope(|scope| {
        for (number, helper) in (1..).zip(helpers) {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(number, helper));
        }
        work(0, context);
    });
}
