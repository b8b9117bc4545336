//! A depth-first proof search that can stop after any step and carry on later.
//!
//! A position is won if any branch is, and lost if every plain move is. Nothing else in this file
//! bears on soundness. It only decides where to look:
//!
//! - If a branch seems to win, the search works on that one. If none does, it works through all.
//! - When a position stops seeming won, or lost, the search takes the news back to its parent.
//! - Each visit has an allowance, which grows with the work already done there, and work counts
//!   against a branch. So one hard move cannot hide an easy sibling.
//!
//! A visit also has some patience, a share of that work, before it may return with news. It grows
//! without limit, so the search ends however little the table keeps.

use super::judge::{LOST, Score, WON, is_proof};
use super::position::FormPosition;
use super::solver::{Branch, OutcomeSolver};

/// A first visit's allowance in nodes, and the score that a branch loses each time its work doubles
/// from there: for a player who seems to win, and for one who seems to lose.
const ATTACK: (u64, i32) = (8_000, 32);
const DEFENCE: (u64, i32) = (64_000, 64);
/// A later visit's allowance is this many times the work so far, and its patience this fraction.
const GROWTH: u64 = 2;
const PATIENCE: u64 = 8;
/// The work after which a position is worth a scan of the landmarks. Near the root it always is.
const THOROUGH_WORK: u64 = 20_000;
/// A commitment must score this much to be tried, and is then preferred by as much.
const COMMITMENT_MARGIN: Score = 40;

/// A position on the current path.
struct Visit {
    /// Where its branches start in [`ProofSearch::branches`].
    first: usize,
    /// The branch that leads to it, or `None` at the root.
    via: Option<usize>,
    /// These three are readings of [`ProofSearch::spent`].
    started: u64,
    patient_until: u64,
    deadline: u64,
}

pub struct ProofSearch {
    path: Vec<Visit>,
    /// Those of every position on the path.
    branches: Vec<Branch>,
    spent: u64,
}

/// How much a branch is wanted: its score, less a penalty for each doubling of its work.
pub fn priority(score: Score, work: u64, attacking: bool) -> i32 {
    let (base, penalty) = if attacking { ATTACK } else { DEFENCE };
    i32::from(score) - penalty * (work / base + 1).ilog2() as i32
}

/// The branches still worth work. A commitment is, while both it and its plain move seem to win.
fn open(branches: &[Branch]) -> impl Iterator<Item = (usize, &Branch)> {
    branches
        .iter()
        .enumerate()
        .filter(|(_, branch)| match branch.plain {
            None => branch.score > LOST,
            Some(plain) => {
                branch.score == WON
                    || (branch.score > COMMITMENT_MARGIN && branches[usize::from(plain)].score > 0)
            }
        })
}

fn best_score(branches: &[Branch]) -> Score {
    open(branches)
        .map(|(_, branch)| branch.score)
        .max()
        .unwrap_or(LOST)
}

impl ProofSearch {
    /// Asks whether the player who has just moved to `position` wins.
    pub fn of_arrival(solver: &mut OutcomeSolver, position: &FormPosition) -> Self {
        Self::new(solver, |solver, branches| {
            solver.expand_arrival(position, branches)
        })
    }

    /// Asks for a winning move in `position`, whose mover does not win at once.
    #[cfg(feature = "lab")]
    pub fn of_moves(solver: &mut OutcomeSolver, position: &FormPosition) -> Self {
        Self::new(solver, |solver, branches| {
            solver.expand(position, true, branches)
        })
    }

    fn new(
        solver: &mut OutcomeSolver,
        expand: impl FnOnce(&mut OutcomeSolver, &mut Vec<Branch>),
    ) -> Self {
        let mut branches = Vec::new();
        let before = solver.nodes();
        expand(solver, &mut branches);
        let root = Visit {
            first: 0,
            via: None,
            started: 0,
            patient_until: u64::MAX,
            deadline: u64::MAX,
        };
        Self {
            path: vec![root],
            branches,
            spent: solver.nodes() - before,
        }
    }

