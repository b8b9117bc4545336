//! Nested, whose outcomes are proven from the first move.

use crate::endgames::{check_line, endgames};
use crate::vectors::{replay, rows};
use ninefold::{Board, Engine, Hint, Level, Limits, Outcome, Player, Position, Variant, Verdict};

fn board(moves: &str) -> Position {
    *replay("nested", moves).board()
}

fn wins(hint: &Hint) -> bool {
    matches!(hint.verdict, Verdict::Win { .. })
}

/// Whether every hint is proven. Those that are must agree with `values`.
fn agrees(hints: &[Hint], values: &str) -> bool {
    assert_eq!(hints.len(), values.split(' ').count());
    for (hint, value) in hints.iter().zip(values.split(' ')) {
        let written = format!("{}:{}", hint.cell, if wins(hint) { 'W' } else { 'L' });
        assert!(
            !hint.verdict.is_proven() || value.starts_with(&written),
            "{written} in {values}"
        );
    }
    hints.iter().all(|hint| hint.verdict.is_proven())
}

fn early_positions() -> impl Iterator<Item = (Position, &'static str)> {
    rows(include_str!("../vectors/nested-outcomes.tsv")).map(|row| (board(row[1]), row[3]))
}

#[test]
fn every_first_move_wins_and_every_reply_loses_at_once() {
    let hints = Engine::new().analyze(&board(""), Limits::nodes(1));
    assert!(hints.len() == 81 && hints.iter().all(wins));
    for first in ["11", "12", "14", "15", "22", "25", "44", "45", "55", "98"] {
        let hints = Engine::new().analyze(&board(first), Limits::nodes(1));
        assert!(
            hints
                .iter()
                .all(|hint| matches!(hint.verdict, Verdict::Loss { .. })),
            "{first}"
        );
    }
}

#[test]
fn every_early_outcome_is_proven_and_agrees() {
    let mut engine = Engine::new();
    for (board, values) in early_positions() {
        // In growing goes, since any that outlasts the outcomes spends the rest on distances.
        let mut go = |round: u32| {
            agrees(
                &engine.analyze(&board, Limits::nodes(30_000_u64 << round)),
                values,
            )
        };
        assert!((0..11).any(&mut go), "{board}");
    }
}

#[test]
fn no_proof_is_wrong_with_a_small_budget_a_small_table_or_threads() {
    let late = endgames(15..=81)
        .into_iter()
        .filter(|(board, _)| board.variant() == Variant::Nested);
    let mut engine = Engine::new().with_threads(2).with_memory(1);
    let mut complete = 0;
    for (number, (board, values)) in early_positions().chain(late).enumerate() {
        complete += usize::from(agrees(
            &engine.analyze(&board, Limits::nodes(1 << (number % 14))),
            values,
        ));
    }
    assert!(complete > 30, "{complete}");
}

#[test]
fn a_move_whose_estimate_once_jumped_is_proven() {
    let before = board("55 82 83 93 71 91 76 16 13 88 34 36");
    let hints = Engine::new().analyze(&before, Limits::nodes(3_000_000));
    let hint = hints
        .iter()
        .find(|hint| hint.cell.to_string() == "24")
        .unwrap();
    let replies = Engine::new().analyze(&before.play(hint.cell).unwrap(), Limits::nodes(3_000_000));
    assert!(hint.verdict.is_proven(), "{}", hint.verdict);
    assert_eq!(replies.iter().any(wins), !wins(hint));
    assert!(replies.iter().any(wins) || replies.iter().all(|reply| reply.verdict.is_proven()));
}

#[test]
fn best_plays_a_proven_win_in_the_opening() {
    for (seed, (board, values)) in
        (0..).zip(early_positions().filter(|(_, values)| values.contains('W')))
    {
        let cell = Engine::new()
            .choose(&board, Level::Best, seed, Limits::nodes(400_000))
            .unwrap();
        assert!(values.contains(&format!("{cell}:W")), "{cell} on {board}");
    }
}

