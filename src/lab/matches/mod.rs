//! Matches of paired games: each random opening is played once from each side.

mod contestant;
mod mcts;

use super::statistics::{Mean, elo, enough_evidence, score_at};
use super::{parse_rules, progress};
use crate::protocol::Limits;
use crate::rules::{BigBoard, BigRules, Board, Player, Step, Variant};
use anyhow::{Context, Result, ensure};
use contestant::Contestant;
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use std::time::{Duration, Instant};
use std::{fs::OpenOptions, io::Write, path::PathBuf};

const OPENING_PLIES: usize = 4;

#[derive(clap::Args)]
#[command(after_help = contestant::HELP)]
pub struct Match {
    /// The contestant whose score is given
    first: String,
    second: String,
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// Time for each move
    #[arg(long, default_value_t = 20)]
    time_ms: u64,
    /// Give our best level this many nodes a move instead of time
    #[arg(long)]
    nodes: Option<u64>,
    /// Stop once it is clear whether the first is this many Elo stronger or no stronger
    #[arg(long)]
    sprt: Option<f64>,
    /// Keep the results here, and carry on from those already there
    #[arg(long)]
    log: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// The first contestant's half points in the two games of a pair.
type Pair = [u8; 2];

struct Seat {
    contestant: Contestant,
    thought: Duration,
    moves: u32,
}

fn mean_score(pairs: &[Pair]) -> Mean {
    Mean::of(
        &pairs
            .iter()
            .map(|[a, b]| f64::from(a + b) / 4.0)
            .collect::<Vec<_>>(),
    )
}

fn summary(pairs: &[Pair]) -> String {
    let count = |points| {
        pairs
            .iter()
            .flatten()
            .filter(|&&result| result == points)
            .count()
    };
    let mean = mean_score(pairs);
    let [score, low, high] =
        [mean.value, mean.interval()[0], mean.interval()[1]].map(|score| score.clamp(0.0, 1.0));
    let (record, games) = (
        format!("{}-{}-{}", count(2), count(1), count(0)),
        2 * pairs.len(),
    );
    let percent = format!(
        "{:.1}% ({:.1} to {:.1})",
        100.0 * score,
        100.0 * low,
        100.0 * high
    );
    format!(
        "{games} games, W-D-L {record}, score {percent}, Elo {:+.0} ({:+.0} to {:+.0})",
        elo(score),
        elo(low),
        elo(high)
    )
}

impl Match {
    pub fn run(&self) -> Result<()> {
        ensure!(self.games > 0, "a match needs some games");
        let limits = self
            .nodes
            .map_or(Limits::millis(self.time_ms), Limits::nodes);
        let seat = |name: &String| -> Result<Seat> {
            let contestant = Contestant::new(name, self.variant, limits)
                .with_context(|| format!("contestant \"{name}\""))?;
            Ok(Seat {
                contestant,
                thought: Duration::ZERO,
                moves: 0,
            })
        };
        let mut seats = [seat(&self.first)?, seat(&self.second)?];
        let mut pairs = self.earlier_pairs()?;
        let mut log = self
            .log
            .as_ref()
            .map(|path| OpenOptions::new().append(true).open(path))
            .transpose()?;
        let bar = progress(self.games, "games")?;
        while 2 * pairs.len() < self.games && self.conclusion(&pairs).is_none() {
            let pair = [
                self.play(&mut seats, pairs.len(), Player::X)?,
                self.play(&mut seats, pairs.len(), Player::O)?,
            ];
            if let Some(log) = &mut log {
                log.write_all(format!("{} {}\n", pair[0], pair[1]).as_bytes())?;
            }
            pairs.push(pair);
            bar.set_position(2 * pairs.len() as u64);
            bar.set_message(summary(&pairs));
        }
        bar.finish_and_clear();
        say!(
            "{}\n  {}{}",
            self.title(),
            summary(&pairs),
            self.conclusion(&pairs).unwrap_or_default()
        );
        let [first, second] = seats
            .each_ref()
            .map(|seat| seat.thought.as_secs_f64() * 1e3 / f64::from(seat.moves.max(1)));
        say!("  mean time a move: {first:.1} ms and {second:.1} ms");
        for seat in &seats {
            if let Contestant::Mcts(mcts) = &seat.contestant {
                say!(
                    "  mcts: {:.2} M playouts a second",
                    mcts.playouts as f64 / seat.thought.as_secs_f64() / 1e6
                );
            }
        }
        Ok(())
    }

    fn title(&self) -> String {
        let limit = self.nodes.map_or(format!("{} ms", self.time_ms), |nodes| {
            format!("{nodes} nodes")
        });
        format!(
            "{} against {}, {}, {limit}, seed {}",
            self.first,
            self.second,
            Variant::from(self.variant),
            self.seed
        )
    }

    /// The log is the match's title, then a line for each pair.
    fn earlier_pairs(&self) -> Result<Vec<Pair>> {
        let Some(path) = &self.log else {
            return Ok(Vec::new());
        };
        if !path.exists() {
            std::fs::write(path, self.title() + "\n")
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            text.lines().next() == Some(&self.title()),
            "{} is the log of another match",
            path.display()
        );
        let pair = |line: &str| match *line.as_bytes() {
            [a @ b'0'..=b'2', b' ', b @ b'0'..=b'2'] => Some([a - b'0', b - b'0']),
            _ => None,
        };
        (text.lines().skip(1))
            .map(|line| {
                pair(line)
                    .with_context(|| format!("{}: \"{line}\" is not a result", path.display()))
            })
            .collect()
    }

    fn conclusion(&self, pairs: &[Pair]) -> Option<&'static str> {
        // The variance of a few pairs is too rough to test with.
        let gain = self.sprt.filter(|_| pairs.len() >= 20)?;
        let evidence = mean_score(pairs).evidence(0.5, score_at(gain));
        (evidence.abs() >= enough_evidence()).then_some(if evidence > 0.0 {
            "; stronger"
        } else {
            "; no stronger"
        })
    }

    /// The half points of the first contestant, who plays `side`.
    fn play(&self, seats: &mut [Seat; 2], pair: usize, side: Player) -> Result<u8> {
        let mut random = Pcg32::seed_from_u64(u64::from(self.seed) << 32 | pair as u64);
        let mut board = BigBoard::new(self.variant, Player::X);
        seats
            .iter_mut()
            .try_for_each(|seat| seat.contestant.new_game(self.variant))?;
        for _ in 0..OPENING_PLIES {
            let cell = board
                .moves()
                .choose(&mut random)
                .context("the opening ended the game")?;
            seats
                .iter_mut()
                .try_for_each(|seat| seat.contestant.observe(cell))?;
            board = board.step(cell);
        }
        loop {
            if let Some(outcome) = board.outcome() {
                return Ok(outcome
                    .winner()
                    .map_or(1, |winner| 2 * u8::from(winner == side)));
            }
            let (mover, started) = (usize::from(board.turn != side), Instant::now());
            let chosen = seats[mover]
                .contestant
                .choose(&board, self.time_ms, random.random());
            let cell = chosen.with_context(|| {
                format!(
                    "{} in pair {}",
                    [&self.first, &self.second][mover],
                    pair + 1
                )
            })?;
            seats[mover].thought += started.elapsed();
            seats[mover].moves += 1;
            seats[1 - mover].contestant.observe(cell)?;
            board = board.step(cell);
        }
    }
}
