//! A hint for every move of a 9x9 position, sharpened a slice at a time.
//!
//! Each slice goes to the move that has had least, so one hard move cannot
//! starve the others. Outcomes come before exact distances. Under Nested
//! the outcome solver gives both the outcomes and the estimates. A position in the
//! opening book needs no work.

use super::outcome_job::{self, Aim, OUTCOME_SHARE, OUTCOME_SLICE, OutcomeJob};
use super::proof::{Proof, Question, Role};
use super::schedule::{Cost, NodeQuota, Schedule};
use crate::engine::board::moves::EquivalentMoves;
use crate::engine::board::node::Node;
use crate::engine::book::Book;
use crate::engine::budget::{Budget, SLICE};
use crate::engine::chances::{ChanceModel, Evidence};
use crate::engine::nested::judge::{self, Score};
use crate::engine::net::in_logits;
use crate::engine::search::{PLY, plies_after_move, static_score};
use crate::engine::solver::Distance;
use crate::engine::thread_context::ThreadContext;
use crate::protocol::{Hint, Verdict};
use crate::rules::{BigBoard, Cell};

/// Beyond this the search has nothing more to say.
const MOST_PLIES: i32 = 100;
/// Under Nested, while some moves are proven and others are not.
const OUTCOME_NODES_PER_BOUND_NODE: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Work {
    Estimate,
    ShortWins,
    Outcome,
    Distance,
    /// Under Nested, where most distances are out of reach: a bound that tells a player something.
    FirstBound,
    /// A better bound than such a one.
    BetterBound,
}

impl Work {
    const ALL: [Self; 6] = [
        Self::Estimate,
        Self::ShortWins,
        Self::Outcome,
        Self::Distance,
        Self::FirstBound,
        Self::BetterBound,
    ];

    /// Whether it holds the outcome solver, which serves one thread at a time.
    fn shortens(self) -> bool {
        matches!(self, Self::FirstBound | Self::BetterBound)
    }

