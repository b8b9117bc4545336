//! Playing games against itself, each position labelled by a short search.

use super::games::{self, Turn};
use super::player::SearchPlayer;
use super::threads::{Threads, share_out};
use crate::engine::net::Net;
use crate::lab::support::{load_weights, parse_rules, progress};
use crate::rules::{BigBoard, BigRules, Board, Player, Step};
use anyhow::{Context, Result};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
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
    #[command(flatten)]
    pub threads: Threads,
}

const MOST_OPENING_PLIES: usize = 10;
const GAMES_PER_WRITE: usize = 256;

impl SelfPlay {
    pub fn run(&self) -> Result<()> {
        let net = Net::new(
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
        let bar = progress(self.games, "games").with_position(played as u64);
        let mut players = self.threads.each(|| SearchPlayer::new(&net, self.nodes));
        for first in (played..self.games).step_by(GAMES_PER_WRITE) {
            let count = GAMES_PER_WRITE.min(self.games - first);
            let games = share_out(&mut players, count, |player, number| {
                games::encode(&self.play(player, first + number))
            });
            file.write_all(&games.concat())?;
            bar.inc(count as u64);
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn play(&self, player: &mut SearchPlayer, number: usize) -> Vec<Turn> {
        let mut random = Pcg32::seed_from_u64(u64::from(self.seed) << 32 | number as u64);
        let opening = random.random_range(1..=MOST_OPENING_PLIES);
        // Most games are nearly clean and a few are wild.
        let blunders = 3.0 * self.blunders * random.random::<f64>().powi(2);
        let mut board = BigBoard::new(self.variant, Player::X);
        let mut turns = Vec::new();
        player.new_game();
        while board.outcome().is_none() {
            let (best, score) = player.choose(&board, &mut random);
            let strays = turns.len() < opening || random.random::<f64>() < blunders;
            let cell = board
                .moves()
                .choose(&mut random)
                .filter(|_| strays)
                .unwrap_or(best);
            turns.push(Turn {
                cell,
                at_random: cell != best,
                score: score as i16,
            });
            board = board.step(cell);
        }
        turns
    }
}
