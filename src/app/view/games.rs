//! The variants' names and rules, and the list of recent games.

use crate::app::{App, Seat, shelf::Record, words};
use crate::rules::{Outcome, Player, Position, Variant};

pub fn title(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "Classic",
        Variant::Nested => "Nested",
        Variant::Ultimate => "Ultimate",
        Variant::UltimateCount => "Ultimate, most grids",
    }
}

/// The rules in a few lines. The first is the gist.
pub fn rules(variant: Variant) -> &'static [&'static str] {
    const SENDS: &str = "Your cell sends your opponent to the matching grid.";
    const LINES: &str = "Three in a row win a grid, and three grids in a row win the game.";
    const CLOSED: &str = "A won or full grid is closed. Sent there, you may play in any open grid.";
    match variant {
        Variant::Classic => &[
            "Get three in a row: across, down or diagonally.",
            "Take turns to mark an empty cell. A full board with no line is a draw.",
        ],
        Variant::Nested => &[
            "Play in any open grid. Win three grids in a row.",
            "Three in a row win a grid and close it.",
            "A grid that fills with no line goes to whoever filled it.",
            "With no three grids in a row at the end, the last move wins.",
        ],
        Variant::Ultimate => &[
            SENDS,
            LINES,
            CLOSED,
            "With no three grids in a row at the end, it is a draw.",
        ],
        Variant::UltimateCount => &[
            SENDS,
            LINES,
            CLOSED,
            "With no three grids in a row at the end, more grids wins. Equal is a draw.",
        ],
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameEntry {
    pub id: u32,
    /// "Ultimate: won by X".
    pub heading: String,
    /// "Person against Hard, 43 moves".
    pub detail: String,
    pub position: Position,
    /// Seconds since 1970.
    pub time: u32,
    /// It is on the board now.
    pub current: bool,
}

impl App {
    /// Latest first.
    pub fn recent_games(&self) -> Vec<GameEntry> {
        let entry = |record: &Record| {
            let (game, variant) = (record.game(), record.game().variant());
            let state = match game.outcome() {
                None => "unfinished".to_owned(),
                Some(Outcome::Draw) => "drawn".to_owned(),
                Some(Outcome::Win(winner)) => format!("won by {winner}"),
            };
            let players = match Player::ALL.map(|player| record.seats.of(player)) {
                _ if !record.played => "Opened".to_owned(),
                [Seat::Person, Seat::Person] => "Two people".to_owned(),
                [x, o] => format!("{} against {}", x.label(variant), o.label(variant)),
            };
            GameEntry {
                id: record.id,
                heading: format!("{}: {state}", title(variant)),
                detail: format!("{players}, {}", words::count(game.moves().len(), "move")),
                position: *game.board(),
                time: record.time,
                current: record.id == self.record.id && game == self.game(),
            }
        };
        self.shelf.games.iter().map(entry).collect()
    }
}
