//! The hints known for recent positions. They are filed by position, so one
//! position's hints cannot be shown on another.

use super::{best_moves::BestMoves, job::Job};
use crate::coach::Trap;
use crate::protocol::{Explanation, Hint, Limits, Verdict};
use crate::rules::{Board, Cell, Position};
use std::rc::Rc;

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
    /// The opening book's searches were deeper than any that the page could make.
    FromBook,
}

#[derive(Clone, Debug)]
struct Entry {
    position: Position,
    hints: Vec<Hint>,
    best_moves: BestMoves,
    traps: Vec<Cell>,
    /// Milliseconds granted to the latest search, and whether it has used them.
    budget: u32,
    spent: bool,
}

/// A clone shares all its entries.
#[derive(Clone, Debug, Default)]
pub struct HintCache {
    /// The latest last.
    entries: Rc<Vec<Rc<Entry>>>,
    /// Where rated games stand.
    withheld: Vec<Position>,
}

impl HintCache {
    fn index(&self, position: Position) -> Option<usize> {
        self.entries.iter().rposition(|it| it.position == position)
    }

    fn entry(&self, position: Position) -> Option<&Entry> {
        self.index(position).map(|index| &*self.entries[index])
    }

    /// Keeps hints off these positions and those a move on, so that no other screen helps a rated game.
    pub fn withhold(&mut self, positions: Vec<Position>) {
        self.withheld = positions;
    }

    pub fn is_withheld(&self, position: Position) -> bool {
        self.withheld.iter().any(|&game| {
            let leads_here = |cell| game.play(cell) == Ok(position);
            game == position || game.legal_moves().into_iter().any(leads_here)
        })
    }

    /// Empty until the engine has answered.
    pub fn of(&self, position: Position) -> &[Hint] {
        self.entry(position).map_or(&[], |known| &known.hints)
    }

    pub(super) fn best_moves(&self, position: Position) -> Option<&BestMoves> {
        self.entry(position).map(|known| &known.best_moves)
    }

    pub(super) fn traps(&self, position: Position) -> &[Cell] {
        self.entry(position).map_or(&[], |known| &known.traps)
    }

    pub fn thinking(&self, position: Position) -> Thinking {
        match self.entry(position) {
            Some(known) if known.hints.iter().all(|it| it.verdict.is_exact()) => Thinking::AllExact,
            Some(known) if known.hints.iter().any(|it| it.book) => Thinking::FromBook,
            Some(known) if known.spent => Thinking::Resting,
            _ => Thinking::Running,
        }
    }

    /// The search that the unfinished `position` is still owed, if any.
    pub fn job(&self, position: Position) -> Option<Job> {
        let entry = self.entry(position);
        if self.is_withheld(position) {
            None
        } else if self.thinking(position) == Thinking::Running {
            let millis = entry.map_or(FIRST_BUDGET_MILLIS, |it| it.budget);
            Some(Job::Hints(position, Limits::millis(millis.into())))
        } else {
            Some(Job::BestLine(position, entry?.best_moves.lacking_line()?))
        }
    }

    fn entry_mut(&mut self, position: Position) -> Option<&mut Entry> {
        let index = self.index(position)?;
        Some(Rc::make_mut(&mut Rc::make_mut(&mut self.entries)[index]))
    }

    pub fn learn_line(&mut self, position: Position, line: Explanation) {
        if let Some(known) = self.entry_mut(position) {
            known.best_moves.learn_line(line);
        }
    }

    pub fn extend_budget(&mut self, position: Position) {
        if let Some(known) = self.entry_mut(position).filter(|it| it.spent) {
            known.budget = (known.budget * LONGER).min(LONGEST_BUDGET_MILLIS);
            known.spent = false;
        }
    }

    /// Files `hints`, keeping any earlier proof that a restarted engine has forgotten.
    pub fn learn(&mut self, position: Position, mut hints: Vec<Hint>, spent: bool) {
        let index = self.index(position);
        let entries = Rc::make_mut(&mut self.entries);
        let earlier = index.map(|index| entries.remove(index));
        let earlier_hints = earlier.iter().flat_map(|known| &known.hints);
        for (new, old) in hints.iter_mut().zip(earlier_hints) {
            if certainty(old.verdict) > certainty(new.verdict) {
                *new = *old;
            }
        }
        if entries.len() == POSITIONS_KEPT {
            entries.remove(0);
        }
        entries.push(Rc::new(Entry {
            position,
            best_moves: BestMoves::new(position, &hints),
            traps: Trap::best(position).iter().map(|it| it.cell).collect(),
            hints,
            budget: earlier.map_or(FIRST_BUDGET_MILLIS, |known| known.budget),
            spent,
        }));
    }
}

/// Orders what can be known of one move: an estimate, a bound, a tighter bound, the exact value.
fn certainty(verdict: Verdict) -> (bool, bool, u8) {
    let tightness = u8::MAX - verdict.plies().unwrap_or(0);
    (verdict.is_proven(), verdict.is_exact(), tightness)
}
