use crate::vectors::{replay, rows};
use ninefold::{
    Board, Cell, Engine, IllegalMove, Level, Limits, Outcome, Player, Position, Variant,
};
use std::collections::HashSet;

const BIG: [Variant; 3] = [Variant::Nested, Variant::Ultimate, Variant::UltimateCount];
const BRIEF: Limits = Limits::nodes(30_000);

/// The moves of a game between X's level and O's, and X's half points.
fn play(
    engine: &mut Engine,
    variant: Variant,
    levels: [Level; 2],
    seed: u64,
) -> (Vec<Cell>, usize) {
    let mut board = Position::new(variant, Player::ALL[seed as usize % 2]);
    let mut moves = Vec::new();
    while let Some(cell) = engine.choose(
        &board,
        levels[usize::from(board.turn() == Player::O)],
        seed,
        BRIEF,
    ) {
        board = board.play(cell).unwrap();
        moves.push(cell);
    }
    (
        moves,
        board
            .outcome()
            .unwrap()
            .winner()
            .map_or(1, |winner| 2 * usize::from(winner == Player::X)),
    )
}

#[test]
fn a_seed_replays_its_game_and_other_seeds_give_other_games() {
    for variant in BIG {
        for level in Level::named() {
            let game = |seed| play(&mut Engine::new(), variant, [level; 2], seed).0;
            assert_eq!(game(0), game(0));
            assert_eq!(
                [0, 2, 4]
                    .map(game)
                    .into_iter()
                    .collect::<HashSet<_>>()
                    .len(),
                3,
                "{variant} {level}"
            );
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let mut engine = Engine::new();
    for variant in BIG {
        for pair in Vec::from_iter(Level::named()).windows(2) {
            let half_points: usize = (0..40)
                .map(|seed| play(&mut engine, variant, [pair[1], pair[0]], seed).1)
                .sum();
            assert!(
                half_points >= 50,
                "{variant}: {} scores {half_points} of 80",
                pair[1]
            );
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let mut engine = Engine::new();
    for row in rows(include_str!("../vectors/endgames.tsv"))
        .filter(|row| row[3].split(' ').any(|value| value.ends_with(":W1")))
    {
        let board = *replay(row[0], row[1]).board();
        for &level in Level::LADDER {
            let cell = engine.choose(&board, level, 3, BRIEF).unwrap();
            assert_eq!(
                board.play(cell).unwrap().outcome(),
                Some(Outcome::Win(board.turn())),
                "{level}: {board}"
            );
        }
    }
}

#[test]
fn the_smallest_and_largest_limits_still_give_whole_answers() {
    let mut engine = Engine::new();
    for limits in [
        Limits::nodes(0),
        Limits::millis(0),
        Limits::nodes(u64::MAX).and_millis(0),
        Limits::nodes(1).and_millis(u64::MAX),
    ] {
        for variant in BIG {
            let board = Position::new(variant, Player::O);
            assert!(
                engine
                    .analyze(&board, limits)
                    .iter()
                    .map(|hint| hint.cell)
                    .eq(board.legal_moves())
            );
            assert!(Level::named().all(|level| engine.choose(&board, level, 0, limits).is_some()));
            assert!(
                engine
                    .explain(&board, board.legal_moves()[0], limits)
                    .unwrap()
                    .line
                    .len()
                    > 1
            );
        }
    }
}

#[test]
fn mirror_images_get_the_same_estimate() {
    let hints = Engine::new().analyze(&Position::new(Variant::Ultimate, Player::X), BRIEF);
    assert!(
        hints
            .iter()
            .zip(hints.iter().rev())
            .all(|(hint, opposite)| hint.verdict == opposite.verdict)
    );
    assert!(hints.iter().any(|hint| hint.verdict != hints[0].verdict));
}

#[test]
fn a_finished_game_has_no_hints_no_move_and_no_line() {
    let mut engine = Engine::new();
    for row in rows(include_str!("../vectors/games.tsv")).step_by(20) {
        let game = replay(row[0], row[1]);
        assert_eq!(engine.analyze(game.board(), Limits::NONE), []);
        assert_eq!(
            engine.choose(game.board(), Level::Best, 0, Limits::NONE),
            None
        );
        assert_eq!(
            engine.explain(game.board(), game.last_move().unwrap(), Limits::NONE),
            Err(IllegalMove::GameOver)
        );
    }
}
