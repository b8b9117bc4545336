//! A trial is an estimate, and how one game from its move ended. A file holds one to a line.

use crate::engine::chances::Evidence;
use crate::lab::support::{parse_rules, read_text};
use crate::rules::{BigRules, Variant};
use anyhow::{Context, Result, ensure};
use std::{fmt, path::PathBuf};

pub const RESULTS: [&str; 3] = ["win", "draw", "loss"];

#[derive(Clone, Copy)]
pub struct Trial {
    /// The seed and the number of its position. Trials from one position err together.
    pub position: (u32, u32),
    pub evidence: Evidence,
    /// For the mover, as a place in [`RESULTS`].
    pub result: usize,
}

/// Some files of trials, as a command's arguments.
#[derive(clap::Args)]
pub struct TrialFiles {
    #[arg(long, value_parser = parse_rules)]
    pub variant: BigRules,
    /// Files from `lab calibrate play`
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

impl TrialFiles {
    pub fn read(&self) -> Result<Vec<Trial>> {
        let mut trials = Vec::new();
        for path in &self.files {
            let parsed = Trial::parse_all(self.variant, &read_text(path)?);
            trials.extend(parsed.with_context(|| path.display().to_string())?);
        }
        ensure!(!trials.is_empty(), "there is no trial");
        Ok(trials)
    }
}

pub fn header(rules: BigRules) -> String {
    let variant = Variant::from(rules);
    format!("seed\tposition\tlead\tspread\topen\tcan win\tcan lose\tresult under {variant}\n")
}

impl Trial {
    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split('\t').collect();
        let [
            seed,
            position,
            lead,
            spread,
            open,
            can_win,
            can_lose,
            result,
        ] = fields[..]
        else {
            return None;
        };
        let finite = |text: &str| text.parse().ok().filter(|it: &f32| it.is_finite());
        Some(Self {
            position: (seed.parse().ok()?, position.parse().ok()?),
            evidence: Evidence {
                lead: finite(lead)?,
                spread: finite(spread)?,
                open_cells: open.parse().ok()?,
                can_win: can_win.parse().ok()?,
                can_lose: can_lose.parse().ok()?,
            },
            result: RESULTS.iter().position(|&name| name == result)?,
        })
    }

    pub fn parse_all(rules: BigRules, text: &str) -> Result<Vec<Self>> {
        let mut lines = text.lines().zip(1..);
        let is_headed = lines
            .next()
            .is_some_and(|(line, _)| line == header(rules).trim_end());
        ensure!(
            is_headed,
            "these are not trials of {}",
            Variant::from(rules)
        );
        let parse = |(line, number)| {
            Self::parse(line).with_context(|| format!("line {number} is not a trial"))
        };
        lines.map(parse).collect()
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Evidence {
            lead,
            spread,
            open_cells,
            can_win,
            can_lose,
        } = self.evidence;
        let (seed, position) = self.position;
        let result = RESULTS[self.result];
        write!(
            f,
            "{seed}\t{position}\t{lead}\t{spread}\t{open_cells}\t{can_win}\t{can_lose}\t{result}"
        )
    }
}
