//! The hints known for recent positions. They are filed by position, so one
//! position's hints cannot be shown on another.

use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell, Outcome, Player, Position};
use std::rc::Rc;

const FIRST_BUDGET_MILLIS: u32 = 3_000;
const LONGEST_BUDGET_MILLIS: u32 = 120_000;
/// Each "think longer" multiplies the time by this.
const LONGER: u32 = 4;
const POSITIONS_KEPT: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Analysis {
    position: Position,
    pub hints: Rc<[Hint]>,
    /// Milliseconds granted to the latest search, and whether it has used them.
    budget: u32,
    spent: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Analyses(Vec<Analysis>);

impl Analyses {
    fn index(&self, position: Position) -> Option<usize> {
        self.0.iter().rposition(|known| known.position == position)
    }

    pub fn hints(&self, position: Position) -> Option<&Rc<[Hint]>> {
        self.index(position).map(|index| &self.0[index].hints)
    }

    /// The milliseconds that `position` should be searched for, if any.
    pub fn budget(&self, position: Position) -> Option<u32> {
        let Some(known) = self.index(position).map(|index| &self.0[index]) else {
            return Some(FIRST_BUDGET_MILLIS);
        };
        (!known.spent && !all_exact(&known.hints)).then_some(known.budget)
    }

    pub fn extend_budget(&mut self, position: Position) {
        let known = self.index(position).map(|index| &mut self.0[index]);
        if let Some(known) = known.filter(|known| known.spent) {
            known.budget = (known.budget * LONGER).min(LONGEST_BUDGET_MILLIS);
            known.spent = false;
        }
    }

    /// Files `hints`, keeping any earlier proof that a restarted engine has forgotten.
    pub fn learn(&mut self, position: Position, mut hints: Vec<Hint>, spent: bool) -> Rc<[Hint]> {
        let earlier = self.index(position).map(|index| self.0.remove(index));
        for (new, old) in (hints.iter_mut()).zip(earlier.iter().flat_map(|known| &*known.hints)) {
            if certainty(old.verdict) > certainty(new.verdict) {
                *new = *old;
            }
        }
        if self.0.len() == POSITIONS_KEPT {
            self.0.remove(0);
        }
        let hints: Rc<[Hint]> = hints.into();
        self.0.push(Analysis {
            position,
            hints: hints.clone(),
            budget: (earlier.as_ref()).map_or(FIRST_BUDGET_MILLIS, |known| known.budget),
            spent: spent || earlier.is_some_and(|known| known.spent),
        });
        hints
    }
}

/// Orders what can be known of one move: an estimate, a bound, a tighter bound, the exact value.
fn certainty(verdict: Verdict) -> (bool, bool, u8) {
    let tightness = u8::MAX - verdict.plies().unwrap_or(0);
    (verdict.is_proven(), verdict.is_exact(), tightness)
}

pub(super) fn all_exact(hints: &[Hint]) -> bool {
    hints.iter().all(|hint| hint.verdict.is_exact())
}

pub(super) fn best(hints: impl Iterator<Item = Hint>) -> Option<Hint> {
    hints.reduce(|best, hint| match hint.verdict.compare(best.verdict) {
        std::cmp::Ordering::Greater => hint,
        _ => best,
    })
}

pub(super) fn verdict_of(hints: &[Hint], cell: Cell) -> Option<Verdict> {
    (hints.iter().find(|hint| hint.cell == cell)).map(|hint| hint.verdict)
}

/// The mover's expected score in thousandths.
pub(super) fn permille(verdict: Verdict) -> u16 {
    (verdict.score() * 1000.0 + 0.5) as u16
}

/// The value of a position for the player to move. Short of a win, it is
/// proven only if every move is.
pub(super) fn value(hints: &[Hint]) -> Option<Verdict> {
    let verdict = best(hints.iter().copied())?.verdict;
    let open = hints.iter().any(|hint| !hint.verdict.is_proven());
    Some(match verdict {
        Verdict::Draw { .. } if open => Verdict::Estimate { permille: 500 },
        _ => verdict,
    })
}

/// Who stands better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// X's expected score in thousandths.
    pub x_permille: u16,
    pub proven: bool,
}

impl Standing {
    pub(super) fn new(player: Player, verdict: Verdict) -> Self {
        let x_permille = match player {
            Player::X => permille(verdict),
            Player::O => 1000 - permille(verdict),
        };
        let proven = verdict.is_proven();
        Self { x_permille, proven }
    }

    /// The standing at `position`, from its result or else from its `hints`.
    pub(super) fn at(position: Position, hints: Option<&Rc<[Hint]>>) -> Option<Self> {
        let (plies, exact) = (0, true);
        Some(match position.outcome() {
            Some(Outcome::Win(winner)) => Self::new(winner, Verdict::Win { plies, exact }),
            Some(Outcome::Draw) => Self::new(Player::X, Verdict::Draw { plies: None }),
            None => Self::new(position.turn(), value(hints?)?),
        })
    }
}
