//! The one file that holds all that is stored: `{"ninefold": 2, "items": [[key, text], …]}`.

use super::{cache::Store, items::Kind};
use serde::Deserialize;
use serde_json::Value;
use std::str::FromStr;

const FORMAT: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    NotOne,
    /// It begins as a backup file does, and ends too soon.
    CutOff,
    /// It begins as a backup file does, and is not JSON.
    Garbled,
    Newer,
}

/// The contents of a backup file.
#[derive(Clone, Debug)]
pub struct Backup {
    /// In order of key, and each key once.
    pub(super) items: Vec<(String, String)>,
    /// How many entries were not a key and a text.
    pub(super) malformed: usize,
}

#[derive(Deserialize)]
struct File {
    ninefold: u64,
    #[serde(default)]
    items: Value,
}

impl Store {
    /// The text of a backup file. It holds what is damaged, and what storage had no room for, too.
    pub fn backup(&self) -> String {
        let items = self.with_prefix("");
        let lines: Vec<_> = items
            .filter(|(key, _)| Kind::of(key) != Kind::Marker)
            .map(|(key, text)| format!("[{}, {}]", Value::from(key), Value::from(text)))
            .collect();
        // One item a line, for people who look inside.
        let lines = lines.join(",\n");
        format!("{{\"ninefold\": {FORMAT}, \"items\": [\n{lines}\n]}}\n")
    }
}

impl Backup {
    pub(super) fn has(&self, key: &str) -> bool {
        let place = self.items.binary_search_by_key(&key, |(key, _)| key);
        place.is_ok()
    }
}

impl FromStr for Backup {
    type Err = BadBackup;

    fn from_str(text: &str) -> Result<Self, BadBackup> {
        let text = text.trim_start_matches('\u{feff}');
        let file: File = serde_json::from_str(text).map_err(|fault| {
            if !text.contains("\"ninefold\"") || fault.is_data() {
                BadBackup::NotOne
            } else if fault.is_eof() {
                BadBackup::CutOff
            } else {
                BadBackup::Garbled
            }
        })?;
        let entries = match (file.ninefold, file.items) {
            (FORMAT, Value::Array(entries)) => entries,
            (format, _) if format > FORMAT => return Err(BadBackup::Newer),
            _ => return Err(BadBackup::NotOne),
        };
        let count = entries.len();
        let mut items: Vec<(String, String)> = entries
            .into_iter()
            .filter_map(|entry| serde_json::from_value(entry).ok())
            .collect();
        items.retain(|(key, _)| !key.contains(char::is_control));
        let malformed = count - items.len();
        items.retain(|(key, _)| Kind::of(key) != Kind::Marker);
        items.sort_by(|one, other| one.0.cmp(&other.0));
        items.dedup_by(|one, other| one.0 == other.0);
        Ok(Self { items, malformed })
    }
}
