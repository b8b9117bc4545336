use super::*;
use crate::engine::bench::random_position;
use crate::rules::{Board, Player, Step};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const ALL_RULES: [BigRules; 3] = [
    BigRules::Nested,
    BigRules::Ultimate,
    BigRules::UltimateCount,
];

#[test]
fn updating_the_accumulator_equals_starting_afresh_for_every_move() {
    let mut random = Pcg32::seed_from_u64(1);
    for rules in ALL_RULES {
        let mut net = Net::new(rules, &Weights::built_in(rules));
        let movegen = net.movegen;
        for _ in 0..500 {
            let board = random_position(rules, random.random_range(10..=81), &mut random);
            let node = movegen.node(&board, Player::X);
            assert!(net.kernels_agree(&node));
            let mut expected: Vec<_> = board
                .moves()
                .map(|cell| board.step(cell))
                .filter(|next| next.outcome().is_none())
                .map(|next| movegen.node(&next, Player::X))
                .collect();
            let side = node.frame.mover().other();
            let before = net.accumulator(&node, side);
            let mut after = Row::ZERO;
            for grid in node.frame.playable.iter() {
                for square in movegen.tries(&node, grid).iter() {
                    let child = movegen.child(&node, grid, square);
                    let next = node.enter(&child);
                    net.update(&mut after, &before, Change::new(&node, &child), side);
                    assert_eq!(after, net.accumulator(&next, side));
                    let updated = net.evaluate_move(&before, &node, &child);
                    assert_eq!(updated, net.evaluate(&next));
                    expected.retain(|other| *other != next);
                }
            }
            assert_eq!(expected, [], "the movegen misses these moves");
        }
    }
}

#[test]
fn a_cache_of_rows_that_overflows_changes_no_evaluation() {
    let rules = BigRules::Ultimate;
    let mut random = Pcg32::seed_from_u64(2);
    let mut roomy = Net::new(rules, &Weights::built_in(rules));
    let mut cramped = roomy.clone();
    cramped.rows = Rows::new(roomy.movegen.classes.grids.len(), 0);
    for _ in 0..1_000 {
        let node = roomy
            .movegen
            .node(&random_position(rules, 45, &mut random), Player::X);
        assert_eq!(cramped.evaluate(&node), roomy.evaluate(&node));
    }
}
