//! A hint for every move of a 9x9 position, sharpened a slice at a time.
//!
//! Each slice goes to the move that has had least, so one hard move cannot
//! starve the others. Outcomes come before exact distances. Under Nested
//! the outcome solver gives both the outcomes and the estimates.

use super::budget::{Budget, SLICE};
use super::moves::EquivalentMoves;
use super::nested::judge::Score;
use super::net::Net;
use super::node::Node;
use super::proof::{Proof, Question, Role};
use super::schedule::{Account, Cost, Schedule};
use super::search::{PLY, plies_after_move, static_score};
use super::settling::{self, Aim, SETTLING_SHARE, SETTLING_SLICE, Settling};
use super::solver::Distance;
use super::sort::insertion_sort;
use super::workspace::Workspace;
use crate::protocol::{Hint, Verdict};
use crate::rules::BigBoard;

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
    fn share(self, longest: u8) -> u64 {
        match (self, longest) {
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

/// A search's score for a move.
#[derive(Clone, Copy, Debug)]
struct Estimate {
    score: i32,
    /// The plies searched beyond the move.
    plies: i32,
}

struct Candidate {
    moves: EquivalentMoves,
    proof: Proof,
    estimate: Estimate,
    /// The outcome solver's score, if the move is left to it.
    opinion: Option<Score>,
    /// The threads that are deepening the estimate.
    estimators: i32,
    /// By kind of work.
    accounts: [Account; 4],
}

impl Candidate {
    fn needs(&self, work: Work) -> bool {
        match (self.proof.verdict(), work) {
            (Some(verdict), _) => work == Work::Distance && !verdict.is_exact(),
            (None, _) if self.opinion.is_some() => work == Work::ShortWins,
            (None, Work::Estimate) => self.estimate.plies < MOST_PLIES,
            (None, _) => work != Work::Distance,
        }
    }

    /// Estimates deepen together, so that they can be compared. Proofs take turns by cost.
    fn place_in_queue(&self, work: Work) -> u64 {
        if work == Work::Estimate {
            (self.estimate.plies + 2 * self.estimators) as u64
        } else {
            self.accounts[work as usize].nodes()
        }
    }

    fn next_step(&self, work: Work) -> Option<Step> {
        let (proof, score) = (&self.proof, self.estimate.score);
        let favourite = Role::favoured_by(score);
        let question = match work {
            Work::Estimate => return Some(Step::Deepen(self.moves.node, self.estimate)),
            Work::ShortWins => plies_after_move(score)
                .map(|plies| favourite.wins_within(Distance::plies(plies)))
                .filter(|&seen_by_the_search| proof.answer(seen_by_the_search).is_none())
                .or_else(|| proof.about_the_shortest_win()),
            Work::Outcome => proof.about_the_outcome(favourite),
            Work::Distance => proof.about_the_shortest_win(),
        };
        Some(Step::Ask(proof.clone(), question?))
    }

    fn verdict(&self, net: &Net) -> Verdict {
        let opinion = (self.opinion).map(|score| Verdict::Estimate {
            permille: settling::permille(score),
        });
        self.proof.verdict().or(opinion).unwrap_or_else(|| {
            // Half a proof still caps the estimate: who cannot win scores at most a draw.
            let limit = |role, open| {
                if self.proof.cannot_win(role) {
                    500
                } else {
                    open
                }
            };
            let permille = (net.expected_score(self.estimate.score) * 1000.0).round() as u16;
            Verdict::Estimate {
                permille: permille.clamp(limit(Role::Opponent, 10), limit(Role::Mover, 990)),
            }
        })
    }
}

#[derive(Clone)]
pub struct Task {
    candidate: usize,
    work: Work,
    step: Step,
}

#[derive(Clone)]
enum Step {
    /// Searches one ply deeper.
    Deepen(Node, Estimate),
    Ask(Proof, Question),
    /// Works on all the moves, whichever the task names.
    Settle(Settling),
}

pub struct Analysis {
    candidates: Vec<Candidate>,
    longest: u8,
    /// Only under Nested, and absent while a thread works on it.
    settling: Option<Settling>,
    /// By kind of work.
    accounts: [Account; 4],
}

impl Analysis {
    pub fn new(
        workspace: &mut Workspace,
        board: &BigBoard,
        moves: Vec<EquivalentMoves>,
        budget: &Budget,
    ) -> Self {
        let tree = workspace.net.tree;
        let longest = moves.iter().map(|moves| tree.longest(&moves.node)).max();
        let longest = longest.unwrap_or(0);
        (workspace.searcher).prepare(budget.nodes_for_searching(longest), true);
        let candidate = |moves: EquivalentMoves| Candidate {
            proof: Proof::new(workspace, &moves.board),
            estimate: Estimate {
                score: static_score(&mut workspace.net, &moves.node),
                plies: 0,
            },
            moves,
            opinion: None,
            estimators: 0,
            accounts: Default::default(),
        };
        let mut analysis = Self {
            candidates: moves.into_iter().map(candidate).collect(),
            longest,
            settling: None,
            accounts: Default::default(),
        };
        if settling::is_wanted(&tree, board) {
            let cells = analysis.candidates.iter().map(|it| it.moves.cells[0]);
            analysis.take_in(Settling::new(
                &workspace.outcomes,
                board,
                cells,
                Aim::EveryMove,
            ));
        }
        analysis
    }

    fn take_in(&mut self, settling: Settling) {
        for it in &mut self.candidates {
            it.opinion = Some(settling.report(it.moves.cells[0], &mut it.proof));
        }
        self.settling = Some(settling);
    }

    fn has_estimates(&self) -> bool {
        self.candidates
            .iter()
            .any(|it| it.proof.verdict().is_none())
    }

    /// The outcome solver's task, if it is its turn.
    fn assign_settling(&mut self) -> Option<(Task, u64)> {
        let [_, short_wins, outcomes, distances] = self.accounts;
        let is_due = outcomes.nodes() / SETTLING_SHARE <= short_wins.nodes() + distances.nodes();
        let is_wanted = is_due && self.settling.is_some() && self.has_estimates();
        let step = Step::Settle(self.settling.take_if(|_| is_wanted)?);
        let (work, nodes) = (Work::Outcome, outcomes.next_slice(SETTLING_SLICE));
        self.candidates[0].accounts[work as usize].reserve(nodes);
        self.accounts[work as usize].reserve(nodes);
        Some((
            Task {
                candidate: 0,
                work,
                step,
            },
            nodes,
        ))
    }

    /// In row-major order.
    pub fn hints(&self, net: &Net) -> Vec<Hint> {
        let mut hints = Vec::new();
        for candidate in &self.candidates {
            let verdict = candidate.verdict(net);
            hints.extend((candidate.moves.cells.iter()).map(|&cell| Hint { cell, verdict }));
        }
        insertion_sort(&mut hints, |hint| hint.cell);
        hints
    }
}

impl Schedule for Analysis {
    type Task = Task;

    fn assign(&mut self, workspace: &mut Workspace) -> Option<(Task, u64)> {
        if let Some(assigned) = self.assign_settling() {
            return Some(assigned);
        }
        let is_wanted = |work: &Work| self.candidates.iter().any(|it| it.needs(*work));
        let had = |work: &Work| self.accounts[*work as usize].nodes() / work.share(self.longest);
        let work = Work::ALL.into_iter().filter(is_wanted).min_by_key(had)?;
        let (place, candidate) = (self.candidates.iter_mut().enumerate())
            .filter(|(_, candidate)| candidate.needs(work))
            .min_by_key(|(_, candidate)| candidate.place_in_queue(work))?;
        let task = Task {
            candidate: place,
            work,
            step: candidate.next_step(work)?,
        };
        let most = workspace.solver.longest_slice(SLICE);
        let nodes = candidate.accounts[work as usize].next_slice(most);
        candidate.estimators += i32::from(work == Work::Estimate);
        candidate.accounts[work as usize].reserve(nodes);
        self.accounts[work as usize].reserve(nodes);
        Some((task, nodes))
    }

    fn perform(task: &mut Task, workspace: &mut Workspace, budget: &mut Budget) {
        // Being stopped only means that this work comes round again.
        match &mut task.step {
            Step::Ask(proof, question) => _ = proof.ask(workspace, budget, *question),
            Step::Settle(settling) => settling.perform(&workspace.outcomes, budget),
            Step::Deepen(node, estimate) => {
                let Workspace { net, searcher, .. } = workspace;
                let plies = estimate.plies + 1;
                if let Ok(score) =
                    searcher.exact_score(net, budget, node, plies * PLY, estimate.score)
                {
                    *estimate = Estimate { score, plies };
                }
            }
        }
    }

    fn absorb(&mut self, task: Task, cost: Cost) {
        let candidate = &mut self.candidates[task.candidate];
        candidate.accounts[task.work as usize].settle(cost);
        self.accounts[task.work as usize].settle(cost);
        match task.step {
            Step::Ask(proof, _) => candidate.proof.merge(&proof),
            Step::Settle(settling) => self.take_in(settling),
            Step::Deepen(_, estimate) => {
                candidate.estimators -= 1;
                if estimate.plies > candidate.estimate.plies {
                    candidate.estimate = estimate;
                }
            }
        }
    }

    fn wants(&self, task: &Task) -> bool {
        let candidate = &self.candidates[task.candidate];
        let is_needed = candidate.needs(task.work);
        match task.step {
            Step::Ask(_, question) => is_needed && candidate.proof.answer(question).is_none(),
            Step::Deepen(_, from) => is_needed && from.plies == candidate.estimate.plies,
            Step::Settle(_) => self.has_estimates(),
        }
    }
}
