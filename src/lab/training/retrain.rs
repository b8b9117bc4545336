//! Making a net: play, label, train, and round again.

use super::calibrate::Calibrate;
use super::selfplay::SelfPlay;
use super::threads::Threads;
use super::train::Train;
use crate::engine::net::weights::{WEIGHT_COUNT, Weights};
use crate::lab::support::{parse_rules, save_weights};
use crate::rules::{BigRules, Variant};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// Games, nodes a move, training steps and lookahead. Early rounds are cheap,
/// and lean on results because their search knows little.
const ROUNDS: [(usize, u64, usize, f32); 7] = [
    (10_000, 100, 1_000, 0.95),
    (10_000, 300, 1_500, 0.85),
    (12_000, 600, 3_000, 0.8),
    (16_000, 800, 5_000, 0.7),
    (24_000, 1_000, 8_000, 0.7),
    (30_000, 1_500, 14_000, 0.6),
    (40_000, 2_000, 30_000, 0.6),
];
/// Each round trains on the games of this many rounds.
const ROUNDS_REMEMBERED: usize = 3;
/// Positions, nodes for each analysis, and nodes for each move of the games played on from it.
const CALIBRATION: (usize, u64, u64) = (1_000, 200_000, 4_000);

#[derive(clap::Args)]
pub struct Retrain {
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    /// Where games and nets are kept. A run that was interrupted carries on from what is there
    #[arg(long, default_value = "lab-data")]
    folder: PathBuf,
    /// Stop after this many rounds
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
    /// Multiplies the number of games and of training steps
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    #[command(flatten)]
    threads: Threads,
}

impl Retrain {
    pub fn run(&self) -> Result<()> {
        std::fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot make {}", self.folder.display()))?;
        let variant = self.variant;
        let file = |ending: String| {
            self.folder
                .join(format!("{}{ending}", Variant::from(variant)))
        };
        let (net, games) = (
            |round: usize| file(format!("-{round}.net")),
            |round: usize| file(format!("-{round}.games")),
        );
        let scaled = |count: usize| ((count as f64 * self.scale) as usize).max(2);
        save_weights(&Weights(vec![0.0; WEIGHT_COUNT]), &net(0))?;
        let rounds = self.rounds.min(ROUNDS.len());
        let done = (1..=rounds)
            .rfind(|&round| net(round).exists())
            .unwrap_or(0);
        for (round, (count, nodes, steps, lookahead)) in (1..=rounds).zip(ROUNDS).skip(done) {
            eprintln!("Round {round} of {rounds}");
            let (seed, last) = (round as u32, Some(net(round - 1)));
            SelfPlay {
                variant,
                out: games(round),
                games: scaled(count),
                net: last.clone(),
                nodes,
                blunders: 0.04,
                threads: self.threads,
                seed,
            }
            .run()?;
            // The first two rounds' games are too poor to learn from twice.
            let remembered = (1..=round)
                .rev()
                .take(ROUNDS_REMEMBERED)
                .filter(|&earlier| earlier > 2 || earlier == round);
            let (games, from) = (
                remembered.map(games).filter(|path| path.exists()).collect(),
                last.filter(|_| round > 1),
            );
            Train {
                variant,
                games,
                out: net(round),
                from,
                steps: scaled(steps),
                rate: 0.003,
                lookahead,
                only_spread: false,
                seed,
            }
            .run()?;
        }
        let (positions, nodes, game_nodes) = CALIBRATION;
        Calibrate {
            variant,
            net: Some(net(rounds)),
            out: Some(file(".net".to_owned())),
            positions: scaled(positions * rounds / ROUNDS.len()),
            nodes,
            games: 1,
            game_nodes,
            seed: 0,
            threads: self.threads,
        }
        .run()
    }
}
