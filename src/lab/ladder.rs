//! `ladder`: each level against the one below, and the ratings that follow.

use crate::engine::Engine;
use crate::lab::statistics::{Mean, elo};
use crate::lab::support::parse_rules;
use crate::protocol::{Level, Limits};
use crate::rules::{BigBoard, BigRules, Board, Player, Step};
use anyhow::Result;

/// The rating of rung 1, which fixes the scale.
const LOWEST_RATING: f64 = 400.0;

#[derive(clap::Args)]
pub struct Ladder {
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    /// Games for each pair of levels, from the empty board
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    /// Games for the top pair, which are far slower [default: as many]
    #[arg(long, value_parser = clap::value_parser!(u64).range(2..))]
    top_games: Option<u64>,
    /// Hold the best level to this many nodes a move [default: its own budget]
    #[arg(long)]
    top_nodes: Option<u64>,
}

impl Ladder {
    pub fn run(&self) -> Result<()> {
        let mut engine = Engine::new();
        let mut rating = LOWEST_RATING;
        say!("| Rung | Games | Score against the one below | Rating |\n|---|---|---|---|");
        for (&lower, &higher) in Level::LADDER.iter().zip(&Level::LADDER[1..]) {
            let top_games = self.top_games.filter(|_| higher == Level::Best);
            let games = top_games.unwrap_or(self.games);
            let scores = (0..games).map(|seed| self.play(&mut engine, [higher, lower], seed));
            let mean = Mean::of(&scores.collect::<Vec<_>>());
            // A clean sweep counts as if one game had been drawn.
            rating += elo(mean.value.min(1.0 - 0.5 / games as f64));
            let [low, high] = mean.interval().map(|it| 100.0 * it.clamp(0.0, 1.0));
            let rung = higher.rung();
            let score = 100.0 * mean.value;
            say!("| {rung} | {games} | {score:.0}% ({low:.0}–{high:.0}) | {rating:.0} |");
        }
        Ok(())
    }

    /// The first level's score. It starts every other game.
    fn play(&self, engine: &mut Engine, levels: [Level; 2], game: u64) -> f64 {
        let mut board = BigBoard::new(self.variant, Player::ALL[game as usize % 2]);
        engine.context(self.variant).forget();
        loop {
            let level = levels[usize::from(board.turn() == Player::O)];
            let top_nodes = self.top_nodes.filter(|_| level == Level::Best);
            let limits = top_nodes.map_or(Limits::NONE, Limits::nodes);
            let seed = game << 8 | u64::from(levels[0].rung());
            let Some(cell) = engine.choose(&board, level, seed, limits) else {
                let winner = board.outcome().and_then(|outcome| outcome.winner());
                return winner.map_or(0.5, |it| f64::from(it == Player::X));
            };
            board = board.step(cell);
        }
    }
}
