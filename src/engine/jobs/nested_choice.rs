//! The best level's move under Nested, chosen a slice at a time.
//!
//! The outcome solver looks for a winning move, and the distance solver then for the fastest win or
//! the longest defence. Where no distance is known, the winner takes the move that is easiest to
//! follow up, and the loser the one that is hardest to answer: the one that still looks best to
//! a search that proves nothing. The move that leaves the fewest winning replies is a poor
//! defence, since it is mostly a plain threat with one plain answer.

use super::levels::{noise, randomness};
use super::outcome_job::{Aim, OUTCOME_SHARE, OUTCOME_SLICE, OutcomeJob};
use super::proof::{Proof, Question, Role};
use super::schedule::{Cost, NodeQuota, Schedule};
use crate::engine::board::moves::EquivalentMoves;
use crate::engine::budget::{Budget, SLICE};
use crate::engine::nested::judge::Score;
use crate::engine::nested::prospects;
use crate::engine::search::Deepening;
use crate::engine::solver::Distance;
use crate::engine::thread_context::ThreadContext;
use crate::rules::{BigBoard, Cell, Player};
use rand::Rng;
use std::cmp::Reverse;

/// In the outcome solver's points. Enough to vary the play among near equals.
const NOISE: i32 = 16;
/// While a game can last longer than this, only a short win has a distance within reach.
const MOST_PLIES_FOR_DISTANCES: u8 = 45;

struct Candidate {
    moves: EquivalentMoves,
    proof: Proof,
    /// The outcome solver's latest score.
    opinion: Score,
    /// The net's score, which rises as a win gets cheaper to prove or a loss dearer.
    ease: i32,
    noise: i32,
    /// Its place in the search's ranking of the defences.
    rank: usize,
    quota: NodeQuota,
}

impl Candidate {
    /// The most plies in which `role` is proven to win.
    fn won_within(&self, role: Role) -> Option<u8> {
        self.proof
            .win()
            .and_then(|(winner, within)| (winner == role).then_some(within))
    }
}

#[derive(Clone)]
pub enum NestedChoiceTask {
    FindOutcomes(OutcomeJob),
    RankDefences(Deepening),
    Ask(usize, Proof, Question),
}

pub struct NestedChoice {
    candidates: Vec<Candidate>,
    /// Absent while a thread works on it, or if the position is known to be lost.
    outcome_job: Option<OutcomeJob>,
    are_defences_ranked: bool,
    on_outcomes: NodeQuota,
    on_distances: NodeQuota,
    /// The nodes, in all and on distances, after which a proven outcome is enough.
    enough: u64,
    enough_for_distances: u64,
    /// Picks among equivalent moves.
    luck: usize,
}

impl NestedChoice {
    /// `board` is not finished. It works for about `nodes`, or longer to find an outcome.
    pub fn new(context: &mut ThreadContext, board: &BigBoard, seed: u64, nodes: u64) -> Self {
        let mut choice = Self::listed(context, board, seed, nodes);
        let cells = choice.candidates.iter().map(|it| it.moves.cells[0]);
        choice.take_in(OutcomeJob::new(
            &context.outcomes,
            board,
            cells,
            Aim::TheWinner,
        ));
        choice
    }

    /// For a `board` whose mover is already proven to lose.
    pub fn of_defence(
        context: &mut ThreadContext,
        board: &BigBoard,
        seed: u64,
        nodes: u64,
    ) -> Self {
        let mut choice = Self::listed(context, board, seed, nodes);
        choice
            .candidates
            .iter_mut()
            .for_each(|it| it.proof.learn_winner(Role::Opponent));
        choice
    }

