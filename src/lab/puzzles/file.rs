//! A file of puzzles.

use crate::coach::Puzzle;
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

pub fn load(path: &Path) -> Result<Vec<Puzzle>> {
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
pub fn save(puzzles: &[Puzzle], path: &Path) -> Result<()> {
    let rows: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let partial = path.with_extension("partial");
    fs::write(&partial, format!("{}\n{rows}", Puzzle::HEADER))
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