    fn root(&self) -> &[Branch] {
        &self.branches[..self
            .path
            .get(1)
            .map_or(self.branches.len(), |visit| visit.first)]
    }

    /// The answer, or while it is not a proof, the opinion so far.
    pub fn score(&self) -> Score {
        best_score(self.root())
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// If the answer is a win, the lost position that shows it.
    pub fn witness(&self) -> Option<FormPosition> {
        Some(
            self.root()
                .iter()
                .find(|branch| branch.score == WON)?
                .position,
        )
    }

    /// Works until there is a proof, or for about `nodes`.
    pub fn run(&mut self, solver: &mut OutcomeSolver, nodes: u64) -> Score {
        let end = self.spent.saturating_add(nodes);
        while self.spent < end && self.step(solver) {}
        self.score()
    }

    /// Goes one position down or up. Returns false if the root is proven.
    fn step(&mut self, solver: &mut OutcomeSolver) -> bool {
        let Some(visit) = self.path.last() else {
            return false;
        };
        let score = best_score(&self.branches[visit.first..]);
        let has_news = |via: usize| {
            (score > 0) == (self.branches[via].score > 0) && self.spent >= visit.patient_until
        };
        match visit.via {
            None if is_proof(score) => return false,
            Some(via) if is_proof(score) || self.spent >= visit.deadline || has_news(via) => {
                self.leave(solver, via, score)
            }
            _ => self.enter(solver, visit.first, visit.deadline, score > 0),
        }
        true
    }

    fn enter(&mut self, solver: &mut OutcomeSolver, first: usize, deadline: u64, attacking: bool) {
        let rivals =
            || open(&self.branches[first..]).filter(|(_, branch)| !attacking || branch.score > 0);
        let liking = |branch: &Branch| branch.score + branch.plain.map_or(0, |_| COMMITMENT_MARGIN);
        let Some((place, _)) =
            rivals().max_by_key(|(_, branch)| priority(liking(branch), branch.work, attacking))
        else {
            return;
        };
        let alone = rivals().nth(1).is_none();
        let branch = &mut self.branches[first + place];
        // Another path may have reached it since it was listed.
        if let Some((score, work)) = solver
            .recall(branch.key)
            .filter(|&(score, _)| is_proof(score))
        {
            branch.score = -score;
            branch.work = work;
            return;
        }
        let position = branch.position;
        let work = branch.work;
        let before = solver.nodes();
        branch.score = -solver.judge.confirm(&position, -branch.score);
        self.spent += solver.nodes() - before + 1;
        if is_proof(branch.score) {
            return solver.remember(branch.key, -branch.score, 1);
        }
        let allowance = if attacking { ATTACK.0 } else { DEFENCE.0 } + work * GROWTH;
        self.path.push(Visit {
            first: self.branches.len(),
            via: Some(first + place),
            started: self.spent,
            patient_until: self.spent + work / PATIENCE,
            deadline: if alone {
                deadline
            } else {
                deadline.min(self.spent + allowance)
            },
        });
        let before = solver.nodes();
        solver.expand(
            &position,
            self.path.len() <= 2 || work >= THOROUGH_WORK,
            &mut self.branches,
        );
        self.spent += solver.nodes() - before;
    }

    fn leave(&mut self, solver: &mut OutcomeSolver, via: usize, score: Score) {
        let Some(visit) = self.path.pop() else {
            return;
        };
        let work = self.branches[via].work + self.spent - visit.started;
        let winning = self.branches[visit.first..]
            .iter()
            .find(|branch| branch.score == WON);
        if let Some(lost) = winning.or((score == LOST).then_some(&self.branches[via])) {
            solver.note_loss(&lost.position, work);
        }
        self.branches.truncate(visit.first);
        let branch = &mut self.branches[via];
        // A search that ran while this one was stopped may have proven it.
        let proven = solver
            .recall(branch.key)
            .map(|known| known.0)
            .filter(|&known| is_proof(known));
        let score = proven.unwrap_or(if score == 0 { -1 } else { score });
        solver.remember(branch.key, score, work);
        branch.score = -score;
        branch.work = work;
    }
}
