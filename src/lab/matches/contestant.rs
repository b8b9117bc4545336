//! Whoever can play in a match.

use super::mcts::Mcts;
use crate::engine::{Engine, state::PROOF_BYTES, workspace::Workspace};
use crate::lab::support::load_weights;
use crate::protocol::{Level, Limits};
use crate::rules::{BigRules, Cell, CellSet, Position, Square};
use crate::terminal::matches::program::Program;
use crate::terminal::matches::runner::{self, Forfeit};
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

/// How far another program may overrun its time, loading included.
const MARGIN: Duration = Duration::from_secs(10);

pub enum Contestant {
    Ours(Engine, Level, Limits),
    /// With its time for a move, as has another program.
    Mcts(Mcts, Duration),
    Random,
    Beginner,
    Outside(Program, Duration),
}

impl Contestant {
    /// `limits` are for the best level. The lower ones keep their own budgets.
    pub fn new(
        description: &str,
        rules: BigRules,
        mut limits: Limits,
        time: Duration,
    ) -> Result<Self> {
        match (description, description.strip_prefix("run:")) {
            (_, Some(command)) => return Ok(Self::Outside(Program::start(command)?, time)),
            ("mcts", _) => return Ok(Self::Mcts(Mcts::new(1), time)),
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
}

impl runner::Contestant for Contestant {
    fn begin(&mut self, _: &Position) -> Result<(), Forfeit> {
        match self {
            // A pair's second game must not profit from its first.
            Self::Ours(engine, ..) => engine.forget(),
            Self::Outside(program, _) => program.tell("NEW"),
            _ => {}
        }
        Ok(())
    }

    fn observe(&mut self, cell: Cell) {
        if let Self::Outside(program, _) = self {
            let (grid, square) = (cell.grid().index(), cell.square().index());
            program.tell(&format!("APPLY {grid} {square}"));
        }
    }

    fn choose(&mut self, position: &Position, seed: u64) -> Result<Cell, Forfeit> {
        let board = position.as_big().ok_or("plays only on the 9x9 board")?;
        let mut random = Pcg32::seed_from_u64(seed);
        let cell = match self {
            Self::Ours(engine, level, limits) => engine.choose(board, *level, seed, *limits),
            Self::Mcts(mcts, time) => mcts.choose(board, *time),
            Self::Random => board.moves().choose(&mut random),
            Self::Beginner => {
                let completing = |marks: CellSet| {
                    board.moves().filter(move |cell| {
                        marks.in_grid(cell.grid()).with(cell.square()).has_line()
                    })
                };
                (completing(board.mine).choose(&mut random))
                    .or(completing(board.theirs).choose(&mut random))
                    .or(board.moves().choose(&mut random))
            }
            Self::Outside(program, time) => {
                program.tell(&format!("GO {}", time.as_millis()));
                let answer = program.hear(time.saturating_add(MARGIN))?;
                let mut squares =
                    (answer.split_whitespace()).map(|word| Square::from_index(word.parse().ok()?));
                let place = squares.next().flatten().zip(squares.next().flatten());
                let (grid, square) =
                    place.ok_or(format!("answered \"{answer}\", which is not GRID CELL"))?;
                Some(Cell::within(grid, square))
            }
        };
        Ok(cell.ok_or("gave no move")?)
    }
}
