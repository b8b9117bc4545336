//! The saved format. Games are kept as links and replayed through the rules,
//! so no saved text can make an illegal game.
//!
//! A change of shape needs a new version number, a reader for the old one, and
//! a fixture in `tests/app/fixtures`.

use super::{
    Score, Seat, Seats, Settings, Theme,
    shelf::{Record, Shelf, Tally},
    timeline::Timeline,
};
use crate::game::NextGame;
use crate::notation;
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

pub(super) struct Contents {
    pub settings: Settings,
    pub record: Record,
    pub shelf: Shelf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Document {
    version: u64,
    settings: SavedSettings,
    game: SavedGame,
    games: Vec<SavedGame>,
    scores: Vec<SavedScore>,
}

#[derive(Serialize, Deserialize)]
struct SavedSettings {
    seats: String,
    hints: bool,
    hints_for: String,
    confirm: bool,
    count_grids: bool,
    winner_starts: bool,
    swap_after_draw: bool,
    theme: String,
    shortcuts: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    id: u32,
    /// With every move, undone ones too.
    link: String,
    undone: u32,
    seats: String,
    played: bool,
    counted: bool,
    time: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedScore {
    variant: String,
    seats: String,
    x: u32,
    o: u32,
    draws: u32,
}

pub(super) fn write(settings: Settings, record: &Record, shelf: &Shelf) -> String {
    let document = Document {
        version: VERSION,
        settings: SavedSettings::from(settings),
        game: SavedGame::from(record),
        games: shelf.games.iter().map(SavedGame::from).collect(),
        scores: shelf.tallies.iter().map(SavedScore::from).collect(),
    };
    serde_json::to_string(&document).expect("strings, numbers and flags always serialize")
}

pub(super) fn read(text: &str) -> Result<Contents, Unreadable> {
    let contents = match serde_json::from_str(text) {
        Ok(Versioned { version: VERSION }) => serde_json::from_str(text).ok().and_then(contents),
        Ok(Versioned { version }) if version > VERSION => return Err(Unreadable::Newer),
        _ => None,
    };
    contents.ok_or(Unreadable::Damaged)
}

fn contents(document: Document) -> Option<Contents> {
    let mut shelf = Shelf::default();
    for game in &document.games {
        shelf.games.push(game.record()?);
    }
    for score in &document.scores {
        shelf.tallies.push(score.tally()?);
    }
    Some(Contents {
        settings: document.settings.settings()?,
        record: document.game.record()?,
        shelf,
    })
}

/// X's seat, then O's: "person hard".
fn write_seats(seats: Seats) -> String {
    format!("{} {}", seats.x.name(), seats.o.name())
}

fn read_seats(text: &str) -> Option<Seats> {
    let (x, o) = text.split_once(' ')?;
    let (x, o) = (Seat::named(x)?, Seat::named(o)?);
    Some(Seats { x, o })
}

const BOTH: &str = "both";

impl From<Settings> for SavedSettings {
    fn from(settings: Settings) -> Self {
        Self {
            seats: write_seats(settings.seats),
            hints: settings.hints,
            hints_for: settings.hints_for.map_or(BOTH, |it| it.name()).to_owned(),
            confirm: settings.confirm,
            count_grids: settings.count_grids,
            winner_starts: settings.next_game.winner_starts,
            swap_after_draw: settings.next_game.swap_after_draw,
            theme: settings.theme.name().to_owned(),
            shortcuts: settings.shortcuts,
        }
    }
}

impl SavedSettings {
    fn settings(&self) -> Option<Settings> {
        Some(Settings {
            seats: read_seats(&self.seats)?,
            hints: self.hints,
            hints_for: match self.hints_for.as_str() {
                BOTH => None,
                player => Some(player.parse().ok()?),
            },
            confirm: self.confirm,
            count_grids: self.count_grids,
            next_game: NextGame {
                winner_starts: self.winner_starts,
                swap_after_draw: self.swap_after_draw,
            },
            theme: (Theme::ALL.into_iter()).find(|theme| theme.name() == self.theme)?,
            shortcuts: self.shortcuts,
        })
    }
}

impl From<&Record> for SavedGame {
    fn from(record: &Record) -> Self {
        Self {
            id: record.id,
            link: notation::link(record.timeline.at(usize::MAX).game(), false),
            undone: record.timeline.ahead() as u32,
            seats: write_seats(record.seats),
            played: record.played,
            counted: record.counted,
            time: record.time,
        }
    }
}

impl SavedGame {
    fn record(&self) -> Option<Record> {
        let mut timeline = Timeline::new(self.link.parse().ok()?);
        (0..self.undone).all(|_| timeline.back()).then_some(Record {
            id: self.id,
            timeline,
            seats: read_seats(&self.seats)?,
            played: self.played,
            counted: self.counted,
            time: self.time,
        })
    }
}

impl From<&Tally> for SavedScore {
    fn from(tally: &Tally) -> Self {
        Self {
            variant: tally.variant.name().to_owned(),
            seats: write_seats(tally.seats),
            x: tally.score.x,
            o: tally.score.o,
            draws: tally.score.draws,
        }
    }
}

impl SavedScore {
    fn tally(&self) -> Option<Tally> {
        let Self { x, o, draws, .. } = *self;
        Some(Tally {
            variant: self.variant.parse().ok()?,
            seats: read_seats(&self.seats)?,
            score: Score { x, o, draws },
        })
    }
}
