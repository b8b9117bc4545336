//! A record as stored text. Reading replays it through the rules, so no text can make an illegal game.

use super::{
    channel::{ChannelKey, Member},
    clock::Clock,
    fields::{self, flag, is_unset},
    record::{Counting, GameKey, Help, Maker, Record},
    remote::{Declaration, Delivery, Remote},
    seats::{Seat, Seats},
};
use crate::game::MoveLine;
use crate::notation::Reader;
use crate::protocol::Level;
use crate::rules::{Board, Cell, Player, Position, Variant};
use serde::{Deserialize, Serialize};
use std::str;

/// The fields, in the order of their writing. The key of a game imported from format 1 is a hash
/// of its text, so that order and each spelling must stay.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Stored {
    variant: String,
    first: String,
    position: Option<String>,
    players: String,
    /// Two digits a move.
    #[serde(default)]
    moves: String,
    /// A letter for each move's maker, where `players` does not say.
    by: Option<String>,
    undone: Option<usize>,
    time: u64,
    #[serde(default, with = "flag", skip_serializing_if = "is_unset")]
    paused: bool,
    #[serde(default, with = "flag", skip_serializing_if = "is_unset")]
    hints: bool,
    #[serde(default, with = "flag", skip_serializing_if = "is_unset")]
    undo: bool,
    #[serde(default, with = "flag", skip_serializing_if = "is_unset")]
    rule_changed: bool,
    #[serde(default, with = "flag", skip_serializing_if = "is_unset")]
    unscored: bool,
    #[serde(default, with = "flag", skip_serializing_if = "is_unset")]
    carried: bool,
    #[serde(rename = "x")]
    x_name: Option<String>,
    #[serde(rename = "xw")]
    x_declaration: Option<Declaration>,
    #[serde(rename = "o")]
    o_name: Option<String>,
    #[serde(rename = "ow")]
    o_declaration: Option<Declaration>,
    #[serde(rename = "post")]
    delivery: Option<Delivery>,
    opponent_rating: Option<u16>,
    channel: Option<ChannelKey>,
    x_member: Option<Member>,
    o_member: Option<Member>,
    takebacks: Option<u16>,
    takeback_request: Option<usize>,
    clock: Option<Clock>,
    clock_since: Option<u64>,
    #[serde(default, with = "flag", skip_serializing_if = "is_unset")]
    clock_confirmed: bool,
}

impl GameKey {
    pub(super) const PREFIX: &str = "game.";

    /// What the keys of all revisions of a game begin with.
    pub(super) fn prefix_of(id: u64) -> String {
        format!("{}{id:x}.", Self::PREFIX)
    }

    pub fn name(self) -> String {
        format!("{}{:x}", Self::prefix_of(self.id), self.revision)
    }

    pub fn named(name: &str) -> Option<Self> {
        let (id, revision) = name.strip_prefix(Self::PREFIX)?.split_once('.')?;
        Some(Self {
            id: u64::from_str_radix(id, 16).ok()?,
            revision: u32::from_str_radix(revision, 16).ok()?,
        })
    }
}

impl Maker {
    /// A level is the last digit of its rung.
    fn letter(self) -> char {
        match self {
            Self::Given => 'g',
            Self::Seat(Seat::Person) => 'p',
            Self::Seat(Seat::Friend) => 'f',
            Self::Seat(Seat::Computer(level)) => char::from(b'0' + level.rung() % 10),
        }
    }

    fn lettered(letter: u8) -> Option<Self> {
        Some(Self::Seat(match letter {
            b'g' => return Some(Self::Given),
            b'p' => Seat::Person,
            b'f' => Seat::Friend,
            b'0' => Seat::Computer(Level::Best),
            digit => Seat::Computer(Level::from_rung(digit.wrapping_sub(b'0'))?),
        }))
    }
}

/// Who makes each move if nobody else ever takes a side.
fn usual_makers(line: &MoveLine, seats: Seats) -> Vec<Maker> {
    let first = line.start().turn();
    let makers = [first, first.other()].map(|side| Maker::Seat(seats.of(side)));
    let makers = makers.into_iter().cycle();
    makers.take(line.moves().len()).collect()
}

