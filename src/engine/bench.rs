//! Fixed work, for comparing builds and machines. The node count changes only
//! when the search or the solver does, and is the same natively and in a browser.

use super::Engine;
use super::board::moves::EquivalentMoves;
use super::budget::Budget;
use super::jobs::outcome_job::{Aim, OutcomeJob};
use super::jobs::proof::{Proof, Role};
use super::search::Deepening;
use super::thread_context::ThreadContext;
use crate::protocol::{Benchmark, Limits};
use crate::rules::{BigBoard, BigRules, Board, Player, Step};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use web_time::Instant;

const POSITIONS_PER_VARIANT: usize = 12;
const SEARCH_PLIES: i32 = 17;
const MOST_NODES_PER_POSITION: u64 = 400_000;

/// A position from random play, unfinished and with at most `open_cells`.
pub fn random_position(rules: BigRules, open_cells: usize, random: &mut Pcg32) -> BigBoard {
    let start = BigBoard::new(rules, Player::X);
    let mut board = start;
    while board.open.len() > open_cells || board.outcome().is_some() {
        board = board
            .moves()
            .choose(random)
            .map_or(start, |cell| board.step(cell));
    }
    board
}

/// Nodes and microseconds, or `None` if the SIMD kernel disagrees with the plain one.
pub fn run(engine: &mut Engine, benchmark: Benchmark) -> Option<(u64, u64)> {
    // Each is run twice over, so that a new process and a long-lived worker are both timed warm.
    if benchmark == Benchmark::Outcomes {
        let context = engine.context(BigRules::Nested);
        time_outcomes(context);
        return Some(time_outcomes(context));
    }
    let mut nodes = 0;
    let mut micros = 0;
    let solver = benchmark == Benchmark::Solver;
    for &rules in BigRules::ALL {
        let context = engine.context(rules);
        time_positions(context, solver)?;
        let (more_nodes, more_micros) = time_positions(context, solver)?;
        nodes += more_nodes;
        micros += more_micros;
    }
    Some((nodes, micros))
}

/// Nested's outcome solver, on openings.
fn time_outcomes(context: &mut ThreadContext) -> (u64, u64) {
    let mut random = Pcg32::seed_from_u64(9);
    let mut nodes = 0;
    let started = Instant::now();
    for _ in 0..POSITIONS_PER_VARIANT {
        let board = random_position(BigRules::Nested, 73, &mut random);
        let mut budget = Budget::new(Limits::nodes(MOST_NODES_PER_POSITION));
        context.outcomes.forget();
        OutcomeJob::new(&context.outcomes, &board, board.moves(), Aim::EveryMove)
            .perform(&context.outcomes, &mut budget);
        nodes += budget.spent();
    }
    (nodes, started.elapsed().as_micros() as u64)
}

fn time_positions(context: &mut ThreadContext, solver: bool) -> Option<(u64, u64)> {
    let mut nodes = 0;
    let mut micros = 0;
    let rules = context.net.movegen.rules;
    let mut random = Pcg32::seed_from_u64(9);
    for number in 0..POSITIONS_PER_VARIANT {
        let board = random_position(
            rules,
            if solver { 36 } else { 76 - 3 * number },
            &mut random,
        );
        let moves = EquivalentMoves::all(&context.net.movegen, &board);
        moves
            .iter()
            .all(|it| context.net.kernels_agree(&it.node))
            .then_some(())?;
        context.forget();
        context.searcher.prepare(MOST_NODES_PER_POSITION, false);
        let mut budget = Budget::new(Limits::nodes(MOST_NODES_PER_POSITION));
        let started = Instant::now();
        let _ = if solver {
            moves.iter().try_for_each(|it| {
                let mut proof = Proof::new(context, &it.board);
                while let Some(question) = proof
                    .about_the_outcome(Role::Mover)
                    .or_else(|| proof.about_the_shortest_win())
                {
                    proof.ask(context, &mut budget, question)?;
                }
                Ok(())
            })
        } else {
            let mut deepening = Deepening::new(
                &mut context.net,
                moves.iter().map(|it| (it.node, 0)),
                SEARCH_PLIES,
            );
            deepening.run(&mut context.searcher, &mut context.net, &mut budget)
        };
        nodes += budget.spent();
        micros += started.elapsed().as_micros() as u64;
    }
    Some((nodes, micros))
}