#[test]
fn best_wins_every_game_that_it_starts_even_if_it_remembers_nothing() {
    for (seed, level) in (0..).zip([Level::One, Level::Medium, Level::Hard, Level::Nine]) {
        let mut board = board("");
        while board.outcome().is_none() {
            let level = if board.turn() == Player::X {
                Level::Best
            } else {
                level
            };
            board = board
                .play(
                    Engine::new()
                        .choose(&board, level, seed, Limits::nodes(300_000))
                        .unwrap(),
                )
                .unwrap();
        }
        assert_eq!(
            board.outcome(),
            Some(Outcome::Win(Player::X)),
            "against {level}"
        );
    }
}

#[test]
fn moving_second_best_defends_well_enough_to_turn_many_games_round() {
    let mut engine = Engine::new();
    let mut wins = |seed| {
        let mut board = Position::new(Variant::Nested, Player::X);
        let level = |board: &Position| [Level::Hard, Level::Best][board.turn() as usize];
        while let Some(cell) = engine.choose(&board, level(&board), seed, Limits::nodes(30_000)) {
            board = board.play(cell).unwrap();
        }
        board.outcome().unwrap().winner() == Some(Player::O)
    };
    let won = (0..50).filter(|&seed| wins(seed)).count();
    assert!(won >= 20, "{won} of 50");
}

#[test]
fn the_line_behind_an_opening_proof_runs_to_the_promised_end() {
    let mut engine = Engine::new();
    for (board, _) in early_positions().step_by(10) {
        let explanation = engine
            .explain(&board, board.legal_moves()[40], Limits::nodes(300_000))
            .unwrap();
        assert!(explanation.verdict.is_proven(), "{board}");
        check_line(&board, &explanation);
    }
}

#[test]
fn no_bound_is_below_the_exact_value_and_many_are_far_below_the_boards_limit() {
    let mut engine = Engine::new();
    let mut telling = 0;
    let late = endgames(15..=81)
        .into_iter()
        .filter(|(board, _)| board.variant() == Variant::Nested);
    for (number, (board, values)) in late.enumerate() {
        for nodes in [1, 2_000 << (number % 7)] {
            let hints = engine.analyze(&board, Limits::nodes(nodes));
            agrees(&hints, values);
            for (hint, value) in hints.iter().zip(values.split(' ')) {
                let (Some(plies), truth) = (hint.verdict.plies(), value[4..].parse().unwrap())
                else {
                    continue;
                };
                let is_exact = hint.verdict.is_exact();
                assert!(
                    plies == truth || (plies > truth && !is_exact),
                    "{board}: {value} {hint:?}"
                );
                telling +=
                    usize::from(!is_exact && usize::from(plies) + 6 <= board.open_cells().len());
            }
        }
    }
    assert!(telling > 500, "{telling}");
}

#[test]
fn the_line_behind_a_shortened_bound_ends_in_time() {
    let games = rows(include_str!("../vectors/played.tsv")).filter(|row| row[0] == "nested");
    let mut engine = Engine::new();
    let mut lines = 0;
    for row in games.take(8) {
        let board = board(&row[1][..3 * 16 - 1]);
        let hints = engine.analyze(&board, Limits::nodes(300_000));
        let is_shortened = |hint: &&Hint| {
            !hint.verdict.is_exact()
                && hint
                    .verdict
                    .informative_plies(board.open_cells().len())
                    .is_some()
        };
        if let Some(hint) = hints
            .iter()
            .filter(is_shortened)
            .max_by_key(|hint| hint.verdict.plies())
        {
            let explanation = engine.explain(&board, hint.cell, Limits::nodes(1)).unwrap();
            assert!(
                explanation.verdict.plies() <= hint.verdict.plies()
                    && explanation.verdict.is_proven()
            );
            check_line(&board, &explanation);
            lines += 1;
        }
    }
    assert!(lines >= 4, "{lines}");
}

#[test]
fn a_bound_that_only_parity_puts_below_the_open_cells_says_nothing() {
    let board = board("11 55 82 61");
    let hints = Engine::new().analyze(&board, Limits::nodes(200_000));
    let at_the_limit: Vec<_> = hints
        .iter()
        .filter(|hint| hint.verdict.plies() >= Some(76))
        .collect();
    assert!(!at_the_limit.is_empty());
    assert!(
        at_the_limit
            .iter()
            .all(|hint| hint.verdict.informative_plies(77).is_none())
    );
}
