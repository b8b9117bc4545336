//! What a player wants to know of a real board besides its outcome.

use super::judge::{Score, WON, is_proof};
use super::position::FormPosition;
use super::search::ProofSearch;
use super::solver::OutcomeSolver;
use crate::engine::board::node::Node;
use crate::engine::budget::Budget;
use crate::rules::{BigBoard, Board, Step};

/// The outcome solver's nodes are dearer than others, so a budget counts each as this many.
pub const NODE_WEIGHT: u64 = 2;
/// The most of its nodes between two looks at the clock.
pub const TURN: u64 = 4_000;

/// The score of the move that led to the unfinished `node`. If a first look proves nothing, a search
/// goes on for `nodes`, or to the budget's end.
pub fn score_arrival(
    solver: &mut OutcomeSolver,
    node: &Node,
    budget: &mut Budget,
    nodes: u64,
) -> Score {
    let position = FormPosition::of_node(solver.judge.forms, node);
    let mut charged = solver.nodes();
    let mut charge = |solver: &OutcomeSolver, budget: &mut Budget| {
        budget.charge((solver.nodes() - charged) * NODE_WEIGHT);
        charged = solver.nodes();
    };
    let first_look = solver.branch(position).score;
    charge(solver, budget);
    if is_proof(first_look) || nodes == 0 {
        return first_look;
    }
    let mut search = ProofSearch::of_arrival(solver, &position);
    charge(solver, budget);
    while !is_proof(search.score()) && search.spent() < nodes && !budget.is_used_up() {
        search.run(solver, TURN.min(nodes - search.spent()));
        charge(solver, budget);
    }
    if let Some(witness) = search.witness() {
        solver.note_loss(&witness, search.spent());
    }
    if is_proof(search.score()) {
        solver.remember(position.key(), -search.score(), search.spent());
    }
    search.score()
}

/// The net's score for the move that led to `board`, whatever is proven of it.
pub fn ease(solver: &mut OutcomeSolver, board: &BigBoard) -> Score {
    if board.outcome().is_some() {
        return WON;
    }
    let position = FormPosition::of(solver.judge.forms, board);
    let judge = &mut solver.judge;
    -judge
        .evident(&position)
        .unwrap_or_else(|| judge.estimate(&position))
}

/// Whether the opponent came from a position that is proven lost, so that the mover has a win to find.
pub fn is_promised_a_win(solver: &mut OutcomeSolver, board: &BigBoard) -> bool {
    let marks = board
        .tiles()
        .into_iter()
        .map(|(cell, _)| cell)
        .filter(|&cell| board.theirs.contains(cell));
    let mut earlier = marks
        .map(|cell| (cell, board.unstep(cell)))
        .filter(|(cell, before)| before.check(*cell).is_ok());
    earlier
        .any(|(_, before)| solver.is_landmark_loss(&FormPosition::of(solver.judge.forms, &before)))
}
