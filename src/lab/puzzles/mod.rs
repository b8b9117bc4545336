//! Mining puzzles from the engine's own games, and proving them again.

mod classes;
mod difficulty;
mod finding;
mod lines;
mod mining;
mod proving;

use crate::coach::Puzzle;
use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use std::{fs, path::Path};

#[derive(Subcommand)]
pub enum Puzzles {
    /// Add puzzles to a file until it is full, and label them all
    Mine(mining::Mine),
    /// Prove every puzzle of a file
    Verify(proving::Verify),
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Mine(command) => command.run(),
            Self::Verify(command) => command.run(),
        }
    }
}

fn load(path: &Path) -> Result<Vec<Puzzle>> {
    let name = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let mut rows = text.lines();
    ensure!(
        rows.next() == Some(Puzzle::HEADER),
        "{name} does not start with the header of a file of puzzles"
    );
    (rows.zip(2..))
        .map(|(row, line)| {
            Puzzle::read(row).with_context(|| format!("{name}, line {line}: not a legal puzzle"))
        })
        .collect()
}

/// Written beside its place and then moved, so that an interruption loses nothing.
fn save(puzzles: &[Puzzle], path: &Path) -> Result<()> {
    let rows: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let partial = path.with_extension("partial");
    fs::write(&partial, format!("{}\n{rows}", Puzzle::HEADER))
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
