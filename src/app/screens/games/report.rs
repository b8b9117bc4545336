//! What the screen says of a restore, and of damage.

use crate::app::store::{BadBackup, Fate, Kind, Report, Store};
use crate::text::t;
use std::collections::BTreeMap;

/// The kind as the messages select on it. Kinds that a player would not tell apart share a name.
fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Game => "game",
        Kind::Study => "study",
        Kind::Puzzle => "puzzle",
        Kind::Daily => "daily",
        Kind::Preference => "setting",
        Kind::Reset | Kind::Balance => "score",
        Kind::Review => "review",
        Kind::Lesson | Kind::Mistake | Kind::Unknown | Kind::Marker => "other",
    }
}

/// The counts by name, with games first.
fn by_name(counts: impl Iterator<Item = (Kind, usize)>) -> Vec<(&'static str, usize)> {
    const ORDER: [&str; 8] = [
        "game", "study", "puzzle", "daily", "setting", "score", "review", "other",
    ];
    let mut totals: BTreeMap<&str, usize> = BTreeMap::new();
    for (kind, count) in counts {
        *totals.entry(name(kind)).or_default() += count;
    }
    let total = |name| Some((name, *totals.get(name)?));
    ORDER.into_iter().filter_map(total).collect()
}

/// What was taken, and then what was left.
pub(super) fn of_restore(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    for (kind, count) in by_name(report.of(Fate::Added)) {
        lines.push(t!("restore-added", kind = kind, count = count));
    }
    for (kind, count) in by_name(report.of(Fate::Updated)) {
        lines.push(t!("restore-updated", kind = kind, count = count));
    }
    for (kind, count) in by_name(report.of(Fate::Repaired)) {
        lines.push(t!("restore-repaired", kind = kind, count = count));
    }
    let count = |fate| Some(report.count(fate)).filter(|&count| count > 0);
    let left = [Fate::Outdated, Fate::Unreadable, Fate::NoRoom].map(count);
    if lines.is_empty() {
        lines.push(match (count(Fate::AlreadyHere), left) {
            (Some(_), [None, None, None]) => return vec![t!("restore-all-here")],
            (None, [None, None, None]) => t!("restore-empty"),
            _ => t!("restore-nothing"),
        });
    }
    for (kind, count) in by_name(report.of(Fate::NoRoom)) {
        lines.push(t!("restore-no-room", kind = kind, count = count));
    }
    lines.extend(count(Fate::NoRoom).map(|_| t!("restore-make-room")));
    lines.extend(count(Fate::Unreadable).map(|it| t!("restore-unreadable", count = it)));
    lines.extend(count(Fate::Outdated).map(|it| t!("restore-outdated", count = it)));
    lines.extend(count(Fate::AlreadyHere).map(|it| t!("restore-here", count = it)));
    lines
}

pub(super) fn of_bad_backup(fault: BadBackup) -> String {
    match fault {
        BadBackup::NotOne => t!("restore-not-a-backup"),
        BadBackup::CutOff => t!("restore-cut-off"),
        BadBackup::Garbled => t!("restore-garbled"),
        BadBackup::Newer => t!("restore-newer"),
    }
}

pub(super) fn of_damage(store: &Store) -> Vec<String> {
    let counts = by_name(store.damaged().map(|key| (Kind::of(key), 1)));
    let line = |(kind, count): (&str, usize)| t!("games-damaged", kind = kind, count = count);
    counts.into_iter().map(line).collect()
}
