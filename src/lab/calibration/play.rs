//! `calibrate play`: making trials.

use super::trial::{Trial, header};
use crate::engine::Engine;
use crate::engine::jobs::job::{Analyzing, Job};
use crate::lab::support::{append_to, parse_rules, progress, read_whole_lines};
use crate::protocol::{Level, Limits};
use crate::rules::{BigBoard, BigRules, Board, Player, Step};
use anyhow::{Context, Result};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use std::path::PathBuf;

/// What the chances are defined by: the best level plays both sides with this many nodes a move.
const GAME_NODES: u64 = 20_000;
/// Later than this, hints are proofs.
const MOST_PLIES: usize = 42;
const MOST_RANDOM_PLIES: usize = 4;
const MOST_TRIALS_PER_POSITION: usize = 6;
/// Analyses have from the most nodes down to this many halvings of that, so that the fit holds
/// from a hint's first showing to its last.
const HALVINGS: f64 = 8.0;

#[derive(clap::Args)]
pub struct Play {
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    /// The file of trials. A run carries on from what is there
    #[arg(long)]
    out: PathBuf,
    /// Positions to analyse from this seed, those in the file included
    #[arg(long, default_value_t = 600)]
    positions: u32,
    /// The most nodes for an analysis
    #[arg(long, default_value_t = 8_000_000)]
    nodes: u64,
    /// Different seeds share no position
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Play {
    pub fn run(&self) -> Result<()> {
        let text = read_whole_lines(&self.out, &header(self.variant))?;
        let earlier = Trial::parse_all(self.variant, &text)
            .with_context(|| self.out.display().to_string())?;
        let last = earlier.iter().rfind(|trial| trial.position.0 == self.seed);
        // The last position may have been written only in part, so it is played again.
        let first = last.map_or(0, |trial| trial.position.1);
        let mut engine = Engine::new();
        let bar = progress(self.positions as usize, "positions");
        for position in first..self.positions {
            bar.set_position(position.into());
            let is_here = |trial: &&Trial| trial.position == (self.seed, position);
            let written = earlier.iter().filter(is_here).count();
            let rows = self.rows(&mut engine, position);
            let new: String = rows.split_inclusive('\n').skip(written).collect();
            append_to(&self.out, &new)?;
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn rows(&self, engine: &mut Engine, position: u32) -> String {
        let mut random = Pcg32::seed_from_u64(u64::from(self.seed) << 32 | u64::from(position));
        let board = self.position(engine, &mut random);
        let nodes = self.nodes as f64 * 0.5_f64.powf(random.random_range(0.0..HALVINGS));
        engine.forget();
        let mut analysis = Analyzing::start(engine, &board.into(), Limits::nodes(nodes as u64));
        while !analysis.estimates().is_empty() && analysis.step(engine) {}
        let estimates = analysis.estimates().into_iter();
        let mut rows = String::new();
        for (cell, evidence) in estimates.choose_multiple(&mut random, MOST_TRIALS_PER_POSITION) {
            let result = match play_on(engine, board.step(cell), random.random()) {
                Some(winner) if winner == board.turn => 0,
                Some(_) => 2,
                None => 1,
            };
            let position = (self.seed, position);
            rows += &format!(
                "{}\n",
                Trial {
                    position,
                    evidence,
                    result
                }
            );
        }
        rows
    }

    /// An unfinished position from a game between good players who now and then slip.
    fn position(&self, engine: &mut Engine, random: &mut Pcg32) -> BigBoard {
        let mut board = BigBoard::new(self.variant, Player::X);
        let random_plies = random.random_range(0..=MOST_RANDOM_PLIES);
        let level = if random.random() {
            Level::Hard
        } else {
            Level::Nine
        };
        for ply in 0..random.random_range(1..=MOST_PLIES) {
            let cell = if ply < random_plies {
                board.moves().choose(random)
            } else {
                engine.choose(&board, level, random.random(), Limits::NONE)
            };
            let Some(cell) = cell.filter(|&cell| board.step(cell).outcome().is_none()) else {
                break;
            };
            board = board.step(cell);
        }
        board
    }
}

/// The winner of a game from `board`, which owes nothing to the analysis.
fn play_on(engine: &mut Engine, mut board: BigBoard, seed: u64) -> Option<Player> {
    engine.forget();
    while let Some(cell) = engine.choose(&board, Level::Best, seed, Limits::nodes(GAME_NODES)) {
        board = board.step(cell);
    }
    board.outcome()?.winner()
}
