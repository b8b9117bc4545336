//! How hard a puzzle is, by which levels of the ladder solve it.

use super::proving::{accepted, exact_hints, steps};
use crate::coach::{Puzzle, is_obvious};
use crate::engine::Engine;
use crate::protocol::{Level, Limits};
use anyhow::{Context, Result};

/// How often each level tries.
const TRIES: u64 = 3;

/// The first rung holds the puzzles whose answer is the obvious move. Any other is one rung
/// higher for each level that fails it, and at least on the second. A level fails a try by
/// missing the goal at any turn of the solution.
pub fn rung(engine: &mut Engine, puzzle: &Puzzle) -> Result<u8> {
    if is_obvious(puzzle.position(), puzzle.solution[0]) {
        return Ok(1);
    }
    let mut turns = Vec::new();
    for (ply, (position, _)) in steps(puzzle).enumerate().step_by(2) {
        let hints = exact_hints(engine, position, Limits::NONE).context("a hint is not exact")?;
        turns.push((position, accepted(&hints, puzzle.goal.after(ply))));
    }
    let mut failures = 0;
    // The top level has the solver, and so never fails.
    for &level in Level::LADDER.iter().filter(|&&level| level != Level::Best) {
        for seed in 0..TRIES {
            let seed = seed + TRIES * u64::from(level.rung());
            let solves = turns.iter().all(|(position, right)| {
                (engine.choose(position, level, seed, Limits::NONE))
                    .is_some_and(|cell| right.contains(&cell))
            });
            failures += u64::from(!solves);
        }
    }
    Ok((1 + (failures / TRIES) as u8).max(2))
}
