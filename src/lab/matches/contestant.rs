//! Whoever can play in a match.

use super::mcts::Mcts;
use crate::engine::{Engine, PROOF_BYTES, workspace::Workspace};
use crate::lab::{load_weights, outside::Outside};
use crate::protocol::{Level, Limits};
use crate::rules::{BigBoard, BigRules, Board, Cell, CellSet, Square};
use anyhow::{Context, Result, bail};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use std::{path::Path, time::Duration};

pub const HELP: &str = "\
A contestant is one of:
  easy | medium | hard | best   our engine, then any of ,net=FILE ,nodes=N and ,CONSTANT=N for a search constant
  mcts                          plain Monte Carlo tree search
  random                        any legal move
  beginner                      takes a grid if it can, else blocks one, else plays at random
  run:COMMAND                   another program, started by the shell

Another program reads lines: NEW before a game; APPLY GRID CELL for each move
that it did not choose; GO MILLISECONDS, to which it prints GRID CELL and makes
that move itself. Grids and cells count from 0 in reading order.";

pub enum Contestant {
    Ours(Engine, Level, Limits),
    Mcts(Mcts),
    Random,
    Beginner,
    Outside(Outside),
}

impl Contestant {
    /// `limits` are for the best level. The lower ones keep their own budgets.
    pub fn new(description: &str, rules: BigRules, mut limits: Limits) -> Result<Self> {
        match (description, description.strip_prefix("run:")) {
            (_, Some(command)) => return Ok(Self::Outside(Outside::start(command)?)),
            ("mcts", _) => return Ok(Self::Mcts(Mcts::new(1))),
            ("beginner", _) => return Ok(Self::Beginner),
            ("random", _) => return Ok(Self::Random),
            _ => {}
        }
        let mut parts = description.split(',');
        let level: Level = parts.next().unwrap_or_default().parse()?;
        limits = if level == Level::Best {
            limits
        } else {
            Limits::NONE
        };
        let (mut net, mut tuning) = (None, serde_json::Map::new());
        for part in parts {
            match part.split_once('=') {
                Some(("net", path)) => net = Some(Path::new(path)),
                Some(("nodes", nodes)) => {
                    limits = Limits::nodes(nodes.parse().context("nodes is a whole number")?)
                }
                Some((name, value)) => {
                    _ = tuning.insert(
                        name.to_owned(),
                        value
                            .parse::<i32>()
                            .context("a constant is a whole number")?
                            .into(),
                    )
                }
                None => bail!("\"{part}\" is not of the form NAME=VALUE"),
            }
        }
        let mut workspace = Workspace::new(rules, &load_weights(rules, net)?, PROOF_BYTES);
        workspace.searcher.tuning = serde_json::from_value(tuning.into())?;
        Ok(Self::Ours(workspace.into_engine(), level, limits))
    }

    pub fn new_game(&mut self, rules: BigRules) -> Result<()> {
        match self {
            // A pair's second game must not profit from its first.
            Self::Ours(engine, ..) => engine.workspace(rules).forget(),
            Self::Outside(program) => program.tell("NEW")?,
            _ => {}
        }
        Ok(())
    }

    /// Reports a move that it did not choose.
    pub fn observe(&mut self, cell: Cell) -> Result<()> {
        match self {
            Self::Outside(program) => program.tell(&format!(
                "APPLY {} {}",
                cell.grid().index(),
                cell.square().index()
            )),
            _ => Ok(()),
        }
    }

    pub fn choose(&mut self, board: &BigBoard, millis: u64, seed: u64) -> Result<Cell> {
        let cell = match self {
            Self::Ours(engine, level, limits) => engine.choose(board, *level, seed, *limits),
            Self::Mcts(mcts) => mcts.choose(board, Duration::from_millis(millis)),
            Self::Random => board.moves().choose(&mut Pcg32::seed_from_u64(seed)),
            Self::Beginner => {
                let completing = |marks: CellSet| {
                    board.moves().filter(move |cell| {
                        marks.in_grid(cell.grid()).with(cell.square()).has_line()
                    })
                };
                let mut random = Pcg32::seed_from_u64(seed);
                (completing(board.mine).choose(&mut random))
                    .or(completing(board.theirs).choose(&mut random))
                    .or(board.moves().choose(&mut random))
            }
            Self::Outside(program) => {
                let answer = program.ask(&format!("GO {millis}"))?;
                let mut squares = answer
                    .split_whitespace()
                    .map(|word| Square::from_index(word.parse().ok()?));
                let cell = squares.next().flatten().zip(squares.next().flatten());
                Some(
                    cell.map(|(grid, square)| Cell::within(grid, square))
                        .with_context(|| format!("\"{answer}\" is not GRID CELL"))?,
                )
            }
        };
        let cell = cell.context("no move was given")?;
        board
            .check(cell)
            .with_context(|| format!("{cell} is illegal"))?;
        Ok(cell)
    }
}
