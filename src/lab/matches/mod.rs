//! `match`: the terminal program's match, with more kinds of player.

mod entrants;
mod mcts;

use super::support::parse_rules;
use crate::rules::{BigRules, Player, Position};
use crate::terminal::{Failure, MatchOptions, matches};
use anyhow::{Context, Result};
use std::io::{self, ErrorKind};
use std::sync::Arc;

#[derive(clap::Args)]
#[command(after_help = entrants::HELP)]
#[command(mut_arg("time_ms", |arg| arg.default_value("20").help("Milliseconds for each move")))]
#[command(mut_arg("seed", |arg| arg.default_value("1")))]
pub struct Match {
    /// Two, or more for a round robin; the score is the first's
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    #[command(flatten)]
    options: MatchOptions,
}

impl Match {
    pub fn run(&self) -> Result<()> {
        let speed = Arc::default();
        let entrant = |name: &String| {
            entrants::parse(name, self.variant, &speed)
                .with_context(|| format!("player \"{name}\""))
        };
        let entrants = self
            .players
            .iter()
            .map(entrant)
            .collect::<Result<Vec<_>>>()?;
        let start = Position::new(self.variant.into(), Player::X);
        match matches::run(start, &entrants, &self.options, &mut io::stdout()) {
            Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
            played => played?,
        }
        if let Some(rate) = speed.playouts_a_second() {
            eprintln!("mcts: {:.2} M playouts a second", rate / 1e6);
        }
        Ok(())
    }
}
