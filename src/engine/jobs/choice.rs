//! The best level's move on the 9x9 board, chosen a slice at a time.
//!
//! The search and the solver take turns. The search ranks the moves, the
//! solver works through them, and what is proven overrules the ranking. When
//! either has nothing left to do, the other gets the rest of the budget.

use super::levels::{noise, randomness};
use super::proof::{Proof, Question, Role};
use super::schedule::{Cost, NodeQuota, Schedule};
use crate::engine::board::moves::EquivalentMoves;
use crate::engine::budget::{Budget, SLICE};
use crate::engine::net::{LOGIT, Net};
use crate::engine::search::{Deepening, plies_after_move};
use crate::engine::solver::Distance;
use crate::engine::thread_context::ThreadContext;
use crate::rules::{BigBoard, Cell, Player};
use rand::Rng;
use std::cmp::Reverse;

/// Enough noise to vary the play among near equals.
const NOISE: i32 = LOGIT / 50;
/// Above this score, the search's move is worth more than a safe draw elsewhere.
const PROMISING: i32 = LOGIT / 4;
/// The solver gives the search's move this many times as much as any other.
const LEADERS_WEIGHT: u64 = 2;

/// The solver's part of the nodes, in hundredths, given the most plies left.
///
/// It is more than an analysis with half the budget would give to proofs, so that this level finds
/// what the hints find. Only in a fast game does the search make better use of the time, until a
/// proof is near: each ply left about doubles its cost.
fn solver_percent(longest: u8, budget: &Budget) -> u64 {
    let nodes = budget.planned_nodes().max(1);
    if budget.is_timed() && nodes < 1 << 20 {
        return match u32::from(longest).saturating_sub(11 + nodes.ilog2()) {
            0..=3 => 55,
            4..=8 => 25,
            9..=16 => 6,
            _ => 1,
        };
    }
    match longest {
        ..=45 => 75,
        46..=53 => 30,
        54..=61 => 12,
        _ => 6,
    }
}

/// What is proven of a move, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Wins { within: u8 },
    WinsOrDraws,
    Draws,
    MayLose,
    Loses { within: Reverse<u8> },
}

struct Candidate {
    moves: EquivalentMoves,
    proof: Proof,
    noise: i32,
    /// By the role that a question is about.
    quotas: [NodeQuota; 2],
}

impl Candidate {
    fn standing(&self) -> Standing {
        match self.proof.win() {
            Some((Role::Mover, within)) => Standing::Wins { within },
            Some((Role::Opponent, within)) => Standing::Loses {
                within: Reverse(within),
            },
            None if !self.proof.cannot_win(Role::Opponent) => Standing::MayLose,
            None if self.proof.cannot_win(Role::Mover) => Standing::Draws,
            None => Standing::WinsOrDraws,
        }
    }

    /// Whether it might turn out better than a move that stands at `best`.
    fn is_hopeful(&self, best: Standing) -> bool {
        match best {
            Standing::MayLose => self.standing() == best,
            _ => !self.proof.cannot_win(Role::Mover),
        }
    }
}

/// The search over some of the moves.
#[derive(Clone)]
pub struct Search {
    deepening: Deepening,
    /// The candidates that it was given.
    over: Vec<usize>,
    finished: bool,
}

impl Search {
    fn new(net: &mut Net, candidates: &[Candidate], over: Vec<usize>) -> Self {
        let root = |&place: &usize| (candidates[place].moves.node, candidates[place].noise);
        Self {
            deepening: Deepening::new(net, over.iter().map(root), i32::MAX),
            finished: over.len() == 1,
            over,
        }
    }

    fn ranking(&self) -> impl Iterator<Item = usize> {
        self.deepening.ranking().map(|place| self.over[place])
    }
}

#[derive(Clone)]
pub enum ChoiceTask {
    /// One thread leads. The others run copies, only to fill the shared table (Lazy SMP).
    Search {
        search: Search,
        leads: bool,
    },
    Ask(usize, Proof, Question),
}

pub struct Choice {
    candidates: Vec<Candidate>,
    /// Places in `candidates`, in the search's order of preference.
    ranking: Vec<usize>,
    search: Search,
    search_is_led: bool,
    searched: NodeQuota,
    solved: NodeQuota,
    solver_percent: u64,
    slice: u64,
    /// Picks among equivalent moves.
    luck: usize,
}

