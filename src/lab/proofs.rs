//! Checking and timing exact analysis on files of positions.

use super::outside::Outside;
use super::progress;
use super::statistics::describe_ratios;
use crate::engine::Engine;
use crate::notation::Reader;
use crate::protocol::Limits;
use crate::rules::{BigBoard, Board, Player, Position, Variant};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// A tab-separated row: variant, moves from X's start, open cells, and perhaps every move's value.
struct Row {
    board: BigBoard,
    moves: String,
    values: Option<String>,
}

impl Row {
    fn parse(line: &str) -> Result<Self> {
        let mut fields = line.split('\t');
        let (Some(variant), Some(moves)) = (fields.next(), fields.next()) else {
            bail!("a row needs a variant, a tab and moves");
        };
        let reader = Reader::new().variant(variant.parse::<Variant>()?);
        let game = reader.first(Player::X).read(moves)?.game;
        let Position::Big(board) = *game.board() else {
            bail!("not a 9x9 game");
        };
        Ok(Self {
            board,
            moves: moves.to_owned(),
            values: fields.nth(1).map(str::to_owned),
        })
    }

    fn read_all(path: &Path) -> Result<Vec<Self>> {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let rows = text.lines().zip(1..).skip(1);
        rows.map(|(line, number)| {
            Self::parse(line).with_context(|| format!("{}, line {number}", path.display()))
        })
        .collect()
    }

    /// Open cells, to the nearest five.
    fn band(&self) -> usize {
        (self.board.open.len() + 2) / 5 * 5
    }

    /// From an empty table: every move's value if all are exact in time, and the seconds taken.
    fn solve(&self, engine: &mut Engine, seconds: u64) -> (Option<String>, f64) {
        // The net is made before the clock starts.
        engine.workspace(self.board.rules).forget();
        let started = Instant::now();
        let hints = engine.analyze(&self.board, Limits::millis(seconds.saturating_mul(1000)));
        let taken = started.elapsed().as_secs_f64();
        let values = hints.iter().map(|hint| {
            hint.verdict
                .is_exact()
                .then(|| format!("{}:{}", hint.cell, hint.verdict))
        });
        (
            values
                .collect::<Option<Vec<_>>>()
                .map(|values| values.join(" ")),
            taken,
        )
    }
}

/// Quicker than this, a timing says more about start-up than about solving.
const FEWEST_SECONDS_COMPARED: f64 = 0.05;

#[derive(clap::Args)]
pub struct Solve {
    /// Rows of variant, moves, open cells and, if known, values
    file: PathBuf,
    /// Only the positions nearest to these multiples of five open cells
    #[arg(long, value_delimiter = ',')]
    near: Vec<usize>,
    /// Seconds for each position. A solver that runs out is counted as taking just this long
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// Take turns with this command, which answers "solve VARIANT SECONDS MOVES" with
    /// the values or "timeout", and after two tabs its seconds
    #[arg(long)]
    beside: Option<String>,
}

impl Solve {
    pub fn run(&self) -> Result<()> {
        let mut rows = Row::read_all(&self.file)?;
        rows.retain(|row| self.near.is_empty() || self.near.contains(&row.band()));
        let mut peer = self.beside.as_deref().map(Outside::start).transpose()?;
        let (mut engine, mut checked, mut ratios) =
            (Engine::new(), 0, BTreeMap::<_, Vec<f64>>::new());
        let mut unsolved = [0; 2];
        let bar = progress(rows.len(), "positions")?;
        for row in bar.wrap_iter(rows.iter()) {
            let name = format!("{} {}", row.board.variant(), row.moves);
            let (values, ours) = row.solve(&mut engine, self.seconds);
            ensure!(
                values.is_some() || row.values.is_none(),
                "{name}: not solved in {} s",
                self.seconds
            );
            unsolved[0] += usize::from(values.is_none());
            let mut expected = row.values.clone();
            if let Some(peer) = &mut peer {
                let answer = peer.ask(&format!(
                    "solve {} {} {}",
                    row.board.variant(),
                    self.seconds,
                    row.moves
                ))?;
                let fields: Vec<&str> = answer.split('\t').collect();
                let theirs: f64 = fields
                    .get(2)
                    .and_then(|field| field.parse().ok())
                    .with_context(|| format!("odd answer: {answer}"))?;
                if theirs > FEWEST_SECONDS_COMPARED {
                    ratios
                        .entry(row.board.variant().name())
                        .or_default()
                        .push(theirs / ours);
                }
                unsolved[1] += usize::from(fields[0] == "timeout");
                expected = expected.or((fields[0] != "timeout").then(|| fields[0].to_owned()));
            }
            if let Some((values, expected)) = values.zip(expected) {
                ensure!(
                    values == expected,
                    "{name}\n  ours:     {values}\n  expected: {expected}"
                );
                checked += 1;
            }
        }
        bar.finish_and_clear();
        say!(
            "{} of {} positions solved, and all {checked} with known values agree",
            rows.len() - unsolved[0],
            rows.len()
        );
        if peer.is_some() {
            say!("The other solver solved {}", rows.len() - unsolved[1]);
        }
        for (variant, ratios) in ratios {
            say!(
                "{variant}: {} times as fast, over {} positions",
                describe_ratios(&ratios),
                ratios.len()
            );
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Reach {
    /// Rows of variant and moves
    file: PathBuf,
    /// At most this many positions of each variant near each multiple of five open cells
    #[arg(long, default_value_t = 20)]
    each: usize,
}

impl Reach {
    pub fn run(&self) -> Result<()> {
        let rows = Row::read_all(&self.file)?;
        let (mut engine, mut table) = (Engine::new(), BTreeMap::<_, BTreeMap<_, Vec<f64>>>::new());
        let bar = progress(rows.len(), "positions")?;
        for row in bar.wrap_iter(rows.iter()) {
            let times = table
                .entry(row.band())
                .or_default()
                .entry(row.board.variant().name())
                .or_default();
            if times.len() < self.each {
                let (values, seconds) = row.solve(&mut engine, 10);
                times.push(values.map_or(f64::INFINITY, |_| seconds));
            }
        }
        bar.finish_and_clear();
        say!("| Open cells | Variant | Positions | In 1 s | In 10 s |\n|---|---|---|---|---|");
        for (band, variants) in table {
            for (variant, times) in variants {
                let share = |limit: f64| {
                    100 * times.iter().filter(|&&seconds| seconds <= limit).count()
                        / times.len().max(1)
                };
                say!(
                    "| {band} | {variant} | {} | {}% | {}% |",
                    times.len(),
                    share(1.0),
                    share(10.0)
                );
            }
        }
        Ok(())
    }
}
