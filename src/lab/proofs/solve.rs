//! `solve`: every move's exact value, checked against a file's or timed beside a peer.

use super::rows::{Row, Solved};
use crate::engine::Engine;
use crate::lab::support::{parse_rules, progress};
use crate::lab::{outside::Outside, statistics::describe_ratios};
use crate::rules::{BigRules, Board, Variant};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, HashMap, hash_map::Entry};
use std::{path::PathBuf, time::Instant};

/// Quicker than this, a timing says more about start-up than about solving.
const FEWEST_SECONDS_COMPARED: f64 = 0.05;

#[derive(clap::Args)]
pub struct Solve {
    /// Rows of variant, moves, open cells and, if known, values
    file: PathBuf,
    /// Only the positions of these variants
    #[arg(long, value_delimiter = ',', value_parser = parse_rules)]
    variant: Vec<BigRules>,
    /// Only the positions nearest to these multiples of five open cells
    #[arg(long, value_delimiter = ',')]
    near: Vec<usize>,
    /// At most this many of each variant near each multiple
    #[arg(long)]
    each: Option<usize>,
    /// Seconds for each position. A solver that runs out is counted as taking just this long,
    /// and a position is left out if both do
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// Threads to solve on. With no other peer, it takes turns with one thread
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Take turns with this command, which answers "solve VARIANT SECONDS MOVES" with
    /// the values or "timeout", and after two tabs its seconds
    #[arg(long)]
    beside: Option<String>,
    /// Take turns with this `ninefold` program, such as a build of an earlier release, on as many threads
    #[arg(long, value_name = "PROGRAM", conflicts_with = "beside")]
    release: Option<String>,
}

enum Peer {
    Solver(Outside),
    /// A program, and its running `analyze` for each variant.
    Release(String, HashMap<Variant, Outside>),
    OneThread(Engine),
}

impl Peer {
    fn solve(&mut self, row: &Row, seconds: u64, threads: usize) -> Result<Solved> {
        let variant = row.board.variant();
        match self {
            Self::OneThread(engine) => Ok(row.solve(engine, seconds)),
            Self::Solver(solver) => {
                let answer = solver.ask(&format!("solve {variant} {seconds} {}", row.moves))?;
                let fields: Vec<&str> = answer.split('\t').collect();
                let seconds = fields.get(2).and_then(|field| field.parse().ok());
                Ok(Solved {
                    values: (fields[0] != "timeout").then(|| fields[0].to_owned()),
                    seconds: seconds.with_context(|| format!("odd answer: {answer}"))?,
                })
            }
            Self::Release(program, running) => {
                let millis = seconds.saturating_mul(1000);
                let analyze = match running.entry(variant) {
                    Entry::Occupied(it) => it.into_mut(),
                    Entry::Vacant(it) => it.insert(Outside::start(&format!(
                        "{program} analyze --json --variant {variant} --first x --time-ms {millis} \
                         --threads {threads}"
                    ))?),
                };
                // Its start-up counts, and is slight beside the timings that are compared.
                let started = Instant::now();
                let answer = analyze.ask(&row.moves)?;
                let seconds = started.elapsed().as_secs_f64();
                let values = exact_values(&serde_json::from_str(&answer)?);
                Ok(Solved { values, seconds })
            }
        }
    }
}

/// The values in a line of `analyze --json`, as the files write them, if all are exact.
fn exact_values(position: &Value) -> Option<String> {
    let value = |it: &Value| {
        let letter = it["result"].as_str()?.get(..1)?.to_uppercase();
        let plies = it["plies"]
            .as_u64()
            .map_or_else(String::new, |n| n.to_string());
        let cell = it["move"].as_str()?;
        (it["exact"] == true).then(|| format!("{cell}:{letter}{plies}"))
    };
    let values: Option<Vec<_>> = position["moves"].as_array()?.iter().map(value).collect();
    Some(values?.join(" "))
}

impl Solve {
    fn peer(&self) -> Result<Option<Peer>> {
        Ok(match (&self.beside, &self.release) {
            (Some(command), _) => Some(Peer::Solver(Outside::start(command)?)),
            (_, Some(program)) => Some(Peer::Release(program.clone(), HashMap::new())),
            _ => (self.threads != 1).then(|| Peer::OneThread(Engine::new())),
        })
    }

    pub fn run(&self) -> Result<()> {
        let mut rows = Row::read_all(&self.file, &self.variant)?;
        rows.retain(|row| self.near.is_empty() || self.near.contains(&row.band()));
        Row::keep_of_each_band(&mut rows, self.each.unwrap_or(usize::MAX));
        let mut engine = Engine::new().with_threads(self.threads);
        let mut peer = self.peer()?;
        let (mut checked, mut solved, mut ratios) = (0, [0; 2], BTreeMap::<_, Vec<f64>>::new());
        let bar = progress(rows.len(), "positions");
        for row in bar.wrap_iter(rows.iter()) {
            let variant = row.board.variant().name();
            let seconds = self.seconds;
            let name = format!("{variant} {}", row.moves);
            let ours = row.solve(&mut engine, seconds);
            let is_solved = ours.values.is_some();
            ensure!(
                is_solved || row.values.is_none(),
                "{name}: not solved in {seconds} s"
            );
            solved[0] += usize::from(is_solved);
            let mut expected = row.values.clone();
            if let Some(peer) = &mut peer {
                let theirs = peer.solve(row, seconds, self.threads)?;
                let is_compared = is_solved || theirs.values.is_some();
                if is_compared && theirs.seconds > FEWEST_SECONDS_COMPARED {
                    ratios
                        .entry(variant)
                        .or_default()
                        .push(theirs.seconds / ours.seconds);
                }
                solved[1] += usize::from(theirs.values.is_some());
                expected = expected.or(theirs.values);
            }
            if let Some((ours, expected)) = ours.values.zip(expected) {
                ensure!(
                    ours == expected,
                    "{name}\n  ours:     {ours}\n  expected: {expected}"
                );
                checked += 1;
            }
        }
        bar.finish_and_clear();
        let [ours, theirs] = solved;
        let all = rows.len();
        say!("{ours} of {all} positions solved, and all {checked} with known values agree");
        if peer.is_some() {
            say!("The other solver solved {theirs}");
        }
        for (variant, ratios) in ratios {
            let ratio = describe_ratios(&ratios);
            let count = ratios.len();
            say!("{variant}: {ratio} times as fast, over {count} positions");
        }
        Ok(())
    }
}
