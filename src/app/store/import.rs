//! Bringing format 1 into the store. A tab of the release that wrote it may still be open and
//! playing, so its document is never changed, and importing it again adds only what is new.

use super::{
    fields::{Fields, fingerprint},
    format_1,
    library::Store,
    record::{GameKey, Record},
    score::BALANCE,
};

/// What has been imported in this browser, so that a game deleted since does not come back.
pub(super) const MARKER: &str = "imported";

#[derive(Debug, Default)]
pub struct Imported {
    /// The game that was on the board, if this tab or this browser is meeting format 2 for the first time.
    pub game: Option<Record>,
    /// Some of it could not be read, and this is the first time that it was tried.
    pub is_damaged: bool,
}

/// Imports the document that all tabs `shared`, and the `own` one that this tab kept through a reload.
pub fn import(store: &mut Store, shared: &str, own: Option<&str>) -> Imported {
    let marker = store.get(MARKER).map(str::to_owned);
    let earlier = Fields(marker.as_deref().unwrap_or(""));
    let source = fingerprint(shared);
    let is_new = earlier.number("source") != Some(source);
    if !is_new && own.is_none() {
        return Imported::default();
    }
    let origin = earlier.number("origin").unwrap_or(source);
    let mut seen: Vec<_> = (earlier.get("games").unwrap_or("").split(' '))
        .filter_map(GameKey::named)
        .collect();
    let (shared, own) = (format_1::read(shared), own.and_then(format_1::read));
    let is_damaged = is_new && shared.as_ref().is_none_or(|it| it.is_damaged);
    if let Some(shared) = &shared {
        store.put(&format!("{BALANCE}{origin:x}"), shared.balance.clone());
    }
    for document in own.iter().chain(&shared) {
        for record in document.games.iter().chain(&document.game) {
            if !record.is_blank() && !seen.contains(&record.key) {
                add_game(store, record, &mut seen);
            }
        }
        // An old tab saves its settings with every move, so a later save is no new choice.
        for (key, value) in document.preferences.iter().map(|it| it.item()) {
            if store.get(&key).is_none() {
                store.put(&key, value);
            }
        }
    }
    let seen: Vec<_> = seen.into_iter().map(GameKey::name).collect();
    let mut fields = Fields::default();
    (fields.add("origin", &origin).add("source", &source)).add("games", &seen.join(" "));
    store.put(MARKER, fields.0);
    let first_met = own.or(shared.filter(|_| marker.is_none()));
    let game = first_met.and_then(|it| it.game);
    Imported { game, is_damaged }
}

/// It takes the place of an earlier state of the same game, unless that had ended.
fn add_game(store: &mut Store, record: &Record, seen: &mut Vec<GameKey>) {
    let is_outdated = |key: &GameKey| {
        let stored = store.get(&key.name()).and_then(|it| Record::read(*key, it));
        stored.is_some_and(|it| it.outcome().is_none() && it.time / 1000 <= record.time / 1000)
    };
    let outdated = (seen.iter()).position(|key| key.id == record.key.id && is_outdated(key));
    store.put_game(record, outdated.map(|index| seen.remove(index)));
    seen.push(record.key);
}