    /// Its share of the nodes, given the most plies left. Proving an outcome
    /// costs about twice as much for each, and is hopeless early in the game.
    fn share(self, longest: u8) -> u64 {
        match (self, longest) {
            (Self::Distance, _) => 4,
            (Self::FirstBound, 31..) => 8,
            (Self::FirstBound | Self::BetterBound, _) => 1,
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
    /// Whether the estimate is the opening book's, and so final.
    is_from_book: bool,
    /// The net's, in score points.
    spread: i32,
    /// The outcome solver's score, if the move is left to it.
    opinion: Option<Score>,
    /// The threads that are deepening the estimate.
    estimators: i32,
    /// Before the move.
    open_cells: u8,
    /// By kind of work.
    quotas: [NodeQuota; Work::ALL.len()],
}

impl Candidate {
    fn needs(&self, work: Work) -> bool {
        match (self.proof.verdict(), work) {
            _ if self.is_from_book => false,
            (Some(verdict), Work::Distance) => !verdict.is_exact(),
            (Some(_), _) if work.shortens() => {
                self.about_a_better_bound().is_some()
                    && self.has_a_telling_bound() == (work == Work::BetterBound)
            }
            (Some(_), _) | (None, Work::FirstBound | Work::BetterBound) => false,
            (None, _) if self.opinion.is_some() => work == Work::ShortWins,
            (None, Work::Estimate) => self.estimate.plies < MOST_PLIES,
            (None, _) => work != Work::Distance,
        }
    }

    /// The most plies after the move that make a bound worth showing.
    fn telling_bound(&self) -> u8 {
        self.open_cells.saturating_sub(Verdict::TELLING_MARGIN + 1)
    }

    fn has_a_telling_bound(&self) -> bool {
        self.proof
            .win()
            .is_some_and(|(_, within)| within <= self.telling_bound())
    }

    fn about_a_better_bound(&self) -> Option<Question> {
        self.proof.about_a_shorter_win(self.telling_bound())
    }

    /// Estimates deepen together, so that they can be compared. Proofs take turns by cost.
    fn place_in_queue(&self, work: Work) -> u64 {
        if work == Work::Estimate {
            (self.estimate.plies + 2 * self.estimators) as u64
        } else {
            self.quotas[work as usize].nodes()
        }
    }

    fn next_step(&self, work: Work) -> Option<Step> {
        let proof = &self.proof;
        let score = self.estimate.score;
        let favourite = Role::favoured_by(score);
        let question = match work {
            Work::Estimate => return Some(Step::Deepen(self.moves.node, self.estimate)),
            Work::ShortWins => plies_after_move(score)
                .map(|plies| favourite.wins_within(Distance::plies(plies)))
                .filter(|&seen_by_the_search| proof.answer(seen_by_the_search).is_none())
                .or_else(|| proof.about_the_shortest_win()),
            Work::Outcome => proof.about_the_outcome(favourite),
            Work::Distance => proof.about_the_shortest_win(),
            Work::FirstBound | Work::BetterBound => {
                return Some(Step::Shorten(proof.clone(), self.about_a_better_bound()?));
            }
        };
        Some(Step::Ask(proof.clone(), question?))
    }

    fn evidence(&self) -> Evidence {
        Evidence {
            lead: self
                .opinion
                .map_or(in_logits(self.estimate.score), judge::in_logits),
            spread: in_logits(self.spread),
            open_cells: self.moves.board.open.len(),
            can_win: !self.proof.cannot_win(Role::Mover),
            can_lose: !self.proof.cannot_win(Role::Opponent),
        }
    }

    fn hint(&self, cell: Cell) -> Hint {
        if let Some(verdict) = self.proof.verdict() {
            return Hint::new(cell, verdict);
        }
        let chances = ChanceModel::fitted(self.moves.board.rules).chances(&self.evidence());
        Hint {
            cell,
            verdict: Verdict::Estimate {
                permille: chances.permille(),
            },
            chances,
            book: self.is_from_book,
        }
    }
}

#[derive(Clone)]
pub struct AnalysisTask {
    candidate: usize,
    work: Work,
    step: Step,
}

#[derive(Clone)]
enum Step {
    /// Searches one ply deeper.
    Deepen(Node, Estimate),
    Ask(Proof, Question),
    Shorten(Proof, Question),
    /// Works on all the moves, whichever the task names.
    FindOutcomes(OutcomeJob),
}

pub struct Analysis {
    candidates: Vec<Candidate>,
    longest: u8,
    /// Only under Nested, and absent while a thread works on it.
    outcome_job: Option<OutcomeJob>,
    /// Whether a task that holds the outcome solver is under way. A second would only wait for it.
    is_outcome_solver_taken: bool,
    /// By kind of work.
    quotas: [NodeQuota; Work::ALL.len()],
}

impl Analysis {
    pub fn new(
        context: &mut ThreadContext,
        board: &BigBoard,
        moves: Vec<EquivalentMoves>,
        budget: &Budget,
    ) -> Self {
        let movegen = context.net.movegen;
        let longest = moves.iter().map(|moves| movegen.longest(&moves.node)).max();
        let longest = longest.unwrap_or(0);
        let book = Book::built_in(board.rules);
        let is_from_book = book.contains(board);
        if !is_from_book {
            context
                .searcher
                .prepare(budget.nodes_for_searching(longest), true);
        }
        let candidate = |moves: EquivalentMoves| Candidate {
            proof: Proof::new(context, &moves.board),
            estimate: Estimate {
                score: book
                    .score(board, moves.cells[0])
                    .unwrap_or_else(|| static_score(&mut context.net, &moves.node)),
                plies: 0,
            },
            is_from_book,
            spread: context.net.evaluate(&moves.node).spread,
            moves,
            opinion: None,
            estimators: 0,
            open_cells: board.open.len() as u8,
            quotas: Default::default(),
        };
        let mut analysis = Self {
            candidates: moves.into_iter().map(candidate).collect(),
            longest,
            outcome_job: None,
            is_outcome_solver_taken: false,
            quotas: Default::default(),
        };
        if outcome_job::is_wanted(&movegen, board) {
            let cells = analysis.candidates.iter().map(|it| it.moves.cells[0]);
            analysis.take_in(OutcomeJob::new(
                &context.outcomes,
                board,
                cells,
                Aim::EveryMove,
            ));
        }
        analysis
    }

    fn take_in(&mut self, outcome_job: OutcomeJob) {
        for it in &mut self.candidates {
            it.opinion = Some(outcome_job.report(it.moves.cells[0], &mut it.proof));
        }
        self.outcome_job = Some(outcome_job);
    }

    fn has_estimates(&self) -> bool {
        self.candidates
            .iter()
            .any(|it| it.proof.verdict().is_none())
    }

    /// The moves that are proven do not wait for the others to be, which may take very long.
    fn is_a_first_bound_due(&self) -> bool {
        let had = |work: Work| self.quotas[work as usize].nodes();
        had(Work::FirstBound) * OUTCOME_NODES_PER_BOUND_NODE < had(Work::Outcome)
            && self.has_estimates()
            && self.candidates.iter().any(|it| it.needs(Work::FirstBound))
    }

    /// The outcome solver's task, if it is its turn.
    fn assign_outcomes(&mut self) -> Option<(AnalysisTask, u64)> {
        let [_, short_wins, outcomes, distances, _, better_bounds] = self.quotas;
        let lengths = short_wins.nodes() + distances.nodes() + better_bounds.nodes();
        let is_due = outcomes.nodes() / OUTCOME_SHARE <= lengths && !self.is_a_first_bound_due();
        let is_wanted = is_due && !self.is_outcome_solver_taken && self.has_estimates();
        let step = Step::FindOutcomes(self.outcome_job.take_if(|_| is_wanted)?);
        self.is_outcome_solver_taken = true;
        let work = Work::Outcome;
        let nodes = outcomes.next_slice(OUTCOME_SLICE);
        self.candidates[0].quotas[work as usize].reserve(nodes);
        self.quotas[work as usize].reserve(nodes);
        Some((
            AnalysisTask {
                candidate: 0,
                work,
                step,
            },
            nodes,
        ))
    }

    /// What is known of each distinct move that is not proven.
    #[cfg(feature = "lab")]
    pub fn estimates(&self) -> impl Iterator<Item = (Cell, Evidence)> {
        let unproven = self
            .candidates
            .iter()
            .filter(|it| it.proof.verdict().is_none());
        unproven.map(|it| (it.moves.cells[0], it.evidence()))
    }

    /// In row-major order.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = Vec::new();
        for candidate in &self.candidates {
            hints.extend(
                candidate
                    .moves
                    .cells
                    .iter()
                    .map(|&cell| candidate.hint(cell)),
            );
        }
        hints.sort_by_key(|hint| hint.cell);
        hints
    }
}

impl Schedule for Analysis {
    type Task = AnalysisTask;

