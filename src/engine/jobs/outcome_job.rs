//! Nested's outcome solver as a task of a schedule. One thread at a time works on it.

use super::proof::{Proof, Role};
use crate::engine::board::node::MoveGen;
use crate::engine::budget::Budget;
use crate::engine::nested::judge::{LOST, Score, WON};
use crate::engine::nested::outcomes::Outcomes;
use crate::engine::nested::prospects::{NODE_WEIGHT, TURN};
use crate::engine::nested::shared::{SharedOutcomeSolver, locked};
use crate::rules::{BigBoard, BigRules, Cell, Player};
use std::sync::{Arc, Mutex};

/// A slice for the outcome solver, in the budget's nodes: some tens of milliseconds.
pub const OUTCOME_SLICE: u64 = 60_000;
/// While outcomes are wanted they get this many times the nodes of distances, which
/// under Nested have so many moves that each takes several times as long.
pub const OUTCOME_SHARE: u64 = 100;
/// A game that cannot last longer is left to the distance solver, which starts sooner.
const MOST_PLIES_WITHOUT: u8 = 14;

/// Whether outcomes on `board` are the outcome solver's to find.
pub fn is_wanted(movegen: &MoveGen, board: &BigBoard) -> bool {
    board.rules == BigRules::Nested
        && !board.playable.is_empty()
        && movegen.longest(&movegen.node(board, Player::X)) > MOST_PLIES_WITHOUT
}

/// How far to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    EveryMove,
    /// A winning move, or the proof that there is none.
    TheWinner,
}

/// The outcomes of one position's moves. Its clones share their progress.
#[derive(Clone)]
pub struct OutcomeJob {
    outcomes: Arc<Mutex<Outcomes>>,
    aim: Aim,
}

impl OutcomeJob {
    pub fn new(
        solver: &SharedOutcomeSolver,
        board: &BigBoard,
        cells: impl Iterator<Item = Cell>,
        aim: Aim,
    ) -> Self {
        let outcomes = solver.with(|solver| Outcomes::new(solver, board, cells));
        Self {
            outcomes: Arc::new(Mutex::new(outcomes)),
            aim,
        }
    }

    pub fn perform(&self, solver: &SharedOutcomeSolver, budget: &mut Budget) {
        let mut outcomes = locked(&self.outcomes);
        let is_done = match self.aim {
            Aim::EveryMove => Outcomes::is_complete,
            Aim::TheWinner => Outcomes::is_decided,
        };
        solver.with(|solver| {
            while !is_done(&outcomes) && !budget.is_used_up() {
                let before = solver.nodes();
                outcomes.work(solver, TURN.min(budget.planned_nodes() / NODE_WEIGHT + 1));
                budget.charge((solver.nodes() - before + 1) * NODE_WEIGHT);
            }
        });
    }

    /// The score of the move `cell`. If that is a proof, `proof` learns of it.
    pub fn report(&self, cell: Cell, proof: &mut Proof) -> Score {
        let score = locked(&self.outcomes).score(cell);
        match score {
            WON => proof.learn_winner(Role::Mover),
            LOST => proof.learn_winner(Role::Opponent),
            _ => {}
        }
        score
    }
}
