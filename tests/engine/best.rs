//! The best level plays what the hints can prove.

use crate::vectors::replay;
use ninefold::{Engine, Level, Limits, Verdict};

#[test]
fn it_finds_a_win_that_the_search_takes_for_a_draw() {
    let game = replay(
        "ultimate",
        "55 44 11 33 99 79 19 27 51 42 15 24 53 48 26 57 52 45 16 37 91 92 95 86 68 76 29 59 58 \
         64 72 34 71 31 83 67 73",
    );
    for seed in 0..8 {
        let cell = Engine::new().choose(game.board(), Level::Best, seed, Limits::nodes(500_000));
        assert_eq!(cell.unwrap().to_string(), "38", "seed {seed}");
    }
}

#[test]
fn it_plays_a_win_that_is_proven_in_the_opening() {
    let (game, limits) = (replay("nested", "22 25 55 26"), Limits::nodes(200_000));
    for seed in 0..4 {
        let mut engine = Engine::new();
        let cell = engine
            .choose(game.board(), Level::Best, seed, limits)
            .unwrap();
        let verdict = engine.explain(game.board(), cell, limits).unwrap().verdict;
        assert!(matches!(verdict, Verdict::Win { .. }), "{cell}: {verdict}");
    }
}
