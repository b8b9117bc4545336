//! The list of games as it is to be drawn.

use super::{
    filter::Filter,
    reducer::{Games, PAGE},
};
use crate::app::common::{Context, words};
use crate::app::store::{Counting, GameKey, Post, Record, Seats};
use crate::rules::{Board, Outcome, Player, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub key: GameKey,
    /// "You beat Hard".
    pub heading: String,
    /// "Ultimate, 43 moves, with hints".
    pub detail: String,
    pub position: Position,
    /// Milliseconds since 1970.
    pub time: u64,
    pub is_deleted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GamesView {
    pub filter: Filter,
    /// Latest first.
    pub rows: Vec<Row>,
    /// How many games the filter lets through, and how many there are.
    pub listed: usize,
    pub stored: usize,
    pub has_more: bool,
    pub damaged: usize,
}

impl Games {
    pub fn view(&self, context: &Context) -> GamesView {
        let games = context.store.games();
        let listed = || games.iter().rev().filter(|it| self.filter.admits(it));
        let shown = (self.more_pages + 1) * PAGE;
        let mut rows: Vec<Row> = listed().take(shown).map(|it| row(it, false)).collect();
        for (record, _) in self.deleted.iter().filter(|it| self.filter.admits(&it.0)) {
            let place = rows.partition_point(|it| it.time > record.time);
            rows.insert(place, row(record, true));
        }
        let listed = listed().count();
        GamesView {
            filter: self.filter,
            rows,
            listed,
            stored: games.len(),
            has_more: listed > shown,
            damaged: context.store.damaged_games(),
        }
    }
}

fn row(record: &Record, is_deleted: bool) -> Row {
    let mut detail = format!(
        "{}, {}",
        words::title(record.variant()),
        words::count(record.ply(), "move")
    );
    for (holds, remark) in [
        (record.friend().is_some(), "by link"),
        (record.remote.post == Post::Unsent, "not sent yet"),
        (record.help.hints, "with hints"),
        (record.help.undo, "with undo"),
        (record.help.rule_changed, "rule changed"),
        (record.players().is_none(), "players changed"),
        (record.counting == Counting::Unscored, "unscored"),
    ] {
        if holds {
            detail.extend([", ", remark]);
        }
    }
    Row {
        key: record.key,
        heading: heading(record),
        detail,
        position: record.position(),
        time: record.time,
        is_deleted,
    }
}

fn heading(record: &Record) -> String {
    let seats = match record.outcome() {
        Some(_) => record.players().unwrap_or_default(),
        None => record.seats,
    };
    let name = |side| words::player(side, seats, record.variant());
    let first = seats.you().unwrap_or(Player::X);
    let (one, mut other) = (name(first), name(first.other()));
    if let Some(side) = record.friend() {
        words::friend(record, "your friend").clone_into(&mut other);
        match (record.outcome(), record.position().turn() == side) {
            (None, true) => return format!("{}'s turn", words::friend(record, "Your friend")),
            (None, false) => return format!("Your turn against {other}"),
            _ => {}
        }
    }
    match (record.outcome(), seats == Seats::default()) {
        (None, true) => "Unfinished".to_owned(),
        (None, false) => format!("Unfinished: {one} against {other}"),
        (Some(Outcome::Draw), true) => "Draw".to_owned(),
        (Some(Outcome::Draw), false) => format!("{one} drew with {other}"),
        (Some(Outcome::Win(winner)), true) => format!("{winner} won"),
        (Some(Outcome::Win(winner)), false) if winner == first => format!("{one} beat {other}"),
        (Some(Outcome::Win(_)), false) => format!("{one} lost to {other}"),
    }
}
