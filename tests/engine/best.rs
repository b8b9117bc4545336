//! The best level plays what the hints can prove.

use crate::vectors::{replay, rows};
use ninefold::{Board, Engine, Game, Level, Limits, Position, Verdict};

/// The best score that the hints prove on half of `nodes`, if some move is not proven to keep it;
/// and whether any move is unproven. `best` must keep that score on all of `nodes`.
fn check(board: &Position, nodes: u64) -> (Option<f64>, bool) {
    let mut judge = Engine::new();
    let hints = judge.analyze(board, Limits::nodes(nodes / 2));
    let (proven, unproven): (Vec<_>, Vec<_>) = hints
        .iter()
        .map(|hint| hint.verdict)
        .partition(|it| it.is_proven());
    let promised = proven.into_iter().map(Verdict::score).fold(0.0, f64::max);
    let keeps = |verdict: Verdict| verdict.is_proven() && verdict.score() >= promised;
    let is_at_stake = promised > 0.0 && !hints.iter().all(|hint| keeps(hint.verdict));
    if is_at_stake {
        let cell = Engine::new().choose(board, Level::Best, 1, Limits::nodes(nodes));
        let played = hints.iter().find(|hint| Some(hint.cell) == cell).unwrap();
        let mut at_length = || judge.explain(board, played.cell, Limits::nodes(100 * nodes));
        let is_kept = keeps(played.verdict) || keeps(at_length().unwrap().verdict);
        assert!(is_kept, "{} {board}: {}", board.variant(), played.cell);
    }
    (is_at_stake.then_some(promised), !unproven.is_empty())
}

/// Goes back through played games, and two moves aside at each turn, until the hints prove nothing.
fn keeps_what_the_hints_prove(nodes: u64, mut positions: usize) {
    let games = rows(include_str!("../vectors/played.tsv")).filter(|row| row[0] != "nested");
    let mut games: Vec<_> = games.enumerate().collect();
    games.sort_by_key(|(number, _)| number % 20);
    for (_, row) in games {
        let mut unproven = 0;
        for game in std::iter::successors(replay(row[0], row[1]).take_back(), Game::take_back) {
            let board = *game.board();
            let moves = game.legal_moves();
            let (at_stake, is_open) = check(&board, nodes);
            unproven += usize::from(at_stake.is_none() && is_open);
            if unproven == 2 {
                break;
            }
            let aside = [moves[0], moves[moves.len() - 1]]
                .map(|cell| check(&board.play(cell).unwrap(), nodes).0);
            positions = positions.saturating_sub(aside.iter().chain([&at_stake]).flatten().count());
            if positions == 0 {
                return;
            }
        }
    }
    panic!("{positions} positions too few");
}

#[test]
fn it_keeps_what_the_hints_prove_on_half_its_budget() {
    keeps_what_the_hints_prove(20_000, 60);
}

#[test]
#[ignore = "half a minute"]
fn it_does_so_in_five_hundred_positions() {
    keeps_what_the_hints_prove(100_000, 500);
}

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
    let game = replay("nested", "22 25 55 26");
    let limits = Limits::nodes(200_000);
    for seed in 0..4 {
        let mut engine = Engine::new();
        let cell = engine
            .choose(game.board(), Level::Best, seed, limits)
            .unwrap();
        let verdict = engine.explain(game.board(), cell, limits).unwrap().verdict;
        assert!(matches!(verdict, Verdict::Win { .. }), "{cell}: {verdict}");
    }
}
