//! The players that only the lab knows: yardsticks, and our engine with another net or constants.

use super::mcts::{Mcts, PlayoutRate};
use crate::arena::{Computer, Contestant, Entrant, Forfeit};
use crate::engine::Engine;
use crate::engine::search::Tuning;
use crate::lab::support::load_weights;
use crate::protocol::{Level, Limits};
use crate::rules::{BigRules, Cell, CellSet, Position};
use anyhow::{Context, Result, bail};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use std::{path::Path, sync::Arc, time::Duration};

pub const HELP: &str = "\
A player is one of:
  easy | medium | hard | best   our engine, then any of ,net=FILE ,nodes=N and ,CONSTANT=N for a search constant
  mcts                          plain Monte Carlo tree search
  random                        any legal move
  beginner                      takes a grid if it can, else blocks one, else plays at random
  run:COMMAND                   a program that speaks the CodinGame protocol, as for `ninefold match`";

pub fn parse(name: &str, rules: BigRules, speed: &Arc<PlayoutRate>) -> Result<Entrant> {
    let speed = Arc::clone(speed);
    Ok(match name {
        "mcts" => Entrant::new(name, move |conditions, _| {
            let time = Duration::from_millis(conditions.millis_a_move());
            Mcts::new(time, Arc::clone(&speed))
        }),
        "beginner" => Entrant::new(name, |_, _| Naive { sees_grids: true }),
        "random" => Entrant::new(name, |_, _| Naive { sees_grids: false }),
        _ if name.starts_with("run:") => name.parse()?,
        _ => our_engine(name, rules)?,
    })
}

fn our_engine(name: &str, rules: BigRules) -> Result<Entrant> {
    let mut parts = name.split(',');
    let level: Level = parts.next().unwrap_or_default().parse()?;
    let mut net = None;
    // The lower levels keep their own budgets.
    let mut limits = (level != Level::Best).then_some(Limits::NONE);
    let mut constants = serde_json::Map::new();
    for part in parts {
        match part.split_once('=') {
            Some(("net", path)) => net = Some(Path::new(path)),
            Some(("nodes", nodes)) => {
                let nodes = nodes.parse().context("nodes is a whole number")?;
                limits = Some(Limits::nodes(nodes));
            }
            Some((constant, value)) => {
                let value: i32 = value.parse().context("a constant is a whole number")?;
                constants.insert(constant.to_owned(), value.into());
            }
            None => bail!("\"{part}\" is not of the form NAME=VALUE"),
        }
    }
    let tuning: Tuning = serde_json::from_value(constants.into())?;
    let weights = load_weights(rules, net)?;
    Ok(Entrant::new(name, move |conditions, stop| {
        let engine = Engine::with_net(rules, &weights, tuning);
        Computer::new(
            engine,
            level,
            limits.unwrap_or(conditions.limits(level)),
            stop,
        )
    }))
}

struct Naive {
    /// Whether it takes a grid if it can, and else blocks one.
    sees_grids: bool,
}

impl Contestant for Naive {
    fn choose(&mut self, position: &Position, seed: u64) -> Result<Cell, Forfeit> {
        let board = position.as_big().ok_or(Forfeit::NoMove)?;
        let mut random = Pcg32::seed_from_u64(seed);
        let mut completing = |marks: CellSet| {
            let completes = |cell: &Cell| marks.in_grid(cell.grid()).with(cell.square()).has_line();
            board.moves().filter(completes).choose(&mut random)
        };
        let urgent = completing(board.mine).or(completing(board.theirs));
        let cell = urgent.filter(|_| self.sees_grids);
        cell.or(board.moves().choose(&mut random))
            .ok_or(Forfeit::NoMove)
    }
}
