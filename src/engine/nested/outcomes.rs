//! The outcome of every move on a real board, a slice at a time: first who wins, then the rest.

use super::judge::{LOST, Score, WON, is_proof};
use super::landmarks::covers;
use super::lines::SYMMETRIES;
use super::position::{FormPosition, grids_of, negatives, packed};
use super::search::{ProofSearch, priority};
use super::solver::OutcomeSolver;
use crate::rules::{BigBoard, Board, Cell, Step};

/// While the winner is unknown, one turn in this many goes to whichever move looks easiest.
const TURNS_PER_ASIDE: u64 = 12;

/// Moves that lead to the same game, length aside.
struct Candidate {
    cells: Vec<Cell>,
    position: FormPosition,
    /// For the mover.
    score: Score,
    /// Dropped once the move is proven.
    search: Option<ProofSearch>,
}

pub struct Outcomes {
    /// Moves that end the game, which under Nested always win.
    finishing: Vec<Cell>,
    candidates: Vec<Candidate>,
    /// Asks whether the mover is lost, which settles every move at once.
    defeat: ProofSearch,
    turns: u64,
}

impl Candidate {
    fn work(&self) -> u64 {
        self.search.as_ref().map_or(0, ProofSearch::spent)
    }
}

impl Outcomes {
    /// For these legal `moves` of an unfinished Nested `board`.
    pub fn new(
        solver: &mut OutcomeSolver,
        board: &BigBoard,
        moves: impl IntoIterator<Item = Cell>,
    ) -> Self {
        let forms = solver.judge.forms;
        // Working in one orientation and one order gives mirror images the same answers.
        let turned = |board: &BigBoard, turn: [usize; 9]| {
            let grids = grids_of(forms, board);
            FormPosition::new(forms, turn.map(|grid| grids[grid]))
        };
        let turn = SYMMETRIES
            .into_iter()
            .min_by_key(|&turn| packed(&turned(board, turn).grids));
        let turn = turn.unwrap_or(SYMMETRIES[0]);
        let defeat = ProofSearch::of_arrival(solver, &turned(board, turn));
        let (finishing, others): (Vec<_>, Vec<_>) = moves
            .into_iter()
            .partition(|&cell| board.step(cell).outcome().is_some());
        let mut others: Vec<_> = others
            .into_iter()
            .map(|cell| (cell, turned(&board.step(cell), turn)))
            .collect();
        others.sort_by_cached_key(|(_, position)| (position.key(), packed(&position.grids)));
        let candidate = |same: &[(Cell, FormPosition)]| {
            let cells = same.iter().map(|&(cell, _)| cell).collect();
            let position = same[0].1;
            let search = ProofSearch::of_arrival(solver, &position);
            Candidate {
                cells,
                position,
                score: search.score(),
                search: Some(search),
            }
        };
        let candidates = others
            .chunk_by(|a, b| a.1.key() == b.1.key())
            .map(candidate)
            .collect();
        let mut outcomes = Self {
            finishing,
            candidates,
            defeat,
            turns: 0,
        };
        (0..outcomes.candidates.len()).for_each(|place| outcomes.draw_conclusions(solver, place));
        outcomes.accept_defeat(solver);
        outcomes
    }

    /// [`WON`], [`LOST`], or the opinion so far of a move that was asked about.
    pub fn score(&self, cell: Cell) -> Score {
        let candidate = self
            .candidates
            .iter()
            .find(|candidate| candidate.cells.contains(&cell));
        candidate.map_or(
            if self.finishing.contains(&cell) {
                WON
            } else {
                0
            },
            |candidate| candidate.score,
        )
    }

    fn has_win(&self) -> bool {
        !self.finishing.is_empty()
            || self
                .candidates
                .iter()
                .any(|candidate| candidate.score == WON)
    }

    /// Whether a move is proven to win, or all to lose.
    pub fn is_decided(&self) -> bool {
        self.has_win() || self.is_complete()
    }

    pub fn is_complete(&self) -> bool {
        self.candidates
            .iter()
            .all(|candidate| is_proof(candidate.score))
    }

    /// Gives one question a turn of about `nodes`.
    pub fn work(&mut self, solver: &mut OutcomeSolver, nodes: u64) {
        self.turns += 1;
        let open = || {
            self.candidates
                .iter()
                .enumerate()
                .filter(|(_, candidate)| !is_proof(candidate.score))
        };
        let seeking = !self.has_win() && !self.turns.is_multiple_of(TURNS_PER_ASIDE);
        let urgency = |candidate: &Candidate| {
            let score = if seeking {
                candidate.score
            } else {
                candidate.score.abs()
            };
            (
                !seeking || score > 0,
                priority(score, candidate.work(), true),
            )
        };
        let Some((place, _)) = open().max_by_key(|(_, candidate)| urgency(candidate)) else {
            return;
        };
        if seeking && self.defeat.score() > 0 {
            self.defeat.run(solver, nodes);
            return self.accept_defeat(solver);
        }
        let candidate = &mut self.candidates[place];
        if let Some(search) = &mut candidate.search {
            candidate.score = search.run(solver, nodes);
        }
        self.draw_conclusions(solver, place);
    }

    fn accept_defeat(&mut self, solver: &mut OutcomeSolver) {
        if let Some(witness) = self.defeat.witness() {
            solver.note_loss(&witness, u64::MAX);
            self.candidates
                .iter_mut()
                .for_each(|candidate| (candidate.score, candidate.search) = (LOST, None));
        }
    }

    /// A move that covers a winning one wins, and a move that a losing one covers loses.
    fn draw_conclusions(&mut self, solver: &mut OutcomeSolver, place: usize) {
        let forms = solver.judge.forms;
        let proven = &mut self.candidates[place];
        let Some(search) = proven.search.take_if(|_| is_proof(proven.score)) else {
            return;
        };
        let score = proven.score;
        let witness = search.witness();
        let settled = negatives(forms, &witness.unwrap_or(proven.position).grids);
        if let Some(witness) = witness {
            solver.note_loss(&witness, u64::MAX);
        }
        for other in self
            .candidates
            .iter_mut()
            .filter(|other| !is_proof(other.score))
        {
            let grids = negatives(forms, &other.position.grids);
            let (better, worse) = if score == WON {
                (&grids, &settled)
            } else {
                (&settled, &grids)
            };
            if covers(forms, better, worse) {
                other.score = score;
                other.search = None;
            }
        }
    }
}
