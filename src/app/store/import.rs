//! Bringing format 1 into the store. A tab of the release that wrote it may still be open and
//! playing, so its document is never changed, and importing it again adds only what is new.

use super::{
    cache::Store,
    fields::{self, fingerprint},
    format_1::{self, FORMAT_1},
    loading::Load,
    record::{GameKey, Record},
    score::BALANCE,
};
use crate::app::storage::{Area, Storage};
use serde::{Deserialize, Serialize};

const MARKER: &str = "imported";

/// What has been imported in this browser.
#[derive(Serialize, Deserialize)]
struct Marker {
    /// Names the balance: the fingerprint of the document when it was first met.
    origin: u64,
    /// The fingerprint of the document when it was last met.
    source: u64,
    /// The keys of its games, so that one deleted since does not come back.
    games: String,
    /// Some of it could not be read, and the person has not dismissed the notice of that.
    #[serde(
        default,
        with = "fields::flag",
        skip_serializing_if = "fields::is_unset"
    )]
    damaged: bool,
}

impl Store {
    fn marker(&self) -> Option<Marker> {
        fields::read(self.get(MARKER)?)
    }

    pub fn has_damaged_import(&self) -> bool {
        self.marker().is_some_and(|it| it.damaged)
    }

    pub fn accept_damaged_import(&mut self) {
        if let Some(mut marker) = self.marker() {
            marker.damaged = false;
            self.put(MARKER, fields::write(&marker));
        }
    }

    /// Imports the document that all tabs share, and the `own` one that this tab kept through a
    /// reload. Gives the game on the board of a document that is met for the first time.
    pub(super) fn import_format_1(
        &mut self,
        storage: &dyn Storage,
        own: Option<&str>,
    ) -> Option<Record> {
        let shared = storage.get(Area::Local, FORMAT_1)?;
        let source = fingerprint(&shared);
        let earlier = self.marker();
        let is_new = earlier.as_ref().is_none_or(|it| it.source != source);
        if !is_new && own.is_none() {
            return None;
        }
        self.read_on(storage, Load::All);
        let is_first = self.get(MARKER).is_none();
        let origin = match &earlier {
            Some(marker) => marker.origin,
            None if is_first => source,
            // The marker is damaged, and a second balance would count every game twice.
            None => self.first_balance().unwrap_or(source),
        };
        let seen = earlier.iter().flat_map(|it| it.games.split(' '));
        let mut seen: Vec<_> = seen.filter_map(GameKey::named).collect();
        let shared = format_1::read(&shared);
        let own = own.and_then(format_1::read);
        let damaged = earlier.is_some_and(|it| it.damaged)
            || (is_new && shared.as_ref().is_none_or(|it| it.is_damaged));
        if let Some(shared) = &shared {
            self.put(&format!("{BALANCE}{origin:x}"), shared.balance.clone());
        }
        for document in own.iter().chain(&shared) {
            for record in document.games.iter().chain(&document.game) {
                if !record.is_blank() && !seen.contains(&record.key) {
                    self.import_game(record, &mut seen);
                }
            }
            // An old tab saves its settings with every move, so a later save is no new choice.
            for (key, value) in &document.preferences {
                if self.get(key).is_none() {
                    self.put(key, value.clone());
                }
            }
        }
        let games: Vec<_> = seen.into_iter().map(GameKey::name).collect();
        let marker = Marker {
            origin,
            source,
            games: games.join(" "),
            damaged,
        };
        self.put(MARKER, fields::write(&marker));
        own.or(shared.filter(|_| is_first))?.game
    }

    fn first_balance(&self) -> Option<u64> {
        let (key, _) = self.with_prefix(BALANCE).next()?;
        u64::from_str_radix(&key[BALANCE.len()..], 16).ok()
    }

    /// It takes the place of an earlier state of the same game, unless that had ended.
    fn import_game(&mut self, record: &Record, seen: &mut Vec<GameKey>) {
        let is_outdated = |key: &GameKey| {
            let stored = self.get(&key.name()).and_then(|it| Record::read(*key, it));
            stored.is_some_and(|it| it.outcome().is_none() && it.time / 1000 <= record.time / 1000)
        };
        let is_earlier_state = |key: &GameKey| key.id == record.key.id && is_outdated(key);
        let outdated = seen.iter().position(is_earlier_state);
        self.put_game(record, outdated.map(|index| seen.remove(index)));
        seen.push(record.key);
    }
}
