//! The one file that holds all that is stored.

use super::{import::MARKER, library::Store};
use serde_json::Value;

const FORMAT: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    NotOne,
    CutOff,
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restored {
    /// The games that were not here already.
    pub games: usize,
}

/// JSON: `{"ninefold": 2, "items": [[key, text], …]}`. It holds what storage had no room for too.
pub fn backup(store: &Store) -> String {
    let quoted = |text: &String| serde_json::to_string(text).unwrap_or_default();
    let items = store.with_prefix("").iter().filter(|it| it.0 != MARKER);
    let items: Vec<_> = items
        .map(|(key, text)| format!("[{}, {}]", quoted(key), quoted(text)))
        .collect();
    let items = items.join(",\n");
    format!("{{\"ninefold\": {FORMAT}, \"items\": [\n{items}\n]}}\n")
}

/// Adds what the store lacks, and changes nothing that it has.
pub fn restore(store: &mut Store, file: &str) -> Result<Restored, BadBackup> {
    let json: Value = serde_json::from_str(file).map_err(|fault| {
        match fault.is_eof() && file.contains("\"ninefold\"") {
            true => BadBackup::CutOff,
            false => BadBackup::NotOne,
        }
    })?;
    let items = match (json["ninefold"].as_u64(), json["items"].as_array()) {
        (Some(FORMAT), Some(items)) => items,
        (Some(format), _) if format > FORMAT => return Err(BadBackup::Newer),
        _ => return Err(BadBackup::NotOne),
    };
    let before = store.games().len();
    for item in items {
        if let (Some(key), Some(text)) = (item[0].as_str(), item[1].as_str())
            && store.get(key).is_none()
        {
            store.put(key, text.to_owned());
        }
    }
    let games = store.games().len().saturating_sub(before);
    Ok(Restored { games })
}
