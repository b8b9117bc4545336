//! Making the shown percentage mean what it says: hints are set against games played on from them.

use super::player::SearchPlayer;
use super::threads::{Threads, share_out};
use crate::engine::net::Net;
use crate::engine::net::calibration::{Curve, KNOTS, sigmoid};
use crate::engine::net::weights::CALIBRATION;
use crate::engine::{Engine, state::PROOF_BYTES, workspace::Workspace};
use crate::lab::support::{load_weights, parse_rules, progress, save_weights};
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::{BigBoard, BigRules, Board, Player, Step};
use anyhow::{Result, ensure};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use std::{collections::BTreeMap, path::PathBuf};

/// Later than this, hints are proofs and no percentage is shown.
const MOST_PLIES: usize = 38;
const OPENING_PLIES: usize = 3;
/// The share of later moves that are random, so that some positions are lopsided.
const BLUNDERS: f64 = 0.06;
const MOST_HINTS: usize = 12;
/// About what the page spends in its first three seconds. A curve fitted to a shallower search misses.
pub const PAGE_NODES: u64 = 15_000_000;
pub const GAME_NODES: u64 = 20_000;

#[derive(clap::Args)]
pub struct Calibrate {
    #[arg(long, value_parser = parse_rules)]
    pub variant: BigRules,
    /// The net [default: the built-in one]
    #[arg(long)]
    pub net: Option<PathBuf>,
    /// Fit the percentages, and write the net here
    #[arg(long)]
    pub out: Option<PathBuf>,
    /// Positions to analyse
    #[arg(long, default_value_t = 300)]
    pub positions: usize,
    /// Nodes for each analysis. The default is about what the page spends in its first three seconds
    #[arg(long, default_value_t = PAGE_NODES)]
    pub nodes: u64,
    /// Games played on from each estimated move
    #[arg(long, default_value_t = 2)]
    pub games: usize,
    /// Nodes for each move of those games
    #[arg(long, default_value_t = GAME_NODES)]
    pub game_nodes: u64,
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    #[command(flatten)]
    pub threads: Threads,
}

/// A game played on from a hint. Both scores are the mover's, from 0 to 1.
#[derive(Clone, Copy)]
struct Trial {
    position: usize,
    shown: f32,
    scored: f32,
}

impl Calibrate {
    pub fn run(&self) -> Result<()> {
        let mut weights = load_weights(self.variant, self.net.as_deref())?;
        if self.out.is_some() {
            // Hints then show the search's own scores.
            weights.0[CALIBRATION.range()].copy_from_slice(&KNOTS);
        }
        let net = Net::new(self.variant, &weights);
        let mut workers = self.threads.each(|| {
            let engine = Workspace::new(self.variant, &weights, PROOF_BYTES).into_engine();
            (engine, SearchPlayer::new(&net, self.game_nodes))
        });
        let bar = progress(self.positions, "positions")?;
        let trials = share_out(&mut workers, self.positions, |(engine, player), number| {
            bar.inc(1);
            self.trials(engine, player, number)
        });
        bar.finish_and_clear();
        let trials = trials.concat();
        ensure!(!trials.is_empty(), "no game was played from an estimate");
        if let Some(out) = &self.out {
            weights.0[CALIBRATION.range()].copy_from_slice(&fit(&trials).0);
            save_weights(&weights, out)?;
            say!("Before the fit:");
        }
        tabulate(&trials);
        Ok(())
    }

    fn trials(
        &self,
        engine: &mut Engine,
        player: &mut SearchPlayer,
        position: usize,
    ) -> Vec<Trial> {
        let mut random = Pcg32::seed_from_u64(u64::from(self.seed) << 32 | position as u64);
        let board = self.position(player, &mut random);
        engine.forget();
        let estimated = |hint: Hint| match hint.verdict {
            Verdict::Estimate { permille } => Some((hint.cell, f32::from(permille) / 1000.0)),
            _ => None,
        };
        let hints = engine.analyze(&board, Limits::nodes(self.nodes));
        let estimates = hints.into_iter().filter_map(estimated);
        let mut trials = Vec::new();
        for (cell, shown) in estimates.choose_multiple(&mut random, MOST_HINTS) {
            for _ in 0..self.games {
                let winner = player.play_out(board.step(cell), &mut random);
                trials.push(Trial {
                    position,
                    shown,
                    scored: winner.map_or(0.5, |it| f32::from(u8::from(it == board.turn))),
                });
            }
        }
        trials
    }

