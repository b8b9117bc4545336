//! The file that lets a match resume: a line of JSON for its settings, then one for each game.

use super::record::{Conduct, Fixture, Record};
use super::{Conditions, Entrant};
use crate::game::MoveLine;
use crate::rules::{Board, Cell, Position};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct LogError {
    path: PathBuf,
    fault: LogFault,
}

#[derive(Debug, thiserror::Error)]
enum LogFault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("another match is writing to it")]
    InUse,
    #[error("it is not the log of a match")]
    NotALog,
    #[error("it is the log of another match: \"{setting}\" is {logged} there, and {given} here")]
    OtherMatch {
        setting: String,
        logged: String,
        given: String,
    },
    #[error("line {0} is not a game of this match")]
    Damaged(usize),
}

#[derive(Serialize, Deserialize)]
struct LoggedGame {
    #[serde(flatten)]
    fixture: Fixture,
    moves: String,
    seats: [Conduct; 2],
}

pub struct Log {
    path: PathBuf,
    file: File,
    /// What the file held when it was opened.
    bytes: Vec<u8>,
}

impl Log {
    /// Opens or makes the file, and keeps other matches from it.
    pub fn open(path: &Path) -> Result<Self, LogError> {
        let open = || {
            let mut options = File::options();
            options.read(true).write(true).create(true).truncate(false);
            let mut file = options.open(path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Err(LogFault::InUse),
                locked => locked.map_err(io::Error::from)?,
            }
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            let path = path.to_owned();
            Ok(Self { path, file, bytes })
        };
        open().map_err(|fault| at(path, fault))
    }

    pub fn seed(&self) -> Option<u64> {
        self.settings()?.get("seed")?.as_u64()
    }

    /// The games so far, if the file is empty or of this very match.
    pub fn resume(
        &mut self,
        entrants: &[Entrant],
        conditions: &Conditions,
        seed: u64,
    ) -> Result<Vec<Record>, LogError> {
        let settings = json!({
            "players": Vec::from_iter(entrants.iter().map(ToString::to_string)),
            "variant": conditions.start.variant().name(),
            "first": conditions.start.turn().name(),
            "opening_plies": conditions.opening_plies,
            "time_ms": conditions.time_ms,
            "margin_ms": conditions.margin_ms,
            "nodes": conditions.nodes,
            "seed": seed,
        });
        let records = if self.bytes.is_empty() {
            self.write_line(&settings).map(|()| Vec::new())
        } else {
            self.check(&settings)
                .and_then(|()| self.records(conditions.start))
        };
        records.map_err(|fault| at(&self.path, fault))
    }

    pub fn append(&mut self, record: &Record) -> Result<(), LogError> {
        let moves = record.line.moves().iter().map(Cell::to_string);
        let game = LoggedGame {
            fixture: record.fixture,
            moves: Vec::from_iter(moves).join(" "),
            seats: record.seats.clone(),
        };
        self.write_line(&game).map_err(|it| at(&self.path, it))
    }

    fn write_line(&mut self, value: &impl Serialize) -> Result<(), LogFault> {
        let line = serde_json::to_string(value).map_err(io::Error::from)? + "\n";
        Ok(self.file.write_all(line.as_bytes())?)
    }

    fn lines(&self) -> impl Iterator<Item = &[u8]> {
        let lines = self.bytes.split_inclusive(|&byte| byte == b'\n');
        lines.filter(|line| line.ends_with(b"\n"))
    }

    fn settings(&self) -> Option<Map<String, Value>> {
        serde_json::from_slice(self.lines().next()?).ok()
    }

    fn check(&self, settings: &Value) -> Result<(), LogFault> {
        let logged = self.settings().ok_or(LogFault::NotALog)?;
        for (setting, given) in settings.as_object().into_iter().flatten() {
            let logged = logged.get(setting).ok_or(LogFault::NotALog)?;
            if logged != given {
                return Err(LogFault::OtherMatch {
                    setting: setting.clone(),
                    logged: logged.to_string(),
                    given: given.to_string(),
                });
            }
        }
        Ok(())
    }

    /// A last line that was cut short is dropped from the file, and its game is played again.
    fn records(&mut self, start: Position) -> Result<Vec<Record>, LogFault> {
        let games = (1..).zip(self.lines()).skip(1);
        let records = games
            .filter(|(_, line)| !line.trim_ascii().is_empty())
            .map(|(number, line)| record(line, start).ok_or(LogFault::Damaged(number)))
            .collect::<Result<_, _>>()?;
        let whole = self.lines().map(|line| line.len() as u64).sum();
        self.file.set_len(whole)?;
        self.file.seek(SeekFrom::End(0))?;
        Ok(records)
    }
}

fn record(line: &[u8], start: Position) -> Option<Record> {
    let game: LoggedGame = serde_json::from_slice(line).ok()?;
    let moves = game.moves.split_whitespace().map(|cell| cell.parse().ok());
    let record = Record {
        fixture: game.fixture,
        line: MoveLine::replay(start, &moves.collect::<Option<Vec<_>>>()?).ok()?,
        seats: game.seats,
    };
    let has_one_end = record.forfeit().is_some() != record.line.board().outcome().is_some();
    has_one_end.then_some(record)
}

fn at(path: &Path, fault: LogFault) -> LogError {
    let path = path.to_owned();
    LogError { path, fault }
}
