//! Playing the games of a match, several at once.

use super::contestant::Contestant;
use super::log::{Log, LogError};
use super::program::StartError;
use super::record::{Fixture, Record};
use super::referee::Referee;
use super::{Conditions, Entrant, Stop};
use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::{io, thread};

#[derive(Debug, thiserror::Error)]
pub enum ArenaError {
    #[error("{entrant} cannot be started: {cause}")]
    CannotStart { entrant: String, cause: StartError },
    #[error(transparent)]
    Log(#[from] LogError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Arena {
    referee: Referee,
    /// For each game that is played at once, a contestant for each entrant.
    tables: Vec<Vec<Box<dyn Contestant>>>,
    log: Option<Log>,
    /// Games of the log that have not been asked for yet.
    logged: HashMap<Fixture, Record>,
}

/// A game's place in the order of play, its record, and whether the log lacks it.
type Ended = (usize, Record, bool);

impl Arena {
    /// Checks that every entrant starts, and reads the log. With no `seed`, it takes the log's or
    /// draws one.
    pub fn open(
        entrants: &[Entrant],
        conditions: Conditions,
        jobs: usize,
        seed: Option<u64>,
        log: Option<&Path>,
        stop: Stop,
    ) -> Result<Self, ArenaError> {
        let contestant = |entrant: &Entrant| entrant.contestant(&conditions, &stop);
        for entrant in entrants {
            let checked = contestant(entrant).check(&conditions.start);
            checked.map_err(|cause| ArenaError::CannotStart {
                entrant: entrant.to_string(),
                cause,
            })?;
        }
        let tables = (0..jobs).map(|_| entrants.iter().map(contestant).collect());
        let tables = tables.collect();
        let mut log = log.map(Log::open).transpose()?;
        let drawn = RandomState::new().hash_one(()) >> 32;
        let seed = seed.or(log.as_ref().and_then(Log::seed)).unwrap_or(drawn);
        let records = match &mut log {
            Some(log) => log.resume(entrants, &conditions, seed)?,
            None => Vec::new(),
        };
        Ok(Self {
            referee: Referee {
                conditions,
                seed,
                stop,
            },
            tables,
            log,
            logged: records.into_iter().map(|it| (it.fixture, it)).collect(),
        })
    }

    pub fn seed(&self) -> u64 {
        self.referee.seed
    }

    /// How many games wait in the log, and need not be played.
    pub fn logged_games(&self) -> usize {
        self.logged.len()
    }

    pub fn is_stopped(&self) -> bool {
        self.referee.stop.is_set()
    }

    /// Plays `fixtures`, and hands their records to `take` in the same order, so that the result
    /// does not depend on the number of jobs. The match stops when `take` breaks off or fails.
    pub fn play(
        &mut self,
        fixtures: impl Iterator<Item = Fixture> + Send,
        take: impl FnMut(Record) -> io::Result<ControlFlow<()>>,
    ) -> Result<(), ArenaError> {
        let referee = &self.referee;
        let with_record = |(place, fixture)| (place, fixture, self.logged.remove(&fixture));
        let due = Mutex::new(fixtures.enumerate().map(with_record));
        let play_next = |table: &mut [Box<dyn Contestant>]| {
            let (place, fixture, logged) = due.lock().ok()?.next()?;
            match logged {
                Some(record) => Some((place, record, false)),
                None => Some((place, referee.play(fixture, table)?, true)),
            }
        };
        thread::scope(|scope| {
            let (sender, ended) = mpsc::sync_channel(0);
            for table in &mut self.tables {
                let sender = sender.clone();
                let work =
                    move || while play_next(table).is_some_and(|it| sender.send(it).is_ok()) {};
                let thread = thread::Builder::new().stack_size(8 << 20);
                thread.spawn_scoped(scope, work)?;
            }
            drop(sender);
            let flow = deliver(ended, self.log.as_mut(), take);
            if !matches!(flow, Ok(ControlFlow::Continue(()))) {
                referee.stop.set();
            }
            flow.map(drop)
        })
    }
}

/// Logs each new game as it ends, and holds it back from `take` until those before it have ended.
fn deliver(
    ended: mpsc::Receiver<Ended>,
    mut log: Option<&mut Log>,
    mut take: impl FnMut(Record) -> io::Result<ControlFlow<()>>,
) -> Result<ControlFlow<()>, ArenaError> {
    let mut early = BTreeMap::new();
    let mut next = 0;
    for (place, record, is_new) in ended {
        if is_new && let Some(log) = &mut log {
            log.append(&record)?;
        }
        early.insert(place, record);
        while let Some(record) = early.remove(&next) {
            next += 1;
            if take(record)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}
