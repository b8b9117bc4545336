//! How much of played games the hints prove in time.

use crate::engine::Engine;
use crate::engine::job::{Analyzing, Job};
use crate::protocol::{Limits, Verdict};
use crate::rules::{BigBoard, BigRules, Board, Cell, Player};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Reach {
    /// Rows of variant and moves, X first
    file: PathBuf,
    /// The time for each turn
    #[arg(long, default_value_t = 1000)]
    time_ms: u64,
    /// Forget everything before each turn, and not only before each game
    #[arg(long)]
    cold: bool,
}

fn cell(text: &str) -> Option<Cell> {
    let number: usize = text.parse().ok()?;
    Cell::new((number / 10).checked_sub(1)?, (number % 10).checked_sub(1)?)
}

impl Reach {
    pub fn run(&self) -> Result<()> {
        let text = std::fs::read_to_string(&self.file)
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        let (mut engine, mut turns) = (Engine::new(), Vec::new());
        for moves in text.lines().filter_map(|row| row.strip_prefix("nested\t")) {
            let mut board = BigBoard::new(BigRules::Nested, Player::X);
            for (ply, word) in moves.split_whitespace().enumerate() {
                if self.cold || ply == 0 {
                    engine.forget();
                }
                turns.push((ply, self.proven(&mut engine, &board)));
                let played = cell(word).and_then(|cell| board.play(cell).ok());
                board = played.with_context(|| {
                    format!("move {}, {word}, cannot be played in {moves}", ply + 1)
                })?;
            }
        }
        ensure!(
            !turns.is_empty(),
            "{} has no games of Nested",
            self.file.display()
        );
        say!("| Marks on the board | Turns | Every cell | The winner |\n|---|---|---|---|");
        for (name, plies) in [
            ("0 to 9", 0..10),
            ("10 to 19", 10..20),
            ("20 to 29", 20..30),
            ("30 or more", 30..81),
            ("any", 0..81),
        ] {
            let results: Vec<_> = turns
                .iter()
                .filter(|(ply, _)| plies.contains(ply))
                .map(|turn| turn.1)
                .collect();
            let share = |kind: usize| {
                100.0 * results.iter().filter(|it| it[kind]).count() as f64
                    / results.len().max(1) as f64
            };
            say!(
                "| {name} | {} | {:.1}% | {:.1}% |",
                results.len(),
                share(0),
                share(1)
            );
        }
        Ok(())
    }

    /// Whether every cell is proven, and whether the winner is. It does not wait for distances.
    fn proven(&self, engine: &mut Engine, board: &BigBoard) -> [bool; 2] {
        let mut job = Analyzing::start(engine, &(*board).into(), Limits::millis(self.time_ms));
        let is_complete = |job: &Analyzing, engine: &mut Engine| {
            job.answer(engine).iter().all(|it| it.verdict.is_proven())
        };
        while !is_complete(&job, engine) && job.step(engine) {}
        let complete = is_complete(&job, engine);
        [
            complete,
            complete
                || job
                    .answer(engine)
                    .iter()
                    .any(|it| matches!(it.verdict, Verdict::Win { .. })),
        ]
    }
}
