//! The line of play behind a 9x9 hint, built a move at a time.

use super::nested_choice::NestedChoice;
use super::outcome_job;
use super::proof::{Proof, Role};
use super::schedule;
use crate::engine::board::moves::EquivalentMoves;
use crate::engine::book::Book;
use crate::engine::budget::{Budget, SLICE};
use crate::engine::search::{Deepening, static_score};
use crate::engine::solver::Distance;
use crate::engine::thread_context::ThreadContext;
use crate::protocol::{Explanation, Limits, Verdict};
use crate::rules::{BigBoard, BigRules, Board, Cell, Player, Step};
use std::cmp::Reverse;

/// An estimated line stops here, or where the opening book does if that is later: each further move is less sure than the last.
const ESTIMATED_PLIES: usize = 7;
const NODES_PER_ESTIMATED_MOVE: u64 = SLICE;
const FIRST_SLICE: u64 = 64;
/// Where a line has no length to keep to, each move looks this far for a short way.
const NODES_PER_UNHURRIED_MOVE: u64 = 12_000;

pub struct LineBuilder {
    pub explanation: Explanation,
    /// The board at the end of the line so far.
    board: BigBoard,
    /// The moves still in the running for the next place, most likely last.
    rivals: Vec<(Cell, Proof)>,
    slice: u64,
    /// The next move of a line that the outcome solver leads, while it is being chosen.
    choice: Option<(NestedChoice, Budget)>,
}

impl LineBuilder {
    pub fn new(board: &BigBoard, cell: Cell, verdict: Verdict) -> Self {
        Self {
            explanation: Explanation {
                verdict,
                line: vec![cell],
            },
            board: board.step(cell),
            rivals: Vec::new(),
            slice: FIRST_SLICE,
            choice: None,
        }
    }

    pub fn rules(&self) -> BigRules {
        self.board.rules
    }

    /// Works for one slice. Returns false once the line is whole. A proven line
    /// retraces a proof that exists, so it needs no budget.
    pub fn step(&mut self, context: &mut ThreadContext) -> bool {
        let Explanation { verdict, line } = &self.explanation;
        let from_book = Book::built_in(self.rules())
            .best_move(&self.board)
            .filter(|_| !verdict.is_proven());
        let is_long_enough = !verdict.is_proven() && line.len() >= ESTIMATED_PLIES;
        if self.board.outcome().is_some() || (is_long_enough && from_book.is_none()) {
            return false;
        }
        let next = if from_book.is_some() {
            from_book
        } else if self.follows_outcomes(context) {
            self.chosen_move(context)
        } else if verdict.is_proven() {
            self.proven_move(context)
        } else {
            Some(self.likely_move(context))
        };
        if let Some(cell) = next {
            self.explanation.line.push(cell);
            self.board = self.board.step(cell);
            self.rivals.clear();
        }
        true
    }

    fn is_the_winners_turn(&self) -> bool {
        let Explanation { verdict, line } = &self.explanation;
        matches!(verdict, Verdict::Win { .. }) == (line.len() % 2 == 0)
    }

    /// Whether the outcome solver picks the next move. It keeps no lengths, so the game must be
    /// unable to outlast the hint, and the loser must not be bound to last exactly as long.
    fn follows_outcomes(&self, context: &ThreadContext) -> bool {
        let Explanation { verdict, line } = &self.explanation;
        let movegen = &context.net.movegen;
        if !outcome_job::is_wanted(movegen, &self.board) {
            return false;
        }
        // The winner moves last, so a game that could last one ply longer still cannot be won later.
        let latest =
            line.len() + usize::from(movegen.longest(&movegen.node(&self.board, Player::X))) - 1;
        verdict.plies().is_none_or(|plies| {
            usize::from(plies) >= latest && (self.is_the_winners_turn() || !verdict.is_exact())
        })
    }

