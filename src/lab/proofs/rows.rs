//! Files of positions.

use crate::engine::Engine;
use crate::game::Game;
use crate::notation::Reader;
use crate::protocol::Limits;
use crate::rules::{BigBoard, BigRules, Player, Position, Variant};
use anyhow::{Context, Result, bail};
use std::{collections::HashMap, path::Path, time::Instant};

pub struct Solved {
    /// Every move's value, if all are exact.
    pub values: Option<String>,
    pub seconds: f64,
}

/// A tab-separated row: variant, moves from X's start, open cells, and perhaps every move's value.
pub struct Row {
    pub game: Game,
    pub board: BigBoard,
    pub moves: String,
    pub values: Option<String>,
}

impl Row {
    fn parse(line: &str) -> Result<Self> {
        let mut fields = line.split('\t');
        let (Some(variant), Some(moves)) = (fields.next(), fields.next()) else {
            bail!("a row needs a variant, a tab and moves");
        };
        let reader = Reader::new().variant(variant.parse::<Variant>()?);
        let game = reader.first(Player::X).read(moves)?.game;
        let Position::Big(board) = *game.board() else {
            bail!("not a 9x9 game");
        };
        Ok(Self {
            game,
            board,
            moves: moves.to_owned(),
            values: fields.nth(1).map(str::to_owned),
        })
    }

    /// The rows of `variants`, or all if none is named.
    pub fn read_all(path: &Path, variants: &[BigRules]) -> Result<Vec<Self>> {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let is_unwanted = |row: &Self| !variants.is_empty() && !variants.contains(&row.board.rules);
        let rows = text.lines().zip(1..).skip(1);
        rows.map(|(line, number)| {
            Self::parse(line).with_context(|| format!("{}, line {number}", path.display()))
        })
        .filter(|row| !row.as_ref().is_ok_and(is_unwanted))
        .collect()
    }

    /// Keeps the first `most` of each variant in each band.
    pub fn keep_of_each_band(rows: &mut Vec<Self>, most: usize) {
        let mut counts = HashMap::new();
        rows.retain(|row| {
            let count = counts.entry((row.board.rules, row.band())).or_insert(0);
            *count += 1;
            *count <= most
        });
    }

    /// Open cells, to the nearest five.
    pub fn band(&self) -> usize {
        (self.board.open.len() + 2) / 5 * 5
    }

    /// From an empty table.
    pub fn solve(&self, engine: &mut Engine, seconds: u64) -> Solved {
        // The net is made before the clock starts.
        engine.context(self.board.rules).forget();
        let started = Instant::now();
        let hints = engine.analyze(&self.board, Limits::millis(seconds.saturating_mul(1000)));
        let seconds = started.elapsed().as_secs_f64();
        let values = hints.iter().map(|hint| {
            hint.verdict
                .is_exact()
                .then(|| format!("{}:{}", hint.cell, hint.verdict))
        });
        let values = values.collect::<Option<Vec<_>>>().map(|it| it.join(" "));
        Solved { values, seconds }
    }
}
