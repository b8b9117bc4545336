//! Talking to another program, line by line.

use crate::arena::{Stop, program::Program};
use anyhow::{Context, Result, anyhow};
use std::time::Duration;

/// A peer's benchmark or proof may be slow, but not endless.
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub struct Outside {
    command: String,
    program: Program,
}

impl Outside {
    pub fn start(command: &str) -> Result<Self> {
        Ok(Self {
            command: command.to_owned(),
            program: Program::start(command, &Stop::default())
                .with_context(|| format!("cannot start {command}"))?,
        })
    }

    pub fn ask(&mut self, line: &str) -> Result<String> {
        let answer = self.program.ask(line, LONGEST_WAIT);
        answer.map_err(|cause| anyhow!("{}, asked \"{line}\", {cause}", self.command))
    }
}
