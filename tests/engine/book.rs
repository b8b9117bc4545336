//! The opening book, as hints show it.

use crate::vectors::replay;
use ninefold::{Board, Cell, Engine, Hint, Limits, Player, Position, Variant};

const ULTIMATES: [Variant; 2] = [Variant::Ultimate, Variant::UltimateCount];

/// The hints if they are the book's.
fn from_book(engine: &mut Engine, board: &Position) -> Option<Vec<Hint>> {
    let hints = engine.analyze(board, Limits::nodes(1));
    assert!(hints.iter().all(|hint| hint.book == hints[0].book));
    hints[0].book.then_some(hints)
}

fn best_score(hints: &[Hint]) -> u16 {
    hints
        .iter()
        .map(|hint| hint.chances.permille())
        .max()
        .unwrap()
}

#[test]
fn every_position_up_to_two_plies_is_answered_at_once_whoever_starts() {
    let mut engine = Engine::new();
    for (variant, starter) in ULTIMATES
        .into_iter()
        .flat_map(|it| Player::ALL.map(|starter| (it, starter)))
    {
        let mut boards = vec![Position::new(variant, starter)];
        for _ in 0..=2 {
            for board in &boards {
                let hints =
                    from_book(&mut engine, board).unwrap_or_else(|| panic!("{variant} {board}"));
                assert!(hints.iter().all(|hint| !hint.verdict.is_proven()));
                // Any work at all would never end.
                assert_eq!(engine.analyze(board, Limits::NONE), hints);
            }
            let children = |board: &Position| {
                Vec::from_iter(
                    board
                        .legal_moves()
                        .into_iter()
                        .map(|it| board.play(it).unwrap()),
                )
            };
            boards = boards.iter().flat_map(children).collect();
        }
    }
}

/// Follows every move that is shown as best, and holds each hint against those after it.
fn follow(engine: &mut Engine, board: &Position, plies: usize) {
    let hints = from_book(engine, board).unwrap_or_else(|| panic!("{} {board}", board.variant()));
    for hint in &hints {
        let after = board.play(hint.cell).unwrap();
        if let Some(replies) = from_book(engine, &after) {
            assert!(
                (hint.chances.permille() + best_score(&replies)).abs_diff(1000) <= 1,
                "{board}: {}",
                hint.cell
            );
        }
        if plies > 0 && hint.chances.permille() == best_score(&hints) {
            follow(engine, &after, plies - 1);
        }
    }
}

#[test]
fn the_main_lines_run_to_ten_plies_and_each_hint_agrees_with_the_next() {
    for variant in ULTIMATES {
        follow(&mut Engine::new(), &Position::new(variant, Player::X), 10);
    }
}

#[test]
fn mirror_images_get_the_same_hints() {
    let mut engine = Engine::new();
    let mut hints = |moves| from_book(&mut engine, replay("ultimate", moves).board()).unwrap();
    let own = hints("54 41");
    let mirrored = hints("45 14");
    for hint in own {
        let cell = Cell::new(hint.cell.column(), hint.cell.row()).unwrap();
        let image = mirrored.iter().find(|it| it.cell == cell).unwrap();
        assert_eq!(image.chances, hint.chances);
    }
}

#[test]
fn the_line_behind_a_book_hint_follows_the_book_to_its_end() {
    let mut engine = Engine::new();
    let mut board = Position::new(Variant::Ultimate, Player::X);
    let hints = from_book(&mut engine, &board).unwrap();
    let best = hints
        .iter()
        .max_by_key(|hint| hint.chances.permille())
        .unwrap();
    let explanation = engine.explain(&board, best.cell, Limits::NONE).unwrap();
    assert!(explanation.verdict == best.verdict && explanation.line.len() > 10);
    for cell in explanation.line {
        let hints = from_book(&mut engine, &board).unwrap();
        let played = hints.iter().find(|hint| hint.cell == cell).unwrap();
        assert_eq!(played.chances.permille(), best_score(&hints));
        board = board.play(cell).unwrap();
    }
    assert_eq!(from_book(&mut engine, &board), None);
}

#[test]
fn nested_and_positions_off_the_beaten_track_are_not_in_it() {
    for (variant, moves) in [("nested", "55 11"), ("ultimate", crate::OUT_OF_BOOK)] {
        assert_eq!(
            from_book(&mut Engine::new(), replay(variant, moves).board()),
            None
        );
    }
}
