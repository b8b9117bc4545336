//! The engine against a brute force that knows only the checked rules.

use super::Engine;
use super::bench::random_position;
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::{BigBoard, BigRules, Board, Cell, Outcome};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::HashMap;

/// Plain minimax: 100 - N for a win in N, N - 100 for a loss, 0 for a draw. It only saves repeats.
pub fn brute_force(board: &BigBoard, cell: Cell, seen: &mut HashMap<BigBoard, i32>) -> i32 {
    let after = board.play(cell).unwrap();
    match after.outcome() {
        Some(Outcome::Win(winner)) => return if winner == board.turn() { 99 } else { -99 },
        Some(Outcome::Draw) => return 0,
        None => {}
    }
    let reply = seen.get(&after).copied().unwrap_or_else(|| {
        after
            .moves()
            .map(|cell| brute_force(&after, cell, seen))
            .max()
            .unwrap()
    });
    seen.insert(after, reply);
    reply.signum() - reply
}

fn is_consistent(hint: &Hint, truth: i32) -> bool {
    let fits = |plies: u8, exact| {
        if exact {
            i32::from(plies) == 100 - truth.abs()
        } else {
            i32::from(plies) >= 100 - truth.abs()
        }
    };
    match hint.verdict {
        Verdict::Win { plies, exact } => truth > 0 && fits(plies, exact),
        Verdict::Loss { plies, exact } => truth < 0 && fits(plies, exact),
        Verdict::Draw { .. } => truth == 0,
        Verdict::Estimate { .. } => {
            (hint.chances.can_win() || truth <= 0) && (hint.chances.can_lose() || truth >= 0)
        }
    }
}

/// Each position is solved outright, and also stopped early on a table of twelve entries.
fn agrees_with_brute_force(rules: BigRules, positions: usize, most_open_cells: usize) {
    let mut roomy = Engine::new();
    let mut cramped = Engine::new().with_memory(256);
    let mut random = Pcg32::seed_from_u64(rules as u64);
    let mut bounds = 0;
    let mut estimates = 0;
    for _ in 0..positions {
        let board = random_position(
            rules,
            random.random_range(most_open_cells / 2..=most_open_cells),
            &mut random,
        );
        let mut seen = HashMap::new();
        let truths: Vec<_> = board
            .legal_moves()
            .into_iter()
            .map(|cell| brute_force(&board, cell, &mut seen))
            .collect();
        let stopped = Limits::nodes(random.random_range(0..4) << random.random_range(0..10));
        for (hints, whole) in [
            (cramped.analyze(&board, stopped), false),
            (roomy.analyze(&board, stopped), false),
            (roomy.analyze(&board, Limits::NONE), true),
        ] {
            assert_eq!(hints.len(), truths.len());
            for (hint, &truth) in hints.iter().zip(&truths) {
                assert!(
                    is_consistent(hint, truth) && (hint.verdict.is_exact() || !whole),
                    "{board:?}: {hint:?} but {truth}"
                );
                bounds += usize::from(hint.verdict.is_proven() && !hint.verdict.is_exact());
                estimates += usize::from(!hint.verdict.is_proven());
            }
        }
    }
    assert!(
        bounds > positions / 100 && estimates > positions / 100,
        "too few were stopped early: {bounds}, {estimates}"
    );
}

#[test]
fn nested_proofs_are_sound() {
    agrees_with_brute_force(BigRules::Nested, 10_000, 11);
}

#[test]
fn ultimate_proofs_are_sound() {
    agrees_with_brute_force(BigRules::Ultimate, 10_000, 12);
}

#[test]
fn ultimate_count_proofs_are_sound() {
    agrees_with_brute_force(BigRules::UltimateCount, 10_000, 12);
}

#[test]
#[ignore = "minutes of brute force"]
fn proofs_are_sound_further_from_the_end() {
    for &rules in BigRules::ALL {
        agrees_with_brute_force(rules, 300, 16);
    }
}
