//! Filling a file with puzzles, at most one from each of the engine's games.

use super::classes::{Class, QUOTAS};
use super::file;
use super::lines::Lines;
use super::{difficulty, finding};
use crate::coach::{Puzzle, themes};
use crate::engine::Engine;
use crate::protocol::{Level, Limits};
use crate::rules::{Board, Cell, Player, Position, Variant};
use anyhow::Result;
use clap::Args;
use std::path::PathBuf;

/// Classic has so few positions that it can run out of them.
const MOST_GAMES: u64 = 20_000;

#[derive(Args)]
pub struct Mine {
    /// The puzzles already there are kept, so that their links go on working
    #[arg(default_value = "assets/puzzles.tsv")]
    file: PathBuf,
    /// Picks the games
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The size of a full file, in hundredths of the usual
    #[arg(long, default_value_t = 100)]
    percent: usize,
    /// Mine and label the puzzles of this variant alone
    #[arg(long)]
    variant: Option<Variant>,
}

impl Mine {
    pub fn run(self) -> Result<()> {
        let known = self.file.exists().then(|| file::load(&self.file));
        let mut puzzles = known.transpose()?.unwrap_or_default();
        let mut engine = Engine::new();
        let is_wanted = |variant| self.variant.is_none_or(|it| it == variant);
        for (variant, quotas) in QUOTAS.into_iter().filter(|it| is_wanted(it.0)) {
            let quotas = quotas.map(|quota| quota * self.percent / 100);
            self.fill(&mut engine, &mut puzzles, variant, quotas)?;
        }
        let bar = crate::lab::support::progress(puzzles.len(), "labelled");
        let all = bar.wrap_iter(puzzles.iter_mut());
        for puzzle in all.filter(|it| is_wanted(it.variant)) {
            puzzle.themes = themes(puzzle.position(), &puzzle.solution);
            puzzle.difficulty = difficulty::rung(&mut engine, puzzle)?;
        }
        bar.finish_and_clear();
        say!("{} puzzles", puzzles.len());
        file::save(&puzzles, &self.file)
    }

    fn fill(
        &self,
        engine: &mut Engine,
        puzzles: &mut Vec<Puzzle>,
        variant: Variant,
        quotas: [usize; 9],
    ) -> Result<()> {
        let (mut wanted, mut lines) = (quotas, Lines::default());
        for puzzle in puzzles.iter() {
            lines.insert(puzzle);
            if let Some(class) = Class::of(puzzle).filter(|_| puzzle.variant == variant) {
                wanted[class as usize] = wanted[class as usize].saturating_sub(1);
            }
        }
        let bar = crate::lab::support::progress(wanted.iter().sum(), variant.name());
        let mut games = 0;
        while wanted != [0; 9] && games < MOST_GAMES {
            games += 1;
            let moves = play(engine, variant, u64::from(self.seed) << 32 | games);
            // So that a run which is started again skips the games it has used.
            let is_used = |it: &Puzzle| it.variant == variant && moves.starts_with(&it.moves);
            if variant != Variant::Classic && puzzles.iter().any(is_used) {
                continue;
            }
            let need = |class: Class| {
                (1000 * wanted[class as usize]).div_ceil(quotas[class as usize].max(1))
            };
            if let Some((class, puzzle)) = finding::find(engine, variant, &moves, need)
                && lines.insert(&puzzle)
            {
                wanted[class as usize] -= 1;
                puzzles.push(puzzle);
                file::save(puzzles, &self.file)?;
                bar.inc(1);
            }
        }
        bar.finish_and_clear();
        let unfound: usize = wanted.iter().sum();
        say!("{variant}: {games} games played, {unfound} puzzles unfound");
        Ok(())
    }
}

/// A game between middling levels, whose positions look like those of people.
fn play(engine: &mut Engine, variant: Variant, seed: u64) -> Vec<Cell> {
    let level = if variant == Variant::Classic {
        Level::One
    } else {
        Level::Six
    };
    let (mut position, mut moves) = (Position::new(variant, Player::X), Vec::new());
    while let Some((cell, next)) = (engine.choose(&position, level, seed, Limits::NONE))
        .and_then(|cell| Some((cell, position.play(cell).ok()?)))
    {
        moves.push(cell);
        position = next;
    }
    moves
}
