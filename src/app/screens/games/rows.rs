//! One game or study as a row of the list.

use super::{action::Action, filter::Filter};
use crate::app::common::words;
use crate::app::store::{Counting, Delivery, Record, Store, Study, Subject};
use crate::rules::{Board, Outcome, Player, Position};
use crate::text::t;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub(super) enum Entry {
    Game(Rc<Record>),
    Study(Rc<Study>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: String,
    /// "You beat Hard".
    pub heading: String,
    /// "Ultimate", "43 moves", "with hints".
    pub details: Vec<String>,
    pub warning: Option<String>,
    pub position: Position,
    /// Milliseconds since 1970.
    pub time: u64,
    pub is_deleted: bool,
    pub open: Action,
    /// Deletes it, or brings it back if it is deleted.
    pub toggle: Action,
}

impl Entry {
    pub fn id(&self) -> String {
        match self {
            Self::Game(record) => record.key.name(),
            Self::Study(study) => format!("study.{}", study.id),
        }
    }

    pub fn time(&self) -> u64 {
        match self {
            Self::Game(record) => record.time,
            Self::Study(study) => study.time,
        }
    }

    pub fn passes(&self, filter: Filter) -> bool {
        match self {
            Self::Game(record) => filter.admits(record),
            Self::Study(study) => filter.admits_study(study),
        }
    }

    pub fn row(&self, store: &Store) -> Row {
        let (id, time) = (self.id(), self.time());
        match self {
            Self::Game(record) => Row {
                id,
                heading: heading(record),
                details: details(record),
                warning: store.warning(Subject::Game(record.key)),
                position: record.position(),
                time,
                is_deleted: false,
                open: Action::Open(record.key),
                toggle: Action::Delete(record.key),
            },
            Self::Study(study) => Row {
                id,
                heading: study.title(),
                details: vec![
                    t!("games-study"),
                    words::title(study.tree.start().variant()),
                    t!("games-moves", count = study.tree.move_count()),
                ],
                warning: store.warning(Subject::Study(study.id)),
                position: *study.tree.main_line().board(),
                time,
                is_deleted: false,
                open: Action::OpenStudy(study.id),
                toggle: Action::DeleteStudy(study.id),
            },
        }
    }

    pub fn deleted_row(&self, store: &Store) -> Row {
        Row {
            is_deleted: true,
            toggle: Action::Undelete(self.id()),
            ..self.row(store)
        }
    }
}

fn details(record: &Record) -> Vec<String> {
    let mut details = vec![
        words::title(record.variant()),
        t!("games-moves", count = record.ply()),
    ];
    for (holds, remark) in [
        (record.friend().is_some(), "by-link"),
        (record.remote.delivery == Delivery::Unsent, "unsent"),
        (record.help.hints, "hints"),
        (record.help.undo, "undo"),
        (record.help.rule_changed, "rule-changed"),
        (record.players().is_none(), "players-changed"),
        (record.counting == Counting::Unscored, "unscored"),
    ] {
        if holds {
            details.push(t!("games-remark", remark = remark));
        }
    }
    details
}

fn heading(record: &Record) -> String {
    let seats = match record.outcome() {
        Some(_) => record.players().unwrap_or_default(),
        None => record.seats,
    };
    let first = seats.you().unwrap_or(Player::X);
    let result = match record.outcome() {
        None if record.friend() == Some(record.position().turn()) => "waiting",
        None => "unfinished",
        Some(Outcome::Draw) => "drawn",
        Some(Outcome::Win(winner)) if winner == first => "won",
        Some(Outcome::Win(_)) => "lost",
    };
    let level = |side| Some(words::level(seats.of(side).level()?, record.variant()));
    let friend = record.friend().map(|side| record.remote.name(side));
    match (friend, level(first), level(first.other())) {
        (Some(""), ..) => t!("games-with-a-friend", result = result),
        (Some(friend), ..) => t!("games-with-friend", result = result, friend = friend),
        (None, Some(x), Some(o)) => t!("games-of-computers", result = result, x = x, o = o),
        (None, _, Some(level)) => t!("games-against", result = result, opponent = level),
        (None, _, None) => t!("games-of-two-people", result = result),
    }
}