    fn assign(&mut self, context: &mut ThreadContext) -> Option<(AnalysisTask, u64)> {
        if let Some(assigned) = self.assign_outcomes() {
            return Some(assigned);
        }
        let is_wanted = |work: &Work| {
            let must_wait = work.shortens() && self.is_outcome_solver_taken;
            !must_wait && self.candidates.iter().any(|it| it.needs(*work))
        };
        let had = |&work: &Work| match work {
            Work::FirstBound if self.is_a_first_bound_due() => 0,
            _ => self.quotas[work as usize].nodes() / work.share(self.longest),
        };
        let work = Work::ALL.into_iter().filter(is_wanted).min_by_key(had)?;
        let (place, candidate) = self
            .candidates
            .iter_mut()
            .enumerate()
            .filter(|(_, candidate)| candidate.needs(work))
            .min_by_key(|(_, candidate)| candidate.place_in_queue(work))?;
        let task = AnalysisTask {
            candidate: place,
            work,
            step: candidate.next_step(work)?,
        };
        let most = context.solver.longest_slice(SLICE);
        let nodes = candidate.quotas[work as usize].next_slice(most);
        candidate.estimators += i32::from(work == Work::Estimate);
        self.is_outcome_solver_taken |= work.shortens();
        candidate.quotas[work as usize].reserve(nodes);
        self.quotas[work as usize].reserve(nodes);
        Some((task, nodes))
    }

    fn perform(task: &mut AnalysisTask, context: &mut ThreadContext, budget: &mut Budget) {
        // Being stopped only means that this work comes round again.
        match &mut task.step {
            Step::Ask(proof, question) => _ = proof.ask(context, budget, *question),
            Step::Shorten(proof, question) => _ = proof.shorten(context, budget, *question),
            Step::FindOutcomes(outcome_job) => outcome_job.perform(&context.outcomes, budget),
            Step::Deepen(node, estimate) => {
                let ThreadContext { net, searcher, .. } = context;
                let plies = estimate.plies + 1;
                if let Ok(score) =
                    searcher.exact_score(net, budget, node, plies * PLY, estimate.score)
                {
                    *estimate = Estimate { score, plies };
                }
            }
        }
    }

    fn absorb(&mut self, task: AnalysisTask, cost: Cost) {
        let candidate = &mut self.candidates[task.candidate];
        candidate.quotas[task.work as usize].settle(cost);
        self.quotas[task.work as usize].settle(cost);
        if matches!(task.step, Step::Shorten(..) | Step::FindOutcomes(_)) {
            self.is_outcome_solver_taken = false;
        }
        match task.step {
            Step::Ask(proof, _) | Step::Shorten(proof, _) => candidate.proof.merge(&proof),
            Step::FindOutcomes(outcome_job) => self.take_in(outcome_job),
            Step::Deepen(_, estimate) => {
                candidate.estimators -= 1;
                if estimate.plies > candidate.estimate.plies {
                    candidate.estimate = estimate;
                }
            }
        }
    }

    fn wants(&self, task: &AnalysisTask) -> bool {
        let candidate = &self.candidates[task.candidate];
        let is_needed = candidate.needs(task.work);
        match task.step {
            Step::Ask(_, question) | Step::Shorten(_, question) => {
                is_needed && candidate.proof.answer(question).is_none()
            }
            Step::Deepen(_, from) => is_needed && from.plies == candidate.estimate.plies,
            Step::FindOutcomes(_) => self.has_estimates(),
        }
    }
}
