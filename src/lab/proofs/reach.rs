//! `reach`: how much the hints prove at the turns of played games.

use super::rows::Row;
use crate::engine::Engine;
use crate::game::Game;
use crate::lab::support::{parse_rules, progress};
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::{BigRules, Board};
use anyhow::{Result, ensure};
use std::{collections::BTreeMap, num::NonZero, path::PathBuf};

#[derive(clap::Args)]
pub struct Reach {
    /// Rows of variant and a whole game's moves
    file: PathBuf,
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    /// Only one turn in this many, counting on from game to game
    #[arg(long, default_value = "1")]
    every: NonZero<usize>,
    /// Only the turns with at least this many marks on the board
    #[arg(long, default_value_t = 0)]
    marks: usize,
    /// Time for each turn
    #[arg(long, default_value_t = 1000)]
    time_ms: u64,
    /// Nodes for each turn, instead of a time
    #[arg(long, conflicts_with = "time_ms")]
    nodes: Option<u64>,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Keep the tables from turn to turn of a game, as the page does
    #[arg(long)]
    warm: bool,
}

/// What the hints of some turns proved.
#[derive(Default)]
struct Counts {
    turns: usize,
    every_cell: usize,
    /// The turns whose best outcome is proven.
    solved: usize,
    proven_cells: usize,
    exact_cells: usize,
    /// The proven cells whose N is exact, or well below the open cells.
    telling_cells: usize,
}

impl Counts {
    fn add(&mut self, hints: &[Hint], open_cells: usize) {
        let count =
            |test: &dyn Fn(Verdict) -> bool| hints.iter().filter(|it| test(it.verdict)).count();
        let is_well_below = |plies| usize::from(plies + Verdict::TELLING_MARGIN) <= open_cells;
        let proven = count(&Verdict::is_proven);
        let wins = count(&|it| matches!(it, Verdict::Win { .. }));
        self.turns += 1;
        self.every_cell += usize::from(proven == hints.len());
        self.solved += usize::from(proven == hints.len() || wins > 0);
        self.proven_cells += proven;
        self.exact_cells += count(&Verdict::is_exact);
        self.telling_cells += count(&|it| it.is_exact() || it.plies().is_some_and(is_well_below));
    }

    fn say(&self, name: &str) {
        let share = |part: usize, whole: usize| {
            format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
        };
        say!(
            "| {name} | {} | {} | {} | {} | {} | {} |",
            self.turns,
            share(self.every_cell, self.turns),
            share(self.solved, self.turns),
            self.proven_cells,
            share(self.exact_cells, self.proven_cells),
            share(self.telling_cells, self.proven_cells)
        );
    }
}

impl Reach {
    pub fn run(&self) -> Result<()> {
        let rows = Row::read_all(&self.file, &[self.variant])?;
        let all = rows.iter().enumerate().flat_map(|(number, row)| {
            let turns = turns_of(&row.game).into_iter().enumerate().skip(self.marks);
            turns.map(move |(marks, turn)| (number, marks, turn))
        });
        let turns: Vec<_> = all.step_by(self.every.get()).collect();
        ensure!(
            !turns.is_empty(),
            "{} has no such turn",
            self.file.display()
        );
        let limits = self
            .nodes
            .map_or(Limits::millis(self.time_ms), Limits::nodes);
        let mut engine = Engine::new().with_threads(self.threads);
        let mut by_tens = BTreeMap::<_, Counts>::new();
        let mut total = Counts::default();
        let mut last_game = None;
        let bar = progress(turns.len(), "turns");
        for (game, marks, turn) in bar.wrap_iter(turns.into_iter()) {
            if last_game.replace(game) != Some(game) || !self.warm {
                // The net is made before the clock starts.
                engine.context(self.variant).forget();
            }
            let hints = engine.analyze(turn.board(), limits);
            let open_cells = turn.board().open_cells().len();
            by_tens
                .entry(marks / 10 * 10)
                .or_default()
                .add(&hints, open_cells);
            total.add(&hints, open_cells);
        }
        bar.finish_and_clear();
        say!(
            "| Marks | Turns | Every cell proven | The result proven | Proven cells | Exact | Exact or a telling bound |"
        );
        say!("|---|---|---|---|---|---|---|");
        for (first, counts) in by_tens {
            counts.say(&format!("{first} to {}", first + 9));
        }
        total.say("any");
        Ok(())
    }
}

/// The game as it stood before each of its moves.
fn turns_of(game: &Game) -> Vec<Game> {
    let mut turns: Vec<_> = std::iter::successors(game.take_back(), Game::take_back).collect();
    turns.reverse();
    turns
}
