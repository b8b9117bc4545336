//! Restoring a backup, a slice at a time. It adds what is missing and repairs what is damaged, and
//! never takes a game, study, result or setting back to an older state.
//!
//! The items are first checked and put in order, and then written, the newest first. They go
//! straight to storage and not through the outbox, as what does not fit is still in the file.

use super::{
    backup::Backup,
    cache::Store,
    damage::is_readable,
    games::stands_for,
    items::{self, Change, Kind, read_game},
    loading::BATCH,
    record::Record,
    score::{Score, score},
    seats::Seats,
    study::Study,
};
use crate::app::storage::{Area, Storage, shared_key};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap, HashSet},
    rc::Rc,
};

/// While a slice is written this key holds room free, so that a restore which fills storage does
/// not stop the next few hundred games from being saved.
const RESERVE: &str = "ninefold.reserve";
const RESERVE_LENGTH: usize = 50_000;

/// What became of an item of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Added,
    /// It took the place of an earlier state of the same game or study.
    Updated,
    Repaired,
    AlreadyHere,
    /// What is here has changed since, or was made here, and stays.
    Outdated,
    Unreadable,
    NoRoom,
}

/// How many items of each kind met each fate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report(BTreeMap<(Fate, Kind), usize>);

/// An item's place in the order of writing. The least goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    is_no_repair: bool,
    kind: Kind,
    time: Reverse<u64>,
    index: usize,
}

#[derive(Clone, Debug)]
pub struct Restore {
    backup: Rc<Backup>,
    /// How many of its items have been checked.
    checked: usize,
    waiting: Rc<BinaryHeap<Reverse<Priority>>>,
    is_full: bool,
    report: Report,
}

impl Report {
    fn add(&mut self, fate: Fate, kind: Kind, count: usize) {
        if count > 0 {
            *self.0.entry((fate, kind)).or_default() += count;
        }
    }

    /// The kinds of item that met `fate`, and how many of each.
    pub fn of(&self, fate: Fate) -> impl Iterator<Item = (Kind, usize)> {
        let counts = self.0.iter().filter(move |((it, _), _)| *it == fate);
        counts.map(|(&(_, kind), &count)| (kind, count))
    }

    pub fn count(&self, fate: Fate) -> usize {
        self.of(fate).map(|(_, count)| count).sum()
    }
}

impl Restore {
    pub fn new(backup: Backup) -> Self {
        let mut report = Report::default();
        report.add(Fate::Unreadable, Kind::Unknown, backup.malformed);
        Self {
            backup: Rc::new(backup),
            checked: 0,
            waiting: Rc::default(),
            is_full: false,
            report,
        }
    }

    /// How far it has come, from 0 to 100.
    pub fn percent(&self) -> usize {
        let steps = 2 * self.checked - self.waiting.len();
        50 * steps / self.backup.items.len().max(1)
    }

    /// Does the next slice. Gives the report if that was the last. `store` must be whole.
    pub fn step(&mut self, store: &mut Store, storage: &dyn Storage) -> Option<Report> {
        if self.checked < self.backup.items.len() {
            self.check(store, storage);
        } else {
            self.write(store, storage);
        }
        let is_done = self.checked == self.backup.items.len() && self.waiting.is_empty();
        is_done.then(|| self.report.clone())
    }

    fn check(&mut self, store: &mut Store, storage: &dyn Storage) {
        let slice = self.backup.items.iter().enumerate();
        let slice = slice.skip(self.checked).take(BATCH);
        self.checked += slice.len();
        let mut sound = Vec::new();
        for (index, (key, text)) in slice {
            match time_if_readable(key, text) {
                Some(time) => sound.push((index, key.as_str(), time)),
                None => self.report.add(Fate::Unreadable, Kind::of(key), 1),
            }
        }
        // Most keys are read only once, so this tab may not know yet that one is damaged.
        store.read_keys(storage, sound.iter().map(|&(_, key, _)| key));
        let priorities = sound.into_iter().map(|(index, key, time)| Priority {
            is_no_repair: !store.damaged.contains(key),
            kind: Kind::of(key),
            time: Reverse(time),
            index,
        });
        Rc::make_mut(&mut self.waiting).extend(priorities.map(Reverse));
    }

    fn write(&mut self, store: &mut Store, storage: &dyn Storage) {
        let reserve = " ".repeat(RESERVE_LENGTH);
        self.is_full = self.is_full || storage.set(Area::Local, RESERVE, &reserve).is_err();
        let backup = self.backup.clone();
        let mut written: Vec<Change> = Vec::new();
        let mut removals: Vec<Change> = Vec::new();
        for index in self.next_slice() {
            let (key, text) = &backup.items[index];
            let (mut fate, outdated) = weigh(key, text, store, &backup);
            if matches!(fate, Fate::Added | Fate::Updated | Fate::Repaired) {
                // Nothing is tried after a refusal, or a short old game could pass a long new one.
                self.is_full =
                    self.is_full || storage.set(Area::Local, &shared_key(key), text).is_err();
                if self.is_full {
                    fate = Fate::NoRoom;
                } else {
                    written.push((key.clone(), Some(text.clone())));
                    removals.extend(outdated.into_iter().map(|key| (key, None)));
                }
            }
            self.report.add(fate, Kind::of(key), 1);
        }
        storage.remove(Area::Local, RESERVE);
        store.absorb(written);
        store.change(removals);
    }