impl Record {
    pub fn text(&self) -> String {
        let start = self.start();
        let is_usual = self.makers() == usual_makers(self.move_line(), self.seats);
        fields::write(&Stored {
            variant: start.variant().to_string(),
            first: start.turn().name().to_owned(),
            position: self.is_set_up().then(|| start.to_string()),
            players: self.seats.name(),
            moves: self.line().iter().map(Cell::to_string).collect(),
            by: (!is_usual).then(|| self.makers().iter().map(|it| it.letter()).collect()),
            undone: Some(self.line().len() - self.ply()).filter(|&it| it > 0),
            time: self.time,
            paused: self.paused,
            hints: self.help.hints,
            undo: self.help.undo,
            rule_changed: self.help.rule_changed,
            unscored: self.counting == Counting::Unscored,
            carried: self.counting == Counting::Carried,
            x_name: self.remote.encoded_name(Player::X),
            x_declaration: self.remote.declaration(Player::X),
            o_name: self.remote.encoded_name(Player::O),
            o_declaration: self.remote.declaration(Player::O),
            delivery: Some(self.remote.delivery).filter(|&it| it != Delivery::InSync),
            opponent_rating: self.opponent_rating,
            channel: self.remote.key,
            x_member: self.remote.member(Player::X),
            o_member: self.remote.member(Player::O),
            takebacks: Some(self.remote.takebacks).filter(|&it| it > 0),
            takeback_request: self.remote.takeback_request,
            clock: self.clock,
            clock_since: self.clock.and_then(|it| it.since),
            clock_confirmed: self.clock.is_some_and(|it| it.is_confirmed),
        })
    }

    pub fn read(key: GameKey, text: &str) -> Option<Self> {
        let stored: Stored = fields::read(text)?;
        let seats = Seats::named(&stored.players)?;
        let line = stored.line()?;
        let makers = match &stored.by {
            Some(letters) => letters
                .bytes()
                .map(Maker::lettered)
                .collect::<Option<_>>()?,
            None => usual_makers(&line, seats),
        };
        let mut record = Self::of_line(line, makers, seats)?;
        if let Some(undone) = stored.undone {
            record.go_to(record.ply().checked_sub(undone)?);
        }
        if record.friend().is_some() {
            record.remote = Remote::decode(
                [stored.x_name.as_deref(), stored.o_name.as_deref()],
                [stored.x_declaration, stored.o_declaration],
            )?;
            record.remote.delivery = stored.delivery.unwrap_or_default();
            record.remote.key = stored.channel;
            record.remote.members = [stored.x_member, stored.o_member];
            record.remote.takebacks = stored.takebacks.unwrap_or(0);
            record.remote.takeback_request = stored.takeback_request;
        }
        record.clock = stored.clock.map(|clock| Clock {
            since: stored.clock_since,
            is_confirmed: stored.clock_confirmed,
            ..clock
        });
        record.key = key;
        record.time = stored.time;
        record.paused = stored.paused;
        record.opponent_rating = stored.opponent_rating;
        record.help = Help {
            hints: stored.hints,
            undo: stored.undo,
            rule_changed: stored.rule_changed,
        };
        if stored.unscored {
            record.counting = Counting::Unscored;
        } else if stored.carried {
            record.counting = Counting::Carried;
        }
        Some(record)
    }
}

impl Stored {
    fn line(&self) -> Option<MoveLine> {
        let variant: Variant = self.variant.parse().ok()?;
        let first: Player = self.first.parse().ok()?;
        let start = match &self.position {
            Some(position) => {
                let reader = Reader::new().variant(variant).first(first);
                *reader.read_str(position).ok()?.game.board()
            }
            None => Position::new(variant, first),
        };
        let cell = |digits| str::from_utf8(digits).ok()?.parse().ok();
        let moves: Option<Vec<Cell>> = self.moves.as_bytes().chunks(2).map(cell).collect();
        MoveLine::replay(start, &moves?).ok()
    }
}
