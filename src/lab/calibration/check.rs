//! `calibrate check`: what happened less what was shown, in each tenth of each chance's range.

use super::trial::{RESULTS, Trial, TrialFiles};
use crate::engine::chances::ChanceModel;
use anyhow::Result;
use std::collections::BTreeMap;

/// In standard errors, for an interval of 95%.
const MARGIN: f64 = 1.96;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    trials: TrialFiles,
    /// Leave out a tenth that holds fewer games
    #[arg(long, default_value_t = 200)]
    fewest: usize,
}

/// One trial's chance of one result, and by how much the game beat it.
struct Miss {
    position: (u32, u32),
    points: f64,
}

impl Check {
    pub fn run(&self) -> Result<()> {
        let trials = self.trials.read()?;
        let model = ChanceModel::fitted(self.trials.variant);
        let mut worst = 0.0_f64;
        say!("| Shown | {} |\n|---|---|---|---|", RESULTS.join(" | "));
        for tenth in 0..10 {
            let cells = [0, 1, 2].map(|result| {
                let misses = misses(model, &trials, result, tenth);
                if misses.len() < self.fewest.max(1) {
                    return String::new();
                }
                let (gap, margin) = mean_and_margin(&misses);
                worst = worst.max(gap.abs());
                format!("{gap:+.1} ± {margin:.1} ({})", misses.len())
            });
            say!(
                "| {}–{} | {} |",
                10 * tenth,
                10 * tenth + 10,
                cells.join(" | ")
            );
        }
        say!(
            "{} games. The widest gap is {worst:.1} points.",
            trials.len()
        );
        Ok(())
    }
}

fn misses(model: &ChanceModel, trials: &[Trial], result: usize, tenth: usize) -> Vec<Miss> {
    let miss = |trial: &Trial| {
        let shown = model.chances(&trial.evidence).fractions()[result];
        ((shown * 10.0) as usize == tenth).then(|| Miss {
            position: trial.position,
            points: 100.0 * (f64::from(trial.result == result) - shown),
        })
    };
    trials.iter().filter_map(miss).collect()
}

/// Games from one position err together, so each position is one sample.
fn mean_and_margin(misses: &[Miss]) -> (f64, f64) {
    let count = misses.len() as f64;
    let mean = misses.iter().map(|miss| miss.points).sum::<f64>() / count;
    let mut residues = BTreeMap::<_, f64>::new();
    for miss in misses {
        *residues.entry(miss.position).or_default() += miss.points - mean;
    }
    let squares: f64 = residues.values().map(|sum| sum * sum).sum();
    (mean, MARGIN * squares.sqrt() / count)
}
