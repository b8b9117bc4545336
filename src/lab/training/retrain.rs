//! Making a net: play, label, train, and round again.

use super::selfplay::SelfPlay;
use super::threads::Threads;
use super::train::Train;
use crate::engine::net::weights::{WEIGHT_COUNT, Weights};
use crate::lab::support::{load_weights, parse_rules, save_weights};
use crate::rules::{BigRules, Variant};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// Games, nodes a move, training steps, highest rate and lookahead.
type Round = (usize, u64, usize, f32, f32);

/// Early rounds are cheap, and lean on results because their search knows little.
const FROM_NOTHING: &[Round] = &[
    (10_000, 100, 250, 0.008, 0.95),
    (10_000, 300, 400, 0.008, 0.85),
    (15_000, 500, 700, 0.008, 0.8),
    (25_000, 800, 1_200, 0.007, 0.7),
    (40_000, 1_200, 2_000, 0.006, 0.65),
    (80_000, 1_500, 3_000, 0.005, 0.6),
    (60_000, 2_000, 24_000, 0.003, 0.6),
];
/// From the net of the other Ultimate, which knows all but how games end.
const FROM_A_NET: &[Round] = &[
    (10_000, 400, 500, 0.003, 0.9),
    (12_000, 800, 1_000, 0.003, 0.7),
    (45_000, 1_500, 7_000, 0.002, 0.6),
];
/// Each round trains on the games of this many rounds.
const ROUNDS_REMEMBERED: usize = 3;

#[derive(clap::Args)]
pub struct Retrain {
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    /// Where games and nets are kept. A run that was interrupted carries on from what is there
    #[arg(long, default_value = "lab-data")]
    folder: PathBuf,
    /// Adapt this net of the other Ultimate, in fewer rounds [default: start from nothing]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Stop after this many rounds
    #[arg(long)]
    rounds: Option<usize>,
    /// Multiplies the games and the training steps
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
        let net = |round: usize| file(format!("-{round}.net"));
        let games = |round: usize| file(format!("-{round}.games"));
        let scaled = |count: usize| ((count as f64 * self.scale) as usize).max(2);
        let (schedule, start) = match &self.from {
            Some(path) => (FROM_A_NET, load_weights(variant, Some(path))?),
            None => (FROM_NOTHING, Weights(vec![0.0; WEIGHT_COUNT])),
        };
        save_weights(&start, &net(0))?;
        let rounds = self
            .rounds
            .map_or(schedule.len(), |it| it.min(schedule.len()));
        let done = (1..=rounds)
            .rfind(|&round| net(round).exists())
            .unwrap_or(0);
        for (round, &(count, nodes, steps, rate, lookahead)) in
            (1..=rounds).zip(schedule).skip(done)
        {
            eprintln!("Round {round} of {rounds}");
            let seed = round as u32;
            let last = Some(net(round - 1));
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
            let games = remembered.map(games).filter(|path| path.exists()).collect();
            let from = last.filter(|_| round > 1 || self.from.is_some());
            Train {
                variant,
                games,
                out: net(round),
                from,
                steps: scaled(steps),
                rate,
                lookahead,
                threads: self.threads,
                seed,
            }
            .run()?;
        }
        let last = load_weights(variant, Some(&net(rounds)))?;
        save_weights(&last, &file(".net".to_owned()))
    }
}