    fn position(&self, player: &mut SearchPlayer, random: &mut Pcg32) -> BigBoard {
        let mut board = BigBoard::new(self.variant, Player::X);
        player.new_game();
        for ply in 0..random.random_range(OPENING_PLIES..=MOST_PLIES) {
            let strays = ply < OPENING_PLIES || random.random_bool(BLUNDERS);
            let stray = board.moves().choose(random).filter(|_| strays);
            let next = board.step(stray.unwrap_or_else(|| player.choose(&board, random).0));
            if next.outcome().is_some() {
                break;
            }
            board = next;
        }
        board
    }
}

fn tabulate(trials: &[Trial]) {
    say!("games  shown  scored   gap  95% within");
    for tenth in 0..10 {
        let inside = || (trials.iter()).filter(|trial| (trial.shown * 10.0) as usize == tenth);
        let count = inside().count() as f32;
        if count == 0.0 {
            continue;
        }
        let shown = inside().map(|trial| trial.shown).sum::<f32>() / count;
        let gap = inside().map(|trial| trial.scored).sum::<f32>() / count - shown;
        // Games from one position err together, so each position is one sample.
        let mut residues = BTreeMap::<usize, f32>::new();
        for trial in inside() {
            *residues.entry(trial.position).or_default() += trial.scored - trial.shown - gap;
        }
        let margin = 1.96 * residues.values().map(|sum| sum * sum).sum::<f32>().sqrt() / count;
        let [shown, scored, gap, margin] = [shown, shown + gap, gap, margin].map(|it| 100.0 * it);
        say!("{count:5} {shown:6.1} {scored:7.1} {gap:+5.1} {margin:11.1}");
    }
}

/// Logistic regression on a constant, and on the near and the far part of the search's logit.
/// A better score never gets a lower percentage.
fn fit(trials: &[Trial]) -> Curve {
    const SWEEPS: usize = 50;
    const FLOORS: [f32; 3] = [f32::MIN, 0.1, 0.1];
    let terms = |logit: f32| [1.0, logit.tanh(), logit - logit.tanh()];
    let sum = |factors: &[f32; 3], terms: [f32; 3]| -> f32 {
        factors.iter().zip(terms).map(|(a, b)| a * b).sum()
    };
    let mut factors = [0.0, 1.0, 1.0];
    for i in (0..SWEEPS).flat_map(|_| 0..FLOORS.len()) {
        let (mut gradient, mut curvature) = (0.0, 1.0);
        for trial in trials {
            let terms = terms((trial.shown / (1.0 - trial.shown)).ln());
            let expected = sigmoid(sum(&factors, terms));
            gradient += (trial.scored - expected) * terms[i];
            curvature += expected * (1.0 - expected) * terms[i] * terms[i];
        }
        factors[i] = (factors[i] + (gradient / curvature).clamp(-0.5, 0.5)).max(FLOORS[i]);
    }
    Curve(KNOTS.map(|knot| sum(&factors, terms(knot))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::net::LOGIT;

    #[test]
    fn the_fit_finds_a_search_that_is_too_sure_and_too_hopeful() {
        let truth = |logit: f32| sigmoid(0.6 * logit - 0.2);
        let trial = |step: i16| Trial {
            position: 0,
            shown: sigmoid(f32::from(step) / 100.0),
            scored: truth(f32::from(step) / 100.0),
        };
        let curve = fit(&Vec::from_iter((-400..=400).map(trial)));
        for logit in -3..=3 {
            let error = curve.expected_score(logit * LOGIT) - truth(logit as f32);
            assert!(error.abs() < 0.002, "{error} at {logit}");
        }
    }
}
