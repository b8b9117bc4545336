//! Reading saved format 1: one JSON document with the settings, games and scores. An item that
//! cannot be read costs that item alone.

use super::{
    fields::{self, fingerprint},
    preferences::{Flag, Preference, Theme},
    record::{Counting, GameKey, Maker, Record},
    score::pairing,
    seats::Seats,
};
use crate::notation::Reader;
use crate::rules::Board;
use serde_json::Value;

/// Where format 1 has its one document, in each area of storage.
pub(super) const FORMAT_1: &str = "ninefold";

#[derive(Default)]
pub(super) struct Document {
    /// The key and text of each preference.
    pub preferences: Vec<(String, String)>,
    /// The game on the board.
    pub game: Option<Record>,
    pub games: Vec<Record>,
    /// The scores, as the text of a balance.
    pub balance: String,
    pub is_damaged: bool,
}

pub(super) fn read(text: &str) -> Option<Document> {
    let json: Value = serde_json::from_str(text).ok()?;
    json["version"].as_u64().filter(|&version| version == 1)?;
    let list = |name| json[name].as_array().map_or(&[][..], Vec::as_slice);
    let mut document = Document {
        preferences: preferences(&json["settings"]),
        game: record(&json["game"]),
        games: list("games").iter().filter_map(record).collect(),
        ..Document::default()
    };
    order_within_seconds(&mut document.games);
    let scores: Vec<_> = list("scores").iter().filter_map(totals).collect();
    document.is_damaged = scores.len() < list("scores").len()
        || document.games.len() < list("games").len()
        || document.game.is_none();
    document.balance = fields::write(&scores);
    Some(document)
}

/// Format 1 has whole seconds, and lists the latest game first. Each game is put at the end of
/// its second, just before those listed above it, so that none changes places with another.
fn order_within_seconds(games: &mut [Record]) {
    for alike in games.chunk_by_mut(|one, other| one.time == other.time) {
        for (game, millis) in alike.iter_mut().zip((0..1000).rev()) {
            game.time = game.time.saturating_add(millis);
        }
    }
}

fn preferences(settings: &Value) -> Vec<(String, String)> {
    let word = |name| settings[name].as_str();
    let flag = |flag: Flag| Some(Preference::Flag(flag, settings[flag.name()].as_bool()?));
    let others = [
        word("theme").and_then(Theme::named).map(Preference::Theme),
        word("hints_for").map(|only| Preference::HintsFor(only.parse().ok())),
    ];
    let seats = word("seats").and_then(Seats::named);
    let seats = seats.map(|_| ("pref.seats".to_owned(), settings["seats"].to_string()));
    let chosen = Flag::ALL.into_iter().map(flag).chain(others).flatten();
    chosen.map(Preference::item).chain(seats).collect()
}

/// The key follows from the entry alone, so every tab that imports it makes the same item.
fn record(entry: &Value) -> Option<Record> {
    let game = Reader::new().read_str(entry["link"].as_str()?).ok()?.game;
    let seats = Seats::named(entry["seats"].as_str()?)?;
    let played = entry["played"].as_bool()?;
    let mut record = Record::new(*game.beginning().board(), seats);
    for cell in game.moves() {
        let seat = seats.of(record.position().turn());
        let maker = if played {
            Maker::Seat(seat)
        } else {
            Maker::Given
        };
        record.play(cell, maker).ok()?;
    }
    let undone = entry["undone"].as_u64()?.try_into().ok()?;
    record.go_to(record.ply().checked_sub(undone)?);
    record.paused = undone > 0 && seats.are_two_computers();
    record.time = entry["time"].as_u64()?.checked_mul(1000)?;
    if record.outcome().is_some() {
        record.counting = Counting::Carried;
    }
    record.key = GameKey {
        id: entry["id"].as_u64()?,
        revision: fingerprint(&record.text()) as u32,
    };
    Some(record)
}

/// A field of the balance: the pairing, and its wins for X, wins for O and draws.
fn totals(entry: &Value) -> Option<(String, String)> {
    let variant = entry["variant"].as_str()?.parse().ok()?;
    let seats = Seats::named(entry["seats"].as_str()?)?;
    let count = |name| entry[name].as_u64();
    let totals = format!("{} {} {}", count("x")?, count("o")?, count("draws")?);
    Some((pairing(variant, seats), totals))
}
