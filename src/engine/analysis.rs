//! A hint for every move of a 9x9 position, sharpened a slice at a time.
//!
//! Each slice goes to the move that has had least, so one hard move cannot
//! starve the others. Outcomes come before exact distances.

use super::budget::{Budget, SLICE, Stopped};
use super::proof::{MOVER, OPPONENT, Proof};
use super::search::{PLY, glance, plies_after_move};

use super::workspace::{Twins, Workspace};
use crate::protocol::{Hint, Verdict};

const FIRST_SLICE: u64 = 400;
/// Beyond this the search has nothing more to say.
const MOST_PLIES: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Work {
    Estimate,
    ShortWins,
    Outcome,
    Distance,
}

impl Work {
    const ALL: [Self; 4] = [
        Self::Estimate,
        Self::ShortWins,
        Self::Outcome,
        Self::Distance,
    ];

    /// Its share of the nodes, given the most plies left. Proving an outcome
    /// costs about twice as much for each, and is hopeless early in the game.
    fn share(self, longest: u8, settled: bool) -> u64 {
        match (self, longest) {
            (Self::Distance, _) if settled => 64,
            (Self::Distance, _) => 4,
            (Self::Estimate | Self::ShortWins, ..=37) => 2,
            (Self::Estimate, ..=44) => 10,
            (Self::Estimate, _) => 48,
            (Self::ShortWins, _) => 5,
            (Self::Outcome, ..=44) => 64,
            (Self::Outcome, ..=52) => 24,
            (Self::Outcome, ..=60) => 5,
            (Self::Outcome, _) => 1,
        }
    }
}

struct Candidate {
    twins: Twins,
    proof: Proof,
    score: i32,
    /// The plies searched beyond the move.
    plies: i32,
    /// Nodes spent, by kind of work.
    spent: [u64; 4],
}

impl Candidate {
    fn needs(&self, work: Work) -> bool {
        match (self.proof.verdict(), work) {
            (Some(verdict), _) => work == Work::Distance && !verdict.is_exact(),
            (None, Work::Estimate) => self.plies < MOST_PLIES,
            (None, _) => work != Work::Distance,
        }
    }

    /// Estimates deepen together, so that they can be compared. Proofs take turns by cost.
    fn place_in_queue(&self, work: Work) -> u64 {
        if work == Work::Estimate {
            self.plies as u64
        } else {
            self.spent[work as usize]
        }
    }

    fn advance(
        &mut self,
        workspace: &mut Workspace,
        budget: &mut Budget,
        work: Work,
    ) -> Result<(), Stopped> {
        let favourite = if self.score > 0 { MOVER } else { OPPONENT };
        match work {
            Work::Estimate => {
                let Workspace { net, searcher, .. } = workspace;
                self.score = searcher.exact_score(
                    net,
                    budget,
                    &self.twins.node,
                    (self.plies + 1) * PLY,
                    self.score,
                )?;
                self.plies += 1;
                Ok(())
            }
            Work::ShortWins => {
                if let Some(plies) = plies_after_move(self.score) {
                    self.proof.ask(workspace, budget, favourite, plies)?;
                }
                self.proof.look_for_short_wins(workspace, budget)
            }
            Work::Outcome => self.proof.settle(workspace, budget, favourite),
            Work::Distance => self.proof.shorten(workspace, budget),
        }
    }
}

pub struct Analysis {
    candidates: Vec<Candidate>,
    longest: u8,
    /// Nodes spent on each kind of work, divided by its share.
    charged: [u64; 4],
}

impl Analysis {
    pub fn new(workspace: &mut Workspace, moves: Vec<Twins>, budget: &Budget) -> Self {
        workspace.searcher.prepare(budget.planned_nodes(), true);
        let longest = moves
            .iter()
            .map(|twins| workspace.net.tree.longest(&twins.node))
            .max()
            .unwrap_or(0);
        let candidate = |twins: Twins| Candidate {
            proof: Proof::new(workspace, &twins.board),
            score: glance(&mut workspace.net, &twins.node),
            twins,
            plies: 0,
            spent: [0; 4],
        };
        Self {
            candidates: moves.into_iter().map(candidate).collect(),
            longest,
            charged: [0; 4],
        }
    }

    /// Works for one slice. Returns false when there is nothing left to do or to spend.
    pub fn step(&mut self, workspace: &mut Workspace, budget: &mut Budget) -> bool {
        let wanted = |work: &Work| {
            self.candidates
                .iter()
                .any(|candidate| candidate.needs(*work))
        };
        let Some(work) = Work::ALL
            .into_iter()
            .filter(wanted)
            .min_by_key(|&work| self.charged[work as usize])
        else {
            return false;
        };
        let share = work.share(self.longest, !wanted(&Work::Outcome));
        let waiting = self
            .candidates
            .iter_mut()
            .filter(|candidate| candidate.needs(work));
        let Some(candidate) = waiting.min_by_key(|candidate| candidate.place_in_queue(work)) else {
            return false;
        };
        let before = budget.spent();
        budget.slice((FIRST_SLICE + candidate.spent[work as usize]).min(SLICE));
        // Being stopped only means that this work comes round again.
        let _ = candidate.advance(workspace, budget, work);
        let cost = budget.spent() - before + 1;
        candidate.spent[work as usize] += cost;
        self.charged[work as usize] += cost * 64 / share;
        !budget.is_used_up()
    }

    /// In row-major order.
    pub fn hints(&self, workspace: &Workspace) -> Vec<Hint> {
        let mut hints = Vec::new();
        for Candidate {
            twins,
            proof,
            score,
            ..
        } in &self.candidates
        {
            let verdict = proof.verdict().unwrap_or_else(|| {
                // Half a proof still caps the estimate: who cannot win scores at most a draw.
                let most = if proof.cannot_win(MOVER) { 500 } else { 990 };
                let least = if proof.cannot_win(OPPONENT) { 500 } else { 10 };
                let permille = (workspace.net.expected_score(*score) * 1000.0).round() as u16;
                Verdict::Estimate {
                    permille: permille.clamp(least, most),
                }
            });
            hints.extend(twins.cells.iter().map(|&cell| Hint { cell, verdict }));
        }
        hints.sort_by_key(|hint| hint.cell);
        hints
    }
}
