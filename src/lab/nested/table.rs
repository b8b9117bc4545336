//! Making the opening table.

use super::first_moves::first_moves;
use crate::engine::nested::forms::Forms;
use crate::engine::nested::landmarks::Landmarks;
use crate::engine::nested::net::OrderingNet;
use crate::engine::nested::opening;
use crate::engine::nested::search::ProofSearch;
use crate::engine::nested::solver::{OutcomeSolver, SolverSetup};
use anyhow::{Context, Result};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct MakeTable {
    /// Where to write the table. The built-in one is src/engine/nested/opening.table
    #[arg(long)]
    out: PathBuf,
    /// Keep each position whose proof took this many nodes
    #[arg(long, default_value_t = 15_000)]
    work: u64,
}

impl MakeTable {
    /// Proves every first move, owing nothing to the old table.
    pub fn run(&self) -> Result<()> {
        let mut solver = OutcomeSolver::with(SolverSetup {
            net: OrderingNet::built_in(),
            table_bytes: 1 << 30,
            landmarks: Landmarks::new(Vec::new(), usize::MAX),
            landmark_work: self.work,
        });
        for (cell, position) in first_moves() {
            let mut search = ProofSearch::of_arrival(&mut solver, &position);
            search.run(&mut solver, u64::MAX);
            let witness = search.witness().with_context(|| format!("{cell} loses"))?;
            solver.note_loss(&witness, u64::MAX);
            say!(
                "{cell} wins: {} nodes, {} landmarks so far",
                search.spent(),
                solver.landmarks.all().len()
            );
        }
        let written = std::fs::write(
            &self.out,
            opening::to_bytes(Forms::get(), solver.landmarks.all()),
        );
        written.with_context(|| format!("cannot write {}", self.out.display()))
    }
}
