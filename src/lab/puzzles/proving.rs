//! What makes a puzzle sound.

use super::file;
use super::lines::Lines;
use crate::coach::{Goal, Puzzle, is_obvious, themes};
use crate::engine::Engine;
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::{Board, Cell, Outcome, Position};
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use std::path::PathBuf;

/// Far more than any position of a mined puzzle needs.
const VERIFYING: Limits = Limits::nodes(50_000_000);

#[derive(Args)]
pub struct Verify {
    #[arg(default_value = "assets/puzzles.tsv")]
    file: PathBuf,
    /// Prove only one puzzle in this many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    every: u16,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let puzzles = file::load(&self.file)?;
        let (mut engine, mut lines, mut proven) = (Engine::new(), Lines::default(), 0);
        let bar = crate::lab::support::progress(puzzles.len(), "puzzles");
        for (index, puzzle) in bar.wrap_iter(puzzles.iter().enumerate()) {
            let name = || format!("puzzle {}", puzzle.id);
            ensure!(
                lines.insert(puzzle),
                "{} mirrors an earlier one, or shares its line",
                name()
            );
            check_labels(puzzle).with_context(name)?;
            if index % usize::from(self.every) == 0 {
                prove(&mut engine, puzzle).with_context(name)?;
                proven += 1;
            }
        }
        bar.finish_and_clear();
        say!("{proven} of {} puzzles proven", puzzles.len());
        Ok(())
    }
}

/// Each move of the solution, with the position before it.
pub fn steps(puzzle: &Puzzle) -> impl Iterator<Item = (Position, Cell)> {
    puzzle
        .solution
        .iter()
        .scan(puzzle.position(), |position, &cell| {
            let before = *position;
            *position = before.play(cell).ok()?;
            Some((before, cell))
        })
}

/// The hints of `position`, if all are exact within `limits`.
pub fn exact_hints(engine: &mut Engine, position: Position, limits: Limits) -> Option<Vec<Hint>> {
    Some(engine.analyze(&position, limits))
        .filter(|hints| hints.iter().all(|hint| hint.verdict.is_exact()))
}

/// The moves that meet `goal`.
pub fn accepted(hints: &[Hint], goal: Goal) -> Vec<Cell> {
    let meets = |hint: &&Hint| goal.is_met_by(hint.verdict) == Some(true);
    hints.iter().filter(meets).map(|hint| hint.cell).collect()
}

pub fn best(hints: &[Hint]) -> Option<Hint> {
    hints
        .iter()
        .copied()
        .max_by(|a, b| a.verdict.compare(b.verdict))
}

fn check_labels(puzzle: &Puzzle) -> Result<()> {
    let position = puzzle.position();
    ensure!(
        puzzle.id == Puzzle::id_of(position),
        "its id is not its position's"
    );
    ensure!(
        puzzle.themes == themes(position, &puzzle.solution),
        "its themes are not its solution's"
    );
    let rungs = if is_obvious(position, puzzle.solution[0]) {
        1..=1
    } else {
        2..=10
    };
    ensure!(
        rungs.contains(&puzzle.difficulty),
        "its difficulty is not within {rungs:?}"
    );
    Ok(())
}

fn prove(engine: &mut Engine, puzzle: &Puzzle) -> Result<()> {
    let mut end = puzzle.position();
    let player = end.turn();
    for (ply, (position, cell)) in steps(puzzle).enumerate() {
        let hints =
            exact_hints(engine, position, VERIFYING).context("the solver ran out of nodes")?;
        let best = best(&hints).context("the game has ended")?.verdict;
        let is_best = hints
            .iter()
            .any(|hint| hint.cell == cell && hint.verdict.compare(best).is_eq());
        let right = accepted(&hints, puzzle.goal.after(ply));
        let must_be_unique = ply == 0 || puzzle.goal == Goal::Draw;
        if position.turn() != player {
            ensure!(is_best, "{cell} is not the best defence");
        } else if !right.contains(&cell) || !is_best {
            bail!("{cell} is not the best way to the goal");
        } else if must_be_unique && right.len() > 1 {
            bail!("{cell} is not the only way to the goal");
        } else if puzzle.goal == Goal::Draw {
            ensure!(
                matches!(best, Verdict::Draw { .. }),
                "{cell} does more than draw"
            );
        }
        end = position.play(cell)?;
    }
    match puzzle.goal {
        Goal::Draw => ensure!(
            end.turn() != player,
            "its solution does not end with the player's move"
        ),
        _ => ensure!(
            end.outcome() == Some(Outcome::Win(player)),
            "its solution does not end in the win"
        ),
    }
    Ok(())
}
