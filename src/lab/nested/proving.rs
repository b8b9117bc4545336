//! The commands that write and check proofs.

use super::checker::check;
use super::first_moves::first_moves;
use super::proof::ProofWriter;
use crate::engine::nested::solver::OutcomeSolver;
use anyhow::{Context, Result, ensure};
use std::io::{BufReader, BufWriter};
use std::{fs::File, path::PathBuf};

#[derive(clap::Args)]
pub struct Prove {
    /// The proof's file
    out: PathBuf,
}

impl Prove {
    pub fn run(&self) -> Result<()> {
        let file = File::create(&self.out)
            .with_context(|| format!("cannot write {}", self.out.display()))?;
        let mut solver = OutcomeSolver::new(1 << 30);
        let mut writer = ProofWriter::new(&mut solver, BufWriter::new(file));
        for (cell, position) in first_moves() {
            writer
                .arrival(&position)
                .with_context(|| format!("cannot prove {cell}"))?;
            say!("{cell} is written");
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Check {
    /// The proof's file
    file: PathBuf,
}

impl Check {
    pub fn run(&self) -> Result<()> {
        let file = File::open(&self.file)
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        let checked = check(BufReader::new(file))?;
        say!(
            "All {} claims follow, after a search of {} sums.",
            checked.claims,
            checked.sums
        );
        ensure_every_first_move(&checked.first_moves)?;
        say!("All 81 first moves win.");
        Ok(())
    }
}

/// A proof that was cut short follows too, but it is not the theorem.
pub fn ensure_every_first_move(proven: &[String]) -> Result<()> {
    ensure!(
        proven.len() == 81,
        "the proof covers only {} of the 81 first moves: [{}]",
        proven.len(),
        proven.join(" ")
    );
    Ok(())
}