    /// Its items are weighed against the store as it was before the slice, so it ends before a
    /// second revision of one game or study.
    fn next_slice(&mut self) -> Vec<usize> {
        let waiting = Rc::make_mut(&mut self.waiting);
        let mut records = HashSet::new();
        let mut slice = Vec::new();
        while let Some(&Reverse(next)) = waiting.peek().filter(|_| slice.len() < BATCH) {
            let (key, _) = &self.backup.items[next.index];
            let record = key.rsplit_once('.').map(|(record, _)| record);
            if matches!(next.kind, Kind::Game | Kind::Study) && !records.insert(record) {
                break;
            }
            waiting.pop();
            slice.push(next.index);
        }
        slice
    }
}

/// When a game or study was last changed, and 0 for any other item.
fn time_if_readable(key: &str, text: &str) -> Option<u64> {
    match Kind::of(key) {
        Kind::Game => read_game(key, text).map(|it| it.time),
        Kind::Study => Study::read(key, text).map(|it| it.time),
        _ => is_readable(key, text).then_some(0),
    }
}

/// What should become of a sound item of the file, and the keys that it outdates if it is taken.
fn weigh(key: &str, text: &str, store: &Store, backup: &Backup) -> (Fate, Vec<String>) {
    let kind = Kind::of(key);
    let fate = match store.get(key) {
        Some(held) if held == text => Fate::AlreadyHere,
        Some(_) if store.damaged.contains(key) => Fate::Repaired,
        // These are written once, so one that is shorter here has lost its end.
        Some(held) if (kind == Kind::Game || kind.is_first_result()) && text.starts_with(held) => {
            Fate::Repaired
        }
        Some(_) => Fate::Outdated,
        None if kind == Kind::Reset && would_hide_a_score(key, store) => Fate::Outdated,
        None => {
            let weighed = match kind {
                Kind::Game => weigh_game(key, text, store, backup),
                Kind::Study => weigh_study(key, text, store),
                _ => None,
            };
            return weighed.unwrap_or((Fate::Added, Vec::new()));
        }
    };
    (fate, Vec::new())
}

/// A score that was reset elsewhere, or whose reset was undone, stays as it is here.
fn would_hide_a_score(reset: &str, store: &Store) -> bool {
    let shown = || {
        let (variant, seats) = reset.strip_prefix("reset.")?.split_once(' ')?;
        Some(score(store, variant.parse().ok()?, Seats::named(seats)?))
    };
    shown().is_some_and(|it| it != Score::default())
}

/// `None` if no other state of the game is here.
fn weigh_game(
    key: &str,
    text: &str,
    store: &Store,
    backup: &Backup,
) -> Option<(Fate, Vec<String>)> {
    let revisions = store.revisions(items::game_key(key)?.id);
    revisions.first()?;
    let filed = read_game(key, text)?;
    // A revision that the file holds too was stored beside this one, so neither grew from the other.
    let (beside, others): (Vec<_>, Vec<_>) =
        revisions.iter().partition(|it| backup.has(&it.key.name()));
    if beside.iter().any(|held| stands_for(held, &filed)) {
        return Some((Fate::AlreadyHere, Vec::new()));
    }
    if others.iter().any(|held| outdates(held, &filed)) {
        return Some((Fate::Outdated, Vec::new()));
    }
    let earlier = others.iter().filter(|held| is_one_game(held, &filed));
    Some(taken(earlier.map(|it| it.key.name()).collect()))
}

/// Whether one revision can have been made from the other. If not, the game was played on in two
/// places, and is two games.
fn is_one_game(one: &Record, other: &Record) -> bool {
    let mut moves = one.line().iter().zip(other.line());
    one.help.undo || other.help.undo || moves.all(|(one, other)| one == other)
}

/// Whether `held` stays in place of `filed`: it has ended, or had a move at least as late.
fn outdates(held: &Record, filed: &Record) -> bool {
    let is_as_late = held.time >= filed.time;
    if is_one_game(held, filed) {
        is_as_late || held.outcome().is_some()
    } else {
        is_as_late && filed.outcome().is_none()
    }
}

fn weigh_study(key: &str, text: &str, store: &Store) -> Option<(Fate, Vec<String>)> {
    let filed = Study::read(key, text)?;
    let is_twin =
        |held: &Study| (held.id, &held.tree, &held.name) == (filed.id, &filed.tree, &filed.name);
    if store.studies().iter().any(|held| is_twin(held)) {
        return Some((Fate::AlreadyHere, Vec::new()));
    }
    if store.studies().iter().any(|held| held.grew_from(&filed)) {
        return Some((Fate::Outdated, Vec::new()));
    }
    let earlier = store.studies().iter().filter(|held| filed.grew_from(held));
    Some(taken(earlier.map(|it| it.key().to_owned()).collect()))
}

fn taken(outdated: Vec<String>) -> (Fate, Vec<String>) {
    if outdated.is_empty() {
        (Fate::Added, outdated)
    } else {
        (Fate::Updated, outdated)
    }
}