    fn listed(context: &mut ThreadContext, board: &BigBoard, seed: u64, nodes: u64) -> Self {
        let movegen = context.net.movegen;
        let root = movegen.node(board, Player::X);
        let mut random = randomness(seed, root.frame.hash());
        let candidate = |moves: EquivalentMoves| Candidate {
            proof: Proof::new(context, &moves.board),
            opinion: 0,
            ease: context
                .outcomes
                .with(|solver| prospects::ease(solver, &moves.board))
                .into(),
            noise: noise(NOISE, &mut random),
            rank: 0,
            quota: NodeQuota::default(),
            moves,
        };
        let is_early = movegen.longest(&root) > MOST_PLIES_FOR_DISTANCES;
        Self {
            candidates: EquivalentMoves::all(&movegen, board)
                .into_iter()
                .map(candidate)
                .collect(),
            outcome_job: None,
            are_defences_ranked: false,
            on_outcomes: NodeQuota::default(),
            on_distances: NodeQuota::default(),
            enough: nodes,
            enough_for_distances: if is_early { nodes / 16 } else { nodes },
            luck: usize::from(random.random::<u16>()),
        }
    }

    pub fn cell(&self) -> Cell {
        let cells = &self.candidates[self.leader()].moves.cells;
        cells[self.luck % cells.len()]
    }

    fn take_in(&mut self, outcome_job: OutcomeJob) {
        for it in &mut self.candidates {
            it.opinion = outcome_job.report(it.moves.cells[0], &mut it.proof);
        }
        self.outcome_job = Some(outcome_job);
    }

    /// The search over the moves, the first time that all are known to lose.
    fn assign_ranking(&mut self, context: &mut ThreadContext) -> Option<(NestedChoiceTask, u64)> {
        let is_lost = self
            .candidates
            .iter()
            .all(|it| it.won_within(Role::Opponent).is_some());
        if !is_lost || std::mem::replace(&mut self.are_defences_ranked, true) {
            return None;
        }
        let roots = self.candidates.iter().map(|it| (it.moves.node, it.noise));
        let deepening = Deepening::new(&mut context.net, roots, i32::MAX);
        Some((
            NestedChoiceTask::RankDefences(deepening),
            (self.enough / 3).min(SLICE),
        ))
    }

    fn placed(&self) -> impl Iterator<Item = (usize, &Candidate)> + Clone {
        self.candidates.iter().enumerate()
    }

    fn leader(&self) -> usize {
        let open = self.placed().filter(|(_, it)| it.proof.win().is_none());
        let likeliest = open.max_by_key(|(_, it)| i32::from(it.opinion) + it.noise);
        self.best_win()
            .or(likeliest.map(|(place, _)| place))
            .unwrap_or_else(|| self.best_defence())
    }

    fn best_win(&self) -> Option<usize> {
        let wins = self
            .placed()
            .filter(|(_, it)| it.won_within(Role::Mover).is_some());
        let by_distance = wins.clone().any(|(_, it)| it.proof.knows_a_distance());
        let rank = |it: &Candidate| {
            (
                it.won_within(Role::Mover).filter(|_| by_distance),
                Reverse(it.ease + it.noise),
            )
        };
        Some(wins.min_by_key(|(_, it)| rank(it))?.0)
    }

    /// The plies that some defence is proven to last.
    fn longest_defence(&self) -> Distance {
        let lengths = self
            .candidates
            .iter()
            .map(|it| it.proof.soonest(Role::Opponent));
        lengths.max().unwrap_or(Distance::NEVER)
    }

    /// Of the moves that may last longest, the hardest to answer.
    fn best_defence(&self) -> usize {
        let longest = self.longest_defence();
        let rank = |it: &Candidate| {
            let within = it.won_within(Role::Opponent).map(Distance::plies);
            let is_sure = it.proof.soonest(Role::Opponent) == longest;
            let length = (within > Some(longest), within == Some(longest) && is_sure);
            (
                length,
                !it.proof.knows_a_distance(),
                Reverse(it.rank),
                it.ease + it.noise,
            )
        };
        self.placed()
            .max_by_key(|(_, it)| rank(it))
            .map_or(0, |(place, _)| place)
    }