impl Choice {
    /// `board` is not finished.
    pub fn new(context: &mut ThreadContext, board: &BigBoard, seed: u64, budget: &Budget) -> Self {
        let movegen = context.net.movegen;
        let root = movegen.node(board, Player::X);
        let mut random = randomness(seed, root.frame.hash());
        let candidate = |moves: EquivalentMoves| Candidate {
            proof: Proof::new(context, &moves.board),
            moves,
            noise: noise(NOISE, &mut random),
            quotas: Default::default(),
        };
        let candidates: Vec<_> = EquivalentMoves::all(&movegen, board)
            .into_iter()
            .map(candidate)
            .collect();
        // A search bounded by nodes starts afresh, so that it can be replayed.
        let nodes = budget.nodes_for_searching(movegen.longest(&root));
        context.searcher.prepare(nodes, budget.is_timed());
        let every_move = (0..candidates.len()).collect();
        let search = Search::new(&mut context.net, &candidates, every_move);
        Self {
            candidates,
            ranking: search.ranking().collect(),
            search,
            search_is_led: false,
            searched: NodeQuota::default(),
            solved: NodeQuota::default(),
            solver_percent: solver_percent(movegen.longest(&root), budget),
            slice: (budget.planned_nodes() / 8).clamp(2_000, SLICE),
            luck: usize::from(random.random::<u16>()),
        }
    }

    pub fn cell(&self) -> Cell {
        let cells = &self.candidates[self.leader()].moves.cells;
        cells[self.luck % cells.len()]
    }

    /// The move that stands best. The search's order breaks ties.
    fn leader(&self) -> usize {
        let standing = |&place: &usize| self.candidates[place].standing();
        self.ranking
            .iter()
            .copied()
            .min_by_key(standing)
            .unwrap_or(0)
    }

    fn ranked(&self) -> impl Iterator<Item = (usize, &Candidate)> + Clone {
        self.ranking
            .iter()
            .map(|&place| (place, &self.candidates[place]))
    }

    fn adopt(&mut self, search: Search) {
        let unsearched = self
            .ranking
            .iter()
            .copied()
            .filter(|it| !search.over.contains(it));
        self.ranking = search.ranking().chain(unsearched).collect();
        self.search = search;
    }

    /// The search ranks only its first move with care, so it starts again without one that is refuted.
    fn refocus(&mut self, net: &mut Net, best: Standing) {
        if self.candidates[self.ranking[0]].is_hopeful(best) {
            return;
        }
        let hopefuls = self.ranked().filter(|(_, it)| it.is_hopeful(best));
        let over: Vec<_> = hopefuls.map(|(place, _)| place).collect();
        if !over.is_empty() {
            self.adopt(Search::new(net, &self.candidates, over));
        }
    }

    /// What to ask the solver, or `None` once no other move can be better than the leader.
    fn next_question(&self, leader: usize) -> Option<(usize, Question)> {
        let best = self.candidates[leader].standing();
        let rivals = self.ranked().filter(|&(place, _)| place != leader);
        let mut rivals = rivals.map(|(_, rival)| rival);
        match best {
            Standing::Wins { within } => {
                let sooner =
                    |it: &Candidate| it.proof.soonest(Role::Mover) < Distance::plies(within);
                rivals.any(sooner).then(|| self.about_a_sooner_win())?
            }
            Standing::Loses { .. } => {
                rivals.next()?;
                let question = self.candidates[leader].proof.about_the_shortest_win()?;
                Some((leader, question))
            }
            _ if rivals.clone().any(|it| it.is_hopeful(best)) => self.about_an_outcome(),
            // The last move not proven to lose might lose sooner than those that are.
            _ => {
                let (_, longest_defence) = rivals.filter_map(|it| it.proof.win()).max()?;
                let sooner = Distance::plies(longest_defence.checked_sub(1)?);
                let question = Role::Opponent.wins_within(sooner);
                let is_open = self.candidates[leader].proof.answer(question).is_none();
                is_open.then_some((leader, question))
            }
        }
    }

    /// Counts up over all the moves together, so the first win found is the fastest.
    fn about_a_sooner_win(&self) -> Option<(usize, Question)> {
        let soonest = |(place, it): (usize, &Candidate)| (place, it.proof.soonest(Role::Mover));
        let (place, limit) = self.ranked().map(soonest).min_by_key(|&(_, limit)| limit)?;
        Some((place, Role::Mover.wins_within(limit)))
    }

