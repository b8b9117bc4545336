//! `reach` and `turns`: how early in a game the proofs begin.

use super::rows::Row;
use crate::engine::Engine;
use crate::lab::statistics::Mean;
use crate::lab::support::{parse_rules, progress};
use crate::protocol::Limits;
use crate::rules::{BigRules, Board};
use anyhow::Result;
use std::{collections::BTreeMap, path::PathBuf};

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
        let mut rows = Row::read_all(&self.file, &[])?;
        Row::keep_of_each_band(&mut rows, self.each);
        let (mut engine, mut table) = (Engine::new(), BTreeMap::<_, Vec<f64>>::new());
        let bar = progress(rows.len(), "positions")?;
        for row in bar.wrap_iter(rows.iter()) {
            let solved = row.solve(&mut engine, 10);
            let times = table
                .entry((row.band(), row.board.variant().name()))
                .or_default();
            times.push(solved.values.map_or(f64::INFINITY, |_| solved.seconds));
        }
        bar.finish_and_clear();
        say!("| Open cells | Variant | Positions | In 1 s | In 10 s |\n|---|---|---|---|---|");
        for ((band, variant), times) in table {
            let count = times.len();
            let share = |most| 100 * times.iter().filter(|&&it| it <= most).count() / count;
            say!(
                "| {band} | {variant} | {count} | {}% | {}% |",
                share(1.0),
                share(10.0)
            );
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Turns {
    /// Rows of variant and a whole game's moves
    file: PathBuf,
    /// Only the games of these variants
    #[arg(long, value_delimiter = ',', value_parser = parse_rules)]
    variant: Vec<BigRules>,
    /// At most this many games of each variant
    #[arg(long, default_value_t = 20)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Time for each turn, from an empty table
    #[arg(long, default_value_t = 1000)]
    time_ms: u64,
    /// Going back from the end, count the rest as unproven after this many in a row are
    #[arg(long, default_value_t = 3)]
    patience: usize,
}

impl Turns {
    pub fn run(&self) -> Result<()> {
        let mut engine = Engine::new().with_threads(self.threads);
        let mut shares = BTreeMap::<_, Vec<f64>>::new();
        let rows = Row::read_all(&self.file, &self.variant)?;
        let bar = progress(rows.len(), "games")?;
        for row in bar.wrap_iter(rows.iter()) {
            let shares = shares.entry(row.board.variant().name()).or_default();
            if shares.len() < self.each {
                shares.push(self.share_proven(&mut engine, row));
            }
        }
        bar.finish_and_clear();
        for (variant, shares) in shares {
            let (mean, games) = (Mean::of(&shares), shares.len());
            let ([low, high], share) = (mean.interval(), mean.value);
            say!("{variant}: {share:.1}% ({low:.1} to {high:.1}) of the turns of {games} games");
        }
        Ok(())
    }

    /// The percentage of a game's turns at which every move's outcome is proven in time.
    fn share_proven(&self, engine: &mut Engine, row: &Row) -> f64 {
        let (mut proven, mut misses) = (0_u32, 0);
        for earlier in std::iter::successors(row.game.take_back(), |game| game.take_back()) {
            engine.workspace(row.board.rules).forget();
            let hints = engine.analyze(earlier.board(), Limits::millis(self.time_ms));
            let is_proven = hints.iter().all(|hint| hint.verdict.is_proven());
            proven += u32::from(is_proven);
            misses = if is_proven { 0 } else { misses + 1 };
            if misses >= self.patience.max(1) {
                break;
            }
        }
        100.0 * f64::from(proven) / row.moves.split_whitespace().count().max(1) as f64
    }
}
