//! Accuracy tells players apart.

use super::reviewed;
use ninefold::{Board, Engine, Game, Level, Limits, Player, Variant};

/// `level` as `side`, against `best` on a budget of nodes.
fn game_against_best(variant: Variant, level: Level, side: Player, seed: u64, nodes: u64) -> Game {
    let (mut engine, mut game) = (Engine::new(), Game::new(variant, Player::X));
    while game.outcome().is_none() {
        let level = if game.board().turn() == side {
            level
        } else {
            Level::Best
        };
        let seed = 100 * seed + game.moves().len() as u64;
        let cell = engine.choose(game.board(), level, seed, Limits::nodes(nodes));
        game = game.play(cell.unwrap()).unwrap();
    }
    game
}

/// The mean accuracy of levels 2, 5 and 8. The scale was fitted to seeds below 10.
fn accuracies(variant: Variant, games: u64, nodes: u64, looks: Option<Limits>) -> [f64; 3] {
    [Level::Easy, Level::Medium, Level::Hard].map(|level| {
        let accuracy = |seed: u64| {
            let side = Player::ALL[seed as usize % 2];
            let game = game_against_best(variant, level, side, seed, nodes);
            f64::from(
                reviewed(&mut Engine::new(), &game, looks)
                    .accuracy(side)
                    .unwrap(),
            )
        };
        let all: Vec<_> = (1000..1000 + games).map(accuracy).collect();
        let mean = all.iter().sum::<f64>() / games as f64;
        let variance = all.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (games - 1) as f64;
        let interval = 1.96 * (variance / games as f64).sqrt();
        println!(
            "{variant}, level {}: {mean:.0} ± {interval:.0} over {games} games",
            level.rung()
        );
        mean
    })
}

#[track_caller]
fn assert_rises([easy, medium, hard]: [f64; 3]) {
    assert!(
        medium >= easy + 5.0 && hard >= medium + 5.0,
        "{easy} {medium} {hard}"
    );
}

#[test]
fn it_rises_with_the_level_in_quick_reviews() {
    assert_rises(accuracies(
        Variant::UltimateCount,
        12,
        10_000,
        Some(Limits::nodes(10_000)),
    ));
}

#[test]
#[ignore = "plays and reviews 180 games"]
fn it_rises_with_the_level_in_every_variant() {
    let variants = [Variant::Ultimate, Variant::UltimateCount, Variant::Nested];
    let means = variants.map(|variant| accuracies(variant, 20, 50_000, None));
    means.into_iter().for_each(assert_rises);
}
