//! A player of a match, as a command line names it.

use super::codingame::CodinGame;
use super::contestant::{Computer, Contestant};
use super::{Conditions, Stop};
use crate::engine::Engine;
use crate::protocol::{Level, Limits};
use crate::rules::UnknownName;
use std::{fmt, str::FromStr, sync::Arc};

type Maker = dyn Fn(&Conditions, &Stop) -> Box<dyn Contestant> + Send + Sync;

/// A name, and a way to make a contestant for each game that is played at once.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    make: Arc<Maker>,
}

impl Entrant {
    pub fn new<C: Contestant + 'static>(
        name: impl Into<String>,
        make: impl Fn(&Conditions, &Stop) -> C + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            make: Arc::new(move |conditions, stop| Box::new(make(conditions, stop))),
        }
    }

    /// `level` as its rating was measured: on its own budget, whatever the match's.
    pub fn rung(level: Level) -> Self {
        Self::new(format!("level {}", level.rung()), move |_, stop| {
            Computer::new(Engine::new(), level, Limits::NONE, stop)
        })
    }

    pub(super) fn contestant(&self, conditions: &Conditions, stop: &Stop) -> Box<dyn Contestant> {
        (self.make)(conditions, stop)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum EntrantError {
    #[error("{0}, or run:COMMAND for a program")]
    UnknownLevel(UnknownName),
    #[error("run: needs a command after it")]
    NoCommand,
}

/// A level, or `run:COMMAND`.
impl FromStr for Entrant {
    type Err = EntrantError;

    fn from_str(text: &str) -> Result<Self, EntrantError> {
        let Some(command) = text.strip_prefix("run:") else {
            let level: Level = text.parse().map_err(EntrantError::UnknownLevel)?;
            return Ok(Self::new(level.name(), move |conditions, stop| {
                Computer::new(Engine::new(), level, conditions.limits(level), stop)
            }));
        };
        let command = command.trim().to_owned();
        if command.is_empty() {
            return Err(EntrantError::NoCommand);
        }
        let name = format!("run:{command}");
        Ok(Self::new(name, move |conditions, stop| {
            CodinGame::new(&command, conditions.longest_move(), stop)
        }))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