    /// Gives the best level a slice, and returns its move once that is chosen.
    fn chosen_move(&mut self, context: &mut ThreadContext) -> Option<Cell> {
        let is_proven = self.explanation.verdict.is_proven();
        let is_winning = self.is_the_winners_turn();
        let (choice, budget) = self.choice.get_or_insert_with(|| {
            let begin = if is_proven && !is_winning {
                NestedChoice::of_defence
            } else {
                NestedChoice::new
            };
            let limits = if is_proven {
                Limits::NONE
            } else {
                Limits::nodes(NODES_PER_ESTIMATED_MOVE)
            };
            (
                begin(context, &self.board, 0, NODES_PER_UNHURRIED_MOVE),
                Budget::new(limits),
            )
        });
        let is_chosen = !schedule::step(choice, context, budget);
        self.choice
            .take_if(|_| is_chosen)
            .map(|(choice, _)| choice.cell())
    }

    fn likely_move(&self, context: &mut ThreadContext) -> Cell {
        let moves = EquivalentMoves::all(&context.net.movegen, &self.board);
        let mut deepening = Deepening::new(
            &mut context.net,
            moves.iter().map(|moves| (moves.node, 0)),
            i32::MAX,
        );
        let _ = deepening.run(
            &mut context.searcher,
            &mut context.net,
            &mut Budget::new(Limits::nodes(NODES_PER_ESTIMATED_MOVE)),
        );
        moves[deepening.ranking().next().unwrap_or(0)].cells[0]
    }

    /// Gives one rival a slice, and returns it if it is shown to keep the promise.
    fn proven_move(&mut self, context: &mut ThreadContext) -> Option<Cell> {
        if self.rivals.is_empty() {
            let mut moves = EquivalentMoves::all(&context.net.movegen, &self.board);
            moves.sort_by_cached_key(|moves| static_score(&mut context.net, &moves.node));
            self.rivals = moves
                .iter()
                .map(|moves| (moves.cells[0], Proof::new(context, &moves.board)))
                .collect();
            self.slice = FIRST_SLICE;
        }
        let Explanation { verdict, line } = &self.explanation;
        let winning = self.is_the_winners_turn();
        let left = verdict
            .plies()
            .map(|plies| plies.saturating_sub(line.len() as u8 + 1));
        // Each case is a question for the solver and the answer that a fitting move gives.
        let (question, fitting) = match left {
            None => (Role::Opponent.wins(), false),
            Some(left) if winning => (Role::Mover.wins_within(Distance::plies(left)), true),
            Some(left) => match left.checked_sub(1).filter(|_| verdict.is_exact()) {
                Some(sooner) => (Role::Opponent.wins_within(Distance::plies(sooner)), false),
                None => return self.stubbornest_known(),
            },
        };
        let is_known_to_fit = |(_, proof): &&(Cell, Proof)| proof.answer(question) == Some(fitting);
        if let Some(&(cell, _)) = self.rivals.iter().rfind(is_known_to_fit) {
            return Some(cell);
        }
        let (cell, mut proof) = self.rivals.pop()?;
        let mut slice = Budget::new(Limits::nodes(self.slice));
        // A bound that came from shortening may be beyond the full search. Being stopped leaves no answer.
        if winning && !verdict.is_exact() && proof.can_shorten() {
            _ = proof.shorten(context, &mut slice, question);
        } else {
            _ = proof.ask(context, &mut slice, question);
        }
        match proof.answer(question) {
            Some(answer) => (answer == fitting || self.rivals.is_empty()).then_some(cell),
            None => {
                self.slice = (self.slice + self.slice / 4).min(SLICE);
                self.rivals.insert(0, (cell, proof));
                None
            }
        }
    }

    /// Under a mere bound every defence loses in time.
    fn stubbornest_known(&self) -> Option<Cell> {
        let lasting = |(_, proof): &&(Cell, Proof)| {
            let soonest = proof.soonest(Role::Opponent);
            Reverse(
                proof
                    .win()
                    .map_or(soonest, |(_, plies)| Distance::plies(plies)),
            )
        };
        self.rivals
            .iter()
            .rev()
            .min_by_key(lasting)
            .map(|(cell, _)| *cell)
    }
}
