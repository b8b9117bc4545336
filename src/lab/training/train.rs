//! Fitting a net to labelled positions.

use super::games;
use super::model::Model;
use super::optimiser::Optimiser;
use super::samples::{Sample, Turner, label};
use super::threads::{Threads, share_out};
use crate::engine::board::node::MoveGen;
use crate::engine::net::weights::{
    ENCODER_IN, ENCODER_OUT, HEAD, OUTPUT, PROJECTION, PROJECTION_BIAS, WEIGHT_COUNT, Weights,
};
use crate::lab::support::{load_weights, parse_rules, progress, save_weights};
use crate::rules::BigRules;
use crate::rules::Symmetry;
use anyhow::{Result, ensure};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::path::PathBuf;

/// A batch is cut into shards for the threads, always alike, so that their number changes nothing.
const SHARDS: usize = 4;
const SHARD: usize = 1024;
/// One game in this many is kept out of training, to measure the error.
const HELD_OUT: usize = 50;

#[derive(clap::Args)]
pub struct Train {
    #[arg(long, value_parser = parse_rules)]
    pub variant: BigRules,
    /// Files of games
    #[arg(required = true)]
    pub games: Vec<PathBuf>,
    #[arg(long)]
    pub out: PathBuf,
    /// The net to start from [default: random weights]
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// Batches of 4,096 positions
    #[arg(long, default_value_t = 3_000)]
    pub steps: usize,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.006)]
    pub rate: f32,
    /// From 0, to learn search scores alone, to 1, to learn results alone
    #[arg(long, default_value_t = 0.6)]
    pub lookahead: f32,
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    #[command(flatten)]
    pub threads: Threads,
}

pub fn random_weights(rules: BigRules, random: &mut Pcg32) -> Weights {
    let mut weights = Weights(vec![0.0; WEIGHT_COUNT]);
    for (block, spread) in [
        (ENCODER_IN, 0.3),
        (ENCODER_OUT, 0.25),
        (PROJECTION, 0.06),
        (HEAD, 0.4),
        (OUTPUT, 0.3),
    ] {
        weights.0[block.range()].fill_with(|| random.random_range(-spread..spread));
    }
    if !rules.sends() {
        // Nobody is sent anywhere, and zeros cost nothing to download.
        weights.0[PROJECTION.range()][PROJECTION.range().len() / 2..].fill(0.0);
    }
    weights.0[PROJECTION_BIAS.range()].fill(0.45);
    weights
}

impl Train {
    pub fn run(&self) -> Result<()> {
        let movegen = MoveGen::new(self.variant);
        let mut samples = Vec::new();
        let mut held_out = Vec::new();
        let mut count = 0;
        for path in &self.games {
            games::for_each(self.variant, path, |replay| {
                label(
                    &movegen,
                    &replay,
                    self.lookahead,
                    if count % HELD_OUT == 0 {
                        &mut held_out
                    } else {
                        &mut samples
                    },
                );
                count += 1;
            })?;
        }
        ensure!(!samples.is_empty(), "training needs at least two games");
        let mut random = Pcg32::seed_from_u64(self.seed.into());
        let mut weights = match &self.from {
            Some(path) => load_weights(self.variant, Some(path))?,
            None => random_weights(self.variant, &mut random),
        };
        let model = Model::new(movegen.classes);
        let before = mean_error(&model, &weights, &mut held_out);
        self.fit(&movegen, &model, &mut weights, &samples, &mut random)?;
        save_weights(&weights, &self.out)?;
        let after = mean_error(
            &model,
            &load_weights(self.variant, Some(&self.out))?,
            &mut held_out,
        );
        say!(
            "{}: {} positions; held-out squared error {before:.5} before, {after:.5} after",
            self.out.display(),
            samples.len()
        );
        Ok(())
    }

    fn fit(
        &self,
        movegen: &MoveGen,
        model: &Model,
        weights: &mut Weights,
        samples: &[Sample],
        random: &mut Pcg32,
    ) -> Result<()> {
        let turners = Symmetry::ALL.map(|symmetry| Turner::new(movegen, symmetry));
        let mut optimiser = Optimiser::new(self.rate);
        let mut workers = self.threads.each(|| ());
        workers.truncate(SHARDS);
        let bar = progress(self.steps, "steps");
        for step in 0..self.steps {
            let seeds: [u64; SHARDS] = random.random();
            let shards = share_out(&mut workers, SHARDS, |(), shard| {
                let mut random = Pcg32::seed_from_u64(seeds[shard]);
                let draw = |_| {
                    let sample = &samples[random.random_range(0..samples.len())];
                    turners[random.random_range(0..turners.len())].turn(sample)
                };
                gradients(model, weights, &mut Vec::from_iter((0..SHARD).map(draw)))
            });
            let mean = |place: usize| {
                shards
                    .iter()
                    .map(|it| it.0[place] / SHARDS as f32)
                    .sum::<f32>()
            };
            let mean = Weights((0..WEIGHT_COUNT).map(mean).collect());
            let done = (step as f32 + 0.5) / self.steps as f32;
            // Up over the first fiftieth of the run, then down to nothing.
            optimiser.step(weights, &mean, self.rate * (50.0 * done).min(1.0 - done));
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(())
    }
}

fn gradients(model: &Model, weights: &Weights, batch: &mut [Sample]) -> Weights {
    let pass = model.forward(weights, batch);
    let mut gradients = Weights(vec![0.0; WEIGHT_COUNT]);
    pass.backpropagate(weights, batch, &pass.misses(batch), &mut gradients);
    gradients
}

fn mean_error(model: &Model, weights: &Weights, samples: &mut [Sample]) -> f64 {
    samples
        .chunks_mut(SHARD)
        .map(|batch| model.forward(weights, batch).error(batch))
        .sum::<f64>()
        / samples.len() as f64
}
