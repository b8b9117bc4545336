//! Playing games against itself, each position labelled by a short search.

use super::games::{self, Turn};
use crate::engine::budget::Budget;
use crate::engine::net::{LOGIT, Net};
use crate::engine::search::{Deepening, Searcher};
use crate::lab::{load_weights, parse_rules, progress};
use crate::protocol::Limits;
use crate::rules::{BigBoard, BigRules, Board, Cell, Player, Step};
use anyhow::{Context, Result};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::{fs::OpenOptions, io::Read, io::Write, path::PathBuf};

#[derive(clap::Args)]
pub struct SelfPlay {
    #[arg(long, value_parser = parse_rules)]
    pub variant: BigRules,
    /// The file of games. A run that was interrupted carries on where it stopped
    #[arg(long)]
    pub out: PathBuf,
    /// How many games the file should hold
    #[arg(long)]
    pub games: usize,
    /// The net to play with [default: the built-in one]
    #[arg(long)]
    pub net: Option<PathBuf>,
    /// Nodes for each move
    #[arg(long, default_value_t = 1500)]
    pub nodes: u64,
    /// The mean share of random moves after the opening, so that the net also meets lopsided positions
    #[arg(long, default_value_t = 0.04)]
    pub blunders: f64,
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
}

const MOST_OPENING_PLIES: usize = 10;
/// Breaks ties, which under a blank net are all there is.
const WHIM: i32 = LOGIT / 40;

impl SelfPlay {
    pub fn run(&self) -> Result<()> {
        let mut net = Net::new(
            self.variant,
            &load_weights(self.variant, self.net.as_deref())?,
        );
        let opened = OpenOptions::new()
            .read(true)
            .append(true)
            .create(true)
            .open(&self.out);
        let mut file = opened.with_context(|| format!("cannot open {}", self.out.display()))?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        file.set_len(games::split(&bytes).map(|game| game.len() as u64).sum())?;
        let played = games::split(&bytes).count();
        let bar = progress(self.games, "games")?.with_position(played as u64);
        let mut searcher = Searcher::default();
        for number in played..self.games {
            let mut random = Pcg32::seed_from_u64(u64::from(self.seed) << 32 | number as u64);
            file.write_all(&games::encode(&self.play(
                &mut net,
                &mut searcher,
                &mut random,
            )))?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn play(&self, net: &mut Net, searcher: &mut Searcher, random: &mut Pcg32) -> Vec<Turn> {
        let opening = random.random_range(1..=MOST_OPENING_PLIES);
        // Most games are nearly clean and a few are wild.
        let blunders = 3.0 * self.blunders * random.random::<f64>().powi(2);
        let (mut board, mut turns, tree) =
            (BigBoard::new(self.variant, Player::X), Vec::new(), net.tree);
        while board.outcome().is_none() {
            searcher.prepare(self.nodes * 2, !turns.is_empty());
            let cells: Vec<Cell> = board.moves().collect();
            let mut moves: Vec<_> = cells
                .iter()
                .map(|&cell| (tree.node(&board.step(cell), Player::X), cell))
                .collect();
            moves.sort_by_key(|(node, _)| (node.frame.key, node.frame.context()));
            moves.dedup_by_key(|(node, _)| node.frame);
            let biased = moves
                .iter()
                .map(|(node, _)| (*node, random.random_range(0..=WHIM)));
            let mut deepening = Deepening::new(net, biased, i32::MAX);
            let _ = deepening.run(searcher, net, &mut Budget::new(Limits::nodes(self.nodes)));
            let best = moves[deepening.ranking().next().unwrap_or(0)].1;
            let strays = turns.len() < opening || random.random::<f64>() < blunders;
            let cell = cells
                .choose(random)
                .copied()
                .filter(|_| strays)
                .unwrap_or(best);
            turns.push(Turn {
                cell,
                at_random: cell != best,
                score: deepening.score() as i16,
            });
            board = board.step(cell);
        }
        turns
    }
}