    fn about_an_outcome(&self) -> Option<(usize, Question)> {
        let score = self.search.deepening.score();
        let favourite = Role::favoured_by(score);
        let is_open = |&(place, question): &(usize, Question)| {
            self.candidates[place].proof.answer(question).is_none()
        };
        // The search says where to look: at its own move for a win, and at every move for a loss.
        let seen = plies_after_move(score).and_then(|plies| {
            let question = favourite.wins_within(Distance::plies(plies));
            let concerned = if score > 0 { 1 } else { self.ranking.len() };
            let mut questions = self.ranking[..concerned].iter().map(|&it| (it, question));
            questions.find(is_open)
        });
        // Any move may hide a win. Safety matters only for those that would then be played.
        let unsafe_moves = self
            .ranked()
            .take_while(|(_, it)| !it.proof.cannot_win(Role::Opponent));
        let doubted = unsafe_moves
            .filter(|(_, it)| it.standing() == Standing::MayLose)
            .take(if score > PROMISING { 1 } else { usize::MAX })
            .map(|(place, _)| (place, Role::Opponent.wins()));
        let hoped = self
            .ranking
            .iter()
            .map(|&place| (place, Role::Mover.wins()));
        let had = |&(place, question): &(usize, Question)| {
            let nodes = self.candidates[place].quotas[question.role as usize].nodes();
            let leads = place == self.ranking[0] && (question.role == favourite || score <= 0);
            nodes / if leads { LEADERS_WEIGHT } else { 1 }
        };
        seen.or_else(|| hoped.chain(doubted).filter(is_open).min_by_key(had))
    }

    fn is_the_searchs_turn(&self) -> bool {
        let percent = self.solver_percent;
        !self.search.finished
            && self.searched.nodes() * percent <= self.solved.nodes() * (100 - percent)
    }
}

impl Schedule for Choice {
    type Task = ChoiceTask;

    fn assign(&mut self, context: &mut ThreadContext) -> Option<(ChoiceTask, u64)> {
        let best = self.candidates[self.leader()].standing();
        let is_decided = matches!(best, Standing::Wins { .. } | Standing::Loses { .. });
        if !is_decided {
            self.refocus(&mut context.net, best);
        }
        let (place, question) = self.next_question(self.leader())?;
        if !is_decided && self.is_the_searchs_turn() {
            let leads = !std::mem::replace(&mut self.search_is_led, true);
            let search = self.search.clone();
            self.searched.reserve(self.slice);
            return Some((ChoiceTask::Search { search, leads }, self.slice));
        }
        let candidate = &mut self.candidates[place];
        let quota = &mut candidate.quotas[question.role as usize];
        let most = self.slice * self.solver_percent.min(25) / 25;
        let nodes = quota.next_slice(context.solver.longest_slice(most));
        quota.reserve(nodes);
        self.solved.reserve(nodes);
        Some((
            ChoiceTask::Ask(place, candidate.proof.clone(), question),
            nodes,
        ))
    }

    fn perform(task: &mut ChoiceTask, context: &mut ThreadContext, budget: &mut Budget) {
        match task {
            ChoiceTask::Ask(_, proof, question) => _ = proof.ask(context, budget, *question),
            ChoiceTask::Search { search, .. } => {
                let ThreadContext { net, searcher, .. } = context;
                search.finished = search.deepening.run(searcher, net, budget).is_ok();
            }
        }
    }

    fn absorb(&mut self, task: ChoiceTask, cost: Cost) {
        let is_wanted = self.wants(&task);
        match task {
            ChoiceTask::Ask(place, proof, question) => {
                self.solved.settle(cost);
                self.candidates[place].quotas[question.role as usize].settle(cost);
                self.candidates[place].proof.merge(&proof);
            }
            ChoiceTask::Search { search, leads } => {
                self.searched.settle(cost);
                self.search_is_led &= !leads;
                if is_wanted && (leads || search.finished) {
                    self.adopt(search);
                }
            }
        }
    }

    fn wants(&self, task: &ChoiceTask) -> bool {
        match task {
            ChoiceTask::Ask(place, _, question) => {
                self.candidates[*place].proof.answer(*question).is_none()
            }
            ChoiceTask::Search { search, .. } => {
                !self.search.finished && search.over == self.search.over
            }
        }
    }
}
