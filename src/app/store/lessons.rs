//! Which lessons have been seen and finished. A key is only ever added, so tabs and backups merge.

use super::{cache::Store, items::Change, record::Record};
use crate::rules::Variant;

fn key(name: &str, state: &str) -> String {
    format!("lesson.{name}.{state}")
}

fn note(store: &mut Store, key: &str) {
    if store.get(key).is_none() {
        store.put(key, "1".to_owned());
    }
}

pub fn see(store: &mut Store, name: &str) {
    note(store, &key(name, "seen"));
}

pub fn finish(store: &mut Store, name: &str) {
    note(store, &key(name, "finished"));
}

pub fn is_seen(store: &Store, name: &str) -> bool {
    store.get(&key(name, "seen")).is_some()
}

pub fn is_finished(store: &Store, name: &str) -> bool {
    store.get(&key(name, "finished")).is_some()
}

/// The change that stops a lesson being offered.
pub fn declining(name: &str) -> Change {
    (key(name, "seen"), Some("1".to_owned()))
}

/// The variant whose lesson to offer beside `record`: only in the first game with those rules.
pub fn offer(store: &Store, record: &Record) -> Option<Variant> {
    let taught = |record: &Record| match record.variant() {
        Variant::UltimateCount => Variant::Ultimate,
        other => other,
    };
    let variant = taught(record);
    let is_earlier = |it: &Record| taught(it) == variant && it.key.id != record.key.id;
    let is_wanted = variant != Variant::Classic
        && record.outcome().is_none()
        && store.is_whole()
        && !is_seen(store, variant.name())
        && !store.games().iter().any(|it| is_earlier(it));
    is_wanted.then_some(variant)
}
