//! A study: a tree of variations that a person keeps. Like a game, a study is stored under a new
//! key at each change, so no tab can write over another's work.

use super::seats::Seats;
use crate::game::Tree;
use crate::notation::{self, Reader};
use crate::rules::{Board, Player};
use crate::text::t;
use serde::{Deserialize, Serialize};
use std::{fmt, num::ParseIntError, str::FromStr};

/// What a study's address names. It is written in hexadecimal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct StudyId(pub(super) u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub id: StudyId,
    /// The person's own name for it, or empty.
    pub name: String,
    /// The tree's tags hold the names and result of a pasted game.
    pub tree: Tree,
    /// Who played the main line.
    pub players: Seats,
    /// Milliseconds since 1970 at its latest change.
    pub time: u64,
    /// Where this revision is stored. Empty until it is.
    key: String,
    history: Vec<Run>,
}

/// Changes that one tab made one after another. A run never branches, so its id and length name
/// a revision, and a revision's runs name all that it grew from. Clocks play no part in that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    id: u32,
    length: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    players: String,
    time: u64,
    history: Vec<Run>,
    tree: String,
}

impl StudyId {
    pub(super) fn prefix(self) -> String {
        format!("study.{self}.")
    }

    pub(super) fn in_key(key: &str) -> Option<Self> {
        let id: Self = key.split('.').nth(1)?.parse().ok()?;
        key.starts_with(&id.prefix()).then_some(id)
    }
}

impl fmt::Display for StudyId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for StudyId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl From<StudyId> for String {
    fn from(id: StudyId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for StudyId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl Study {
    /// A study that is not stored yet, and so has no id.
    pub fn new(tree: Tree) -> Self {
        Self {
            id: StudyId::default(),
            name: String::new(),
            tree,
            players: Seats::default(),
            time: 0,
            key: String::new(),
            history: Vec::new(),
        }
    }

    /// Its name, or what stands for one.
    pub fn title(&self) -> String {
        let tags = self.tree.tags();
        if !self.name.trim().is_empty() {
            self.name.clone()
        } else if let [Some(x), Some(o)] = Player::ALL.map(|side| tags.player(side)) {
            t!("study-of-players", x, o)
        } else if let Some(event) = tags.event() {
            event.to_owned()
        } else {
            t!("study-untitled", variant = self.tree.start().variant())
        }
    }

    pub(super) fn key(&self) -> &str {
        &self.key
    }

    /// The id of the run that made this revision.
    pub(super) fn latest_run(&self) -> Option<u32> {
        self.history.last().map(|run| run.id)
    }

    /// Makes this the next revision, and gives a new study its id. The run goes on if this tab made
    /// the revision before.
    pub(super) fn revise(&mut self, continues_run: bool, now: u64, random: u32) {
        if self.history.is_empty() && self.id == StudyId::default() {
            self.id = StudyId(((now / 1000) << 32) | u64::from(random));
        }
        let mut run = Run {
            id: random,
            length: 0,
        };
        if continues_run {
            run = self.history.pop().unwrap_or(run);
        }
        run.length += 1;
        self.history.push(run);
        self.time = now.max(self.time.saturating_add(1));
        self.key = format!("{}{:x}-{}", self.id.prefix(), run.id, run.length);
    }

    /// Whether this revision is `other`, or was made from it.
    pub(super) fn grew_from(&self, other: &Self) -> bool {
        let holds = |last: &Run| {
            let mut runs = self.history.iter();
            runs.any(|run| run.id == last.id && run.length >= last.length)
        };
        other.history.last().is_some_and(holds)
    }

    /// Whether `other` holds nothing that this revision lacks or has changed since.
    pub(super) fn stands_for(&self, other: &Self) -> bool {
        let is_twin = self.tree == other.tree && self.name == other.name;
        let is_later = (self.time, &self.key) > (other.time, &other.key);
        self.key != other.key && (self.grew_from(other) || (is_twin && is_later))
    }

    pub(super) fn text(&self) -> String {
        let stored = Stored {
            name: self.name.clone(),
            players: self.players.name(),
            time: self.time,
            history: self.history.clone(),
            tree: notation::tree_text(&self.tree),
        };
        serde_json::to_string(&stored).expect("strings and numbers are JSON")
    }

    pub(super) fn read(key: &str, text: &str) -> Option<Self> {
        let stored: Stored = serde_json::from_str(text).ok()?;
        stored.history.last()?;
        Some(Self {
            id: StudyId::in_key(key)?,
            name: stored.name,
            tree: Reader::new().read_study(&stored.tree).ok()?.tree,
            players: Seats::named(&stored.players)?,
            time: stored.time,
            key: key.to_owned(),
            history: stored.history,
        })
    }
}
