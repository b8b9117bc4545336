//! The hints known for recent positions. They are filed by position, so one
//! position's hints cannot be shown on another.

use super::job::Job;
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::Position;

const FIRST_BUDGET_MILLIS: u32 = 3_000;
const LONGEST_BUDGET_MILLIS: u32 = 120_000;
/// Each "think longer" multiplies the time by this.
const LONGER: u32 = 4;
const POSITIONS_KEPT: usize = 200;

/// How the hints for a position are coming along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thinking {
    Running,
    /// The budget is spent, and more time could tell more.
    Resting,
    AllExact,
}

#[derive(Clone, Debug)]
struct Entry {
    position: Position,
    hints: Vec<Hint>,
    /// Milliseconds granted to the latest search, and whether it has used them.
    budget: u32,
    spent: bool,
}

#[derive(Clone, Debug, Default)]
pub struct HintCache(Vec<Entry>);

impl HintCache {
    fn index(&self, position: Position) -> Option<usize> {
        self.0.iter().rposition(|known| known.position == position)
    }

    fn entry(&self, position: Position) -> Option<&Entry> {
        self.index(position).map(|index| &self.0[index])
    }

    /// Empty until the engine has answered.
    pub fn of(&self, position: Position) -> &[Hint] {
        self.entry(position).map_or(&[], |known| &known.hints)
    }

    pub fn thinking(&self, position: Position) -> Thinking {
        match self.entry(position) {
            Some(known) if known.hints.iter().all(|it| it.verdict.is_exact()) => Thinking::AllExact,
            Some(known) if known.spent => Thinking::Resting,
            _ => Thinking::Running,
        }
    }

    /// The search that the unfinished `position` is still owed, if any.
    pub fn job(&self, position: Position) -> Option<Job> {
        let millis = (self.entry(position)).map_or(FIRST_BUDGET_MILLIS, |known| known.budget);
        (self.thinking(position) == Thinking::Running)
            .then_some(Job::Hints(position, Limits::millis(millis.into())))
    }

    pub fn extend_budget(&mut self, position: Position) {
        let known = self.index(position).map(|index| &mut self.0[index]);
        if let Some(known) = known.filter(|known| known.spent) {
            known.budget = (known.budget * LONGER).min(LONGEST_BUDGET_MILLIS);
            known.spent = false;
        }
    }

    /// Files `hints`, keeping any earlier proof that a restarted engine has forgotten.
    pub fn learn(&mut self, position: Position, mut hints: Vec<Hint>, spent: bool) {
        let earlier = self.index(position).map(|index| self.0.remove(index));
        for (new, old) in (hints.iter_mut()).zip(earlier.iter().flat_map(|known| &known.hints)) {
            if certainty(old.verdict) > certainty(new.verdict) {
                *new = *old;
            }
        }
        if self.0.len() == POSITIONS_KEPT {
            self.0.remove(0);
        }
        self.0.push(Entry {
            position,
            hints,
            budget: earlier.map_or(FIRST_BUDGET_MILLIS, |known| known.budget),
            spent,
        });
    }
}

/// Orders what can be known of one move: an estimate, a bound, a tighter bound, the exact value.
fn certainty(verdict: Verdict) -> (bool, bool, u8) {
    let tightness = u8::MAX - verdict.plies().unwrap_or(0);
    (verdict.is_proven(), verdict.is_exact(), tightness)
}