    /// What to ask the distance solver, or `None` once no other move can be better than the leader.
    fn next_question(&self, leader: usize) -> Option<(usize, Question)> {
        let mut rivals = self
            .placed()
            .filter(|&(place, _)| place != leader)
            .map(|(_, it)| it);
        let proof = &self.candidates[leader].proof;
        // Counting up over all the moves together, the first win found is the fastest.
        let (hopeful, soonest) = self
            .placed()
            .map(|(place, it)| (place, it.proof.soonest(Role::Mover)))
            .min_by_key(|&(place, soonest)| (soonest, Reverse(self.candidates[place].ease)))?;
        let about_a_win = (hopeful, Role::Mover.wins_within(soonest));
        match proof.win() {
            Some((Role::Mover, within)) => rivals
                .any(|it| it.proof.soonest(Role::Mover) < Distance::plies(within))
                .then_some(about_a_win),
            Some((Role::Opponent, _)) => {
                let lasts = proof.soonest(Role::Opponent);
                let may_last_longer = |it: &Candidate| {
                    it.won_within(Role::Opponent).map(Distance::plies) > Some(lasts)
                };
                rivals.find(|it| may_last_longer(it))?;
                Some((leader, proof.about_the_shortest_win()?))
            }
            None if proof.soonest(Role::Opponent) < soonest => {
                Some((leader, proof.about_the_shortest_win()?))
            }
            None => Some(about_a_win),
        }
    }
}

impl Schedule for NestedChoice {
    type Task = NestedChoiceTask;

    fn assign(&mut self, context: &mut ThreadContext) -> Option<(NestedChoiceTask, u64)> {
        if let Some(assigned) = self.assign_ranking(context) {
            return Some(assigned);
        }
        let leader = self.leader();
        let on_outcomes = self.on_outcomes.nodes();
        let on_distances = self.on_distances.nodes();
        if self.candidates[leader].proof.win().is_some() {
            if on_outcomes + on_distances >= self.enough
                || on_distances >= self.enough_for_distances
            {
                return None;
            }
        } else if let Some(outcome_job) = self
            .outcome_job
            .take_if(|_| on_outcomes / OUTCOME_SHARE <= on_distances)
        {
            let nodes = self.on_outcomes.next_slice(OUTCOME_SLICE);
            self.on_outcomes.reserve(nodes);
            return Some((NestedChoiceTask::FindOutcomes(outcome_job), nodes));
        }
        let (place, question) = self.next_question(self.leader())?;
        let candidate = &mut self.candidates[place];
        let most = (self.enough_for_distances / 2).clamp(1_000, SLICE);
        let nodes = candidate
            .quota
            .next_slice(context.solver.longest_slice(most));
        candidate.quota.reserve(nodes);
        self.on_distances.reserve(nodes);
        Some((
            NestedChoiceTask::Ask(place, candidate.proof.clone(), question),
            nodes,
        ))
    }

    fn perform(task: &mut NestedChoiceTask, context: &mut ThreadContext, budget: &mut Budget) {
        match task {
            NestedChoiceTask::FindOutcomes(outcome_job) => {
                outcome_job.perform(&context.outcomes, budget)
            }
            NestedChoiceTask::RankDefences(deepening) => {
                let ThreadContext { net, searcher, .. } = context;
                searcher.prepare(budget.planned_nodes(), false);
                // Being stopped leaves the ranking so far.
                let _ = deepening.run(searcher, net, budget);
            }
            NestedChoiceTask::Ask(_, proof, question) => _ = proof.ask(context, budget, *question),
        }
    }

    fn absorb(&mut self, task: NestedChoiceTask, cost: Cost) {
        match task {
            NestedChoiceTask::FindOutcomes(outcome_job) => {
                self.on_outcomes.settle(cost);
                self.take_in(outcome_job);
            }
            NestedChoiceTask::RankDefences(deepening) => {
                for (rank, place) in deepening.ranking().enumerate() {
                    self.candidates[place].rank = rank;
                }
            }
            NestedChoiceTask::Ask(place, proof, _) => {
                self.on_distances.settle(cost);
                self.candidates[place].quota.settle(cost);
                self.candidates[place].proof.merge(&proof);
            }
        }
    }

    fn wants(&self, task: &NestedChoiceTask) -> bool {
        match task {
            NestedChoiceTask::FindOutcomes(_) => {
                self.candidates[self.leader()].proof.win().is_none()
            }
            NestedChoiceTask::RankDefences(_) => true,
            NestedChoiceTask::Ask(place, _, question) => {
                self.candidates[*place].proof.answer(*question).is_none()
            }
        }
    }
}
