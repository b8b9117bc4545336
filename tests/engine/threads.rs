use crate::endgames::endgames;
use crate::vectors::replay;
use crate::written;
use ninefold::{Board, Engine, Level, Limits, Variant};

#[test]
fn several_threads_give_every_exact_value_however_small_their_table() {
    for (threads, bytes, open_cells) in [(2, 128 << 20, 26..=30), (5, 64 << 10, 21..=25)] {
        let mut engine = Engine::new().with_threads(threads).with_memory(bytes);
        for (board, values) in endgames(open_cells) {
            if board.variant() != Variant::Nested {
                let hints = engine.analyze(&board, Limits::NONE);
                assert_eq!(written(&hints), values, "{threads} threads: {board}");
            }
        }
    }
}

#[test]
fn several_threads_choose_a_best_move() {
    let mut engine = Engine::new().with_threads(3);
    for (board, _) in endgames(18..=22) {
        let endless = Limits::nodes(u64::MAX);
        let cell = engine.choose(&board, Level::Best, 1, endless).unwrap();
        let hints = engine.analyze(&board, Limits::NONE);
        let played = hints.iter().find(|hint| hint.cell == cell).unwrap().verdict;
        let is_no_better = |hint: &ninefold::Hint| hint.verdict.compare(played).is_le();
        assert!(hints.iter().all(is_no_better), "{board}: {cell}");
    }
}

#[test]
fn any_number_of_threads_and_any_memory_give_whole_answers() {
    for (threads, bytes) in [(0, 0), (1, usize::MAX), (usize::MAX, 1), (4, 3 << 20)] {
        let mut engine = Engine::new().with_memory(bytes).with_threads(threads);
        let nodes = if threads > 4 { 100 } else { 60_000 };
        for &variant in Variant::ALL {
            let moves = if variant.sends() {
                crate::OUT_OF_BOOK
            } else {
                ""
            };
            let board = *replay(variant.name(), moves).board();
            let limits = Limits::nodes(nodes);
            let moves = board.legal_moves();
            assert_eq!(engine.analyze(&board, limits).len(), moves.len());
            assert!(moves.contains(&engine.choose(&board, Level::Best, 0, limits).unwrap()));
            assert!(engine.explain(&board, moves[0], limits).unwrap().line.len() > 1);
        }
    }
}
