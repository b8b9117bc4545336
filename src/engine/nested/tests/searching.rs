use super::super::forms::Forms;
use super::super::judge::{WON, is_proof};
use super::super::landmarks::Landmarks;
use super::super::net::OrderingNet;
use super::super::outcomes::Outcomes;
use super::super::solver::{OutcomeSolver, SolverSetup};
use super::brute_force::{RealSearch, random_board};
use crate::rules::Step;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::sync::Arc;

#[test]
fn no_proof_is_wrong_at_any_slice_or_table_size_or_with_any_net() {
    let mut random = Pcg32::seed_from_u64(5);
    let blank = Arc::new(OrderingNet::blank(Forms::get()));
    let equipment = [
        (OrderingNet::built_in(), 1 << 20),
        (OrderingNet::built_in(), 0),
        (blank.clone(), 1 << 12),
        (blank, 0),
    ];
    // Every proof is a landmark, and the solvers are kept from board to board.
    let mut solvers = equipment.map(|(net, table_bytes)| {
        OutcomeSolver::with(SolverSetup {
            net,
            table_bytes,
            landmarks: Landmarks::new(Vec::new(), 64),
            landmark_work: 0,
        })
    });
    for _ in 0..300 {
        let board = random_board(random.random_range(6..=16), &mut random);
        let mut search = RealSearch::default();
        let expected: Vec<_> = board
            .moves()
            .map(|cell| (cell, !search.mover_wins(&board.step(cell))))
            .collect();
        for (number, solver) in solvers.iter_mut().enumerate() {
            let mut outcomes = Outcomes::new(solver, &board, board.moves());
            // With a table of four entries a proof can take very long, so some are left half done.
            for _ in 0..100 {
                for &(cell, wins) in &expected {
                    let score = outcomes.score(cell);
                    assert!(
                        !is_proof(score) || (score == WON) == wins,
                        "{cell} on {board:?}"
                    );
                }
                if outcomes.is_complete() {
                    break;
                }
                outcomes.work(solver, random.random_range(1..200));
            }
            assert!(outcomes.is_complete() || number > 0);
        }
    }
}

#[test]
fn the_built_in_net_and_opening_table_were_made_for_these_forms() {
    assert!(
        OrderingNet::read(Forms::get(), include_bytes!("../ordering.net")).is_some(),
        "run `lab nested train`"
    );
    assert!(
        !super::super::opening::built_in().is_empty(),
        "run `lab nested table`"
    );
}
