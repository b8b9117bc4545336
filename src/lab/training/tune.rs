//! Fitting the search's constants together, by simultaneous perturbation (SPSA).
//!
//! Each pair of games sets one random nudge of all the constants against its opposite, and the
//! constants then move a little towards the winner.

use super::player::SearchPlayer;
use super::threads::{Threads, share_out};
use crate::engine::net::Net;
use crate::engine::search::{DECISIVE, Tuning};
use crate::lab::statistics::{Mean, elo};
use crate::lab::support::{load_weights, parse_rules, progress};
use crate::rules::{BigBoard, BigRules, Board, Player, Step};
use anyhow::{Context, Result, ensure};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use std::{collections::BTreeMap, path::PathBuf};

const OPENING_PLIES: usize = 4;
const PAIRS_PER_STEP: usize = 64;
/// How far a pair's net win moves a constant at first, in nudges.
const RATE: f64 = 0.02;

#[derive(clap::Args)]
pub struct Tune {
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    /// Constants of src/engine/search/tuning.rs: NAME=START~NUDGE to fit one, NAME=VALUE to set it.
    /// With no nudge at all, the games measure these settings against the built-in ones
    #[arg(value_parser = Constant::parse)]
    constants: Vec<Constant>,
    /// The net [default: the built-in one]
    #[arg(long)]
    net: Option<PathBuf>,
    /// The second player's net, to measure one net against another [default: the first player's]
    #[arg(long)]
    against: Option<PathBuf>,
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// Nodes for each move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone)]
struct Constant {
    name: String,
    value: f64,
    nudge: f64,
}

impl Constant {
    fn parse(text: &str) -> Result<Self> {
        let (name, numbers) = text.split_once('=').context("expected NAME=START~NUDGE")?;
        let (value, nudge) = numbers.split_once('~').unwrap_or((numbers, "0"));
        let number = |text: &str| text.parse::<u16>().context("expected a whole number");
        let constant = Self {
            name: name.to_owned(),
            value: number(value)?.into(),
            nudge: number(nudge)?.into(),
        };
        tuning(std::slice::from_ref(&constant), &[0.0])?;
        Ok(constant)
    }
}

/// The constants, each moved by so many nudges.
fn tuning(constants: &[Constant], nudges: &[f64]) -> Result<Tuning> {
    let moved = |(constant, nudges): (&Constant, &f64)| {
        let value = constant.value + nudges * constant.nudge;
        (constant.name.clone(), value.round().max(0.0) as i32)
    };
    let values: BTreeMap<_, _> = constants.iter().zip(nudges).map(moved).collect();
    Ok(serde_json::from_value(serde_json::to_value(values)?)?)
}

impl Tune {
    pub fn run(&self) -> Result<()> {
        ensure!(self.games > 0, "tuning needs some games");
        let load = |path| anyhow::Ok(Net::new(self.variant, &load_weights(self.variant, path)?));
        let first = self.net.as_deref();
        let second = self.against.as_deref();
        let nets = [load(first)?, load(second.or(first))?];
        let seat = |net| SearchPlayer::new(net, self.nodes);
        let mut tables = self.threads.each(|| nets.each_ref().map(seat));
        let fitting = self.constants.iter().any(|constant| constant.nudge > 0.0);
        let mut constants = self.constants.clone();
        let mut scores = Vec::new();
        let steps = self.games.div_ceil(2 * PAIRS_PER_STEP);
        let bar = progress(steps, "steps");
        for step in 0..steps {
            let pairs = share_out(&mut tables, PAIRS_PER_STEP, |players, pair| -> Result<_> {
                let number = (step * PAIRS_PER_STEP + pair) as u64;
                let mut random = Pcg32::seed_from_u64(u64::from(self.seed) << 32 | number);
                let sign = |_| if random.random() { 1.0 } else { -1.0 };
                let signs: Vec<f64> = constants.iter().map(sign).collect();
                let opposite: Vec<f64> = signs.iter().map(|sign| -sign).collect();
                players[0].searcher.tuning = tuning(&constants, &signs)?;
                if fitting {
                    players[1].searcher.tuning = tuning(&constants, &opposite)?;
                }
                let lead = |side| self.play(players, side, &mut random.clone());
                Ok((signs, f64::from(Player::ALL.map(lead).iter().sum::<i32>())))
            });
            let rate = RATE * (1.0 - step as f64 / steps as f64);
            for pair in pairs {
                let (signs, lead) = pair?;
                for (constant, sign) in constants.iter_mut().zip(signs) {
                    constant.value =
                        (constant.value + rate * lead * sign * constant.nudge).max(0.0);
                }
                scores.push(0.5 + lead / 4.0);
            }
            bar.inc(1);
        }
        bar.finish_and_clear();
        let settings = constants
            .iter()
            .map(|it| format!("{}={:.0}", it.name, it.value));
        if fitting {
            say!("{}", settings.collect::<Vec<_>>().join(" "));
        } else {
            let mean = Mean::of(&scores);
            let [low, high] = mean.interval().map(elo);
            let games = 2 * scores.len();
            say!(
                "{games} games, Elo {:+.0} ({low:+.0} to {high:+.0})",
                elo(mean.value)
            );
        }
        Ok(())
    }

    /// 1, 0 or -1 for the first player, who has `side`. A win that a search has seen ends the game.
    fn play(&self, players: &mut [SearchPlayer; 2], side: Player, random: &mut Pcg32) -> i32 {
        players.iter_mut().for_each(SearchPlayer::new_game);
        let mut board = BigBoard::new(self.variant, Player::X);
        for _ in 0..OPENING_PLIES {
            board = board
                .moves()
                .choose(random)
                .map_or(board, |cell| board.step(cell));
        }
        let lead = |winner| if winner == side { 1 } else { -1 };
        let mut last_score = 0;
        loop {
            if let Some(outcome) = board.outcome() {
                return outcome.winner().map_or(0, lead);
            }
            let (cell, score) = players[usize::from(board.turn != side)].choose(&board, random);
            if score > DECISIVE && last_score < -DECISIVE {
                return lead(board.turn);
            }
            board = board.step(cell);
            last_score = score;
        }
    }
}
