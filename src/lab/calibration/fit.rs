//! `calibrate fit`: the factors under which the trials' results are likeliest.

use super::trial::{Trial, TrialFiles};
use crate::engine::chances::ChanceModel;
use crate::rules::BigRules;
use anyhow::Result;

/// A pull of each factor towards zero, so that a term which few trials have stays tame.
const RIDGE: f64 = 0.05;
/// A game can contradict half a proof, since its players err. It then counts as this likely.
const LEAST_CHANCE: f32 = 1e-4;
const FIRST_STEP: f32 = 0.512;
const LAST_STEP: f32 = 0.001;

#[derive(clap::Args)]
pub struct Fit {
    #[command(flatten)]
    trials: TrialFiles,
}

impl Fit {
    pub fn run(&self) -> Result<()> {
        let trials = self.trials.read()?;
        let ChanceModel { score, draw } = fit(self.trials.variant, &trials);
        say!(
            "Fitted to {} games, for src/engine/chances.rs:",
            trials.len()
        );
        say!("score: {score:.3?},\ndraw: {draw:.3?},");
        Ok(())
    }
}

fn factors(model: &mut ChanceModel) -> impl Iterator<Item = &mut f32> {
    model
        .score
        .iter_mut()
        .chain(model.draw.iter_mut().flatten())
}

/// The negative log-likelihood, with the ridge.
fn cost(mut model: ChanceModel, trials: &[Trial]) -> f64 {
    let surprise = |trial: &Trial| {
        -model.fractions(&trial.evidence)[trial.result]
            .max(LEAST_CHANCE)
            .ln()
    };
    let total: f64 = trials.iter().map(surprise).map(f64::from).sum();
    total
        + RIDGE
            * factors(&mut model)
                .map(|it| f64::from(it.powi(2)))
                .sum::<f64>()
}

/// A better lead never scores less. Where there is a book, a lead and its negative also score 1 in
/// all, so that a hint agrees with those after it.
fn is_allowed(rules: BigRules, model: &ChanceModel) -> bool {
    let [constant, slopes @ ..] = model.score;
    slopes.iter().all(|&slope| slope >= 0.0) && (constant == 0.0 || !rules.sends())
}

/// Compass search, which is quick enough for eight factors and needs no gradient.
fn fit(rules: BigRules, trials: &[Trial]) -> ChanceModel {
    let mut best = ChanceModel {
        draw: rules.has_draws().then(Default::default),
        ..ChanceModel::default()
    };
    let mut least = cost(best, trials);
    let mut step = FIRST_STEP;
    while step >= LAST_STEP {
        let before = least;
        for place in 0..factors(&mut best).count() {
            for change in [step, -step] {
                let mut tried = best;
                factors(&mut tried)
                    .skip(place)
                    .take(1)
                    .for_each(|it| *it += change);
                let cost = cost(tried, trials);
                if cost < least && is_allowed(rules, &tried) {
                    best = tried;
                    least = cost;
                }
            }
        }
        if before - least < 1e-3 {
            step /= 2.0;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::chances::Evidence;
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    #[test]
    fn the_fit_finds_the_chances_that_results_were_drawn_from() {
        let truth = ChanceModel {
            score: [0.0, 1.5, 0.4],
            draw: Some([3.0, -2.0, 1.0, -1.0, 0.0]),
        };
        let mut random = Pcg32::seed_from_u64(1);
        let trial = |_| {
            let evidence = Evidence {
                lead: random.random_range(-2.0..2.0),
                spread: random.random(),
                open_cells: random.random_range(30..81),
                can_win: true,
                can_lose: true,
            };
            let [win, draw, _] = truth.fractions(&evidence);
            let luck = random.random::<f32>();
            let result = usize::from(luck > win) + usize::from(luck > win + draw);
            Trial {
                position: (0, 0),
                evidence,
                result,
            }
        };
        let trials: Vec<_> = (0..4_000).map(trial).collect();
        let fitted = fit(BigRules::Ultimate, &trials);
        let error = |trial: &Trial| {
            let [fitted, truth] = [fitted, truth].map(|it| it.fractions(&trial.evidence));
            (0..3)
                .map(|result| (fitted[result] - truth[result]).abs())
                .fold(0.0, f32::max)
        };
        let mean_error = trials.iter().map(error).sum::<f32>() / trials.len() as f32;
        assert!(mean_error < 0.025, "{mean_error}: {fitted:?}");
    }
}
