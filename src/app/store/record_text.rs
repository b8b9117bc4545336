//! A record as stored text. Reading replays it through the rules, so no text can make an illegal game.

use super::{
    fields::Fields,
    record::{Counting, GameKey, Help, Maker, Record},
    remote::Remote,
    seats::{Seat, Seats},
};
use crate::app::later::later;
use crate::notation::Reader;
use crate::protocol::Level;
use crate::rules::{Board, Cell, Player, Position, Variant};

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
        let number = |hex| u64::from_str_radix(hex, 16).ok();
        let (id, revision) = (number(id)?, number(revision)?.try_into().ok()?);
        Some(Self { id, revision })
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

impl Record {
    pub fn text(&self) -> String {
        let (start, line) = (self.start(), self.line());
        let cells: Vec<Cell> = line.iter().map(|it| it.0).collect();
        let sides = [start.turn(), start.turn().other()].into_iter().cycle();
        let is_usual = |(it, side): (&(Cell, Maker), _)| it.1 == Maker::Seat(self.seats.of(side));
        let makers: String = line.iter().map(|it| it.1.letter()).collect();
        let undone = line.len() - self.ply();
        let mut fields = Fields::default();
        fields
            .add("variant", &start.variant())
            .add("first", &start.turn().name())
            .add_if(self.is_set_up(), "position", &start)
            .add("players", &self.seats.name())
            .add_cells("moves", &cells)
            .add_if(!line.iter().zip(sides).all(is_usual), "by", &makers)
            .add_if(undone > 0, "undone", &undone)
            .add("time", &self.time);
        for (name, is_set) in [
            ("paused", self.paused),
            ("hints", self.help.hints),
            ("undo", self.help.undo),
            ("rule-changed", self.help.rule_changed),
            ("unscored", self.counting == Counting::Unscored),
            ("carried", self.counting == Counting::Carried),
        ] {
            fields.add_if(is_set, name, &1);
        }
        self.remote.write(&mut fields);
        fields.0
    }

    pub fn read(key: GameKey, text: &str) -> Option<Self> {
        let fields = Fields(text);
        let variant: Variant = fields.get("variant")?.parse().ok()?;
        let first: Player = fields.get("first")?.parse().ok()?;
        let reader = Reader::new().variant(variant).first(first);
        let start = match fields.get("position") {
            Some(position) => later(|| Some(*reader.read_str(position).ok()?.game.board()))?,
            None => Position::new(variant, first),
        };
        let mut record = Self::new(start, Seats::named(fields.get("players")?)?);
        let makers = fields.get("by").map(str::as_bytes);
        for (ply, cell) in fields.cells("moves")?.into_iter().enumerate() {
            let maker = match makers {
                Some(letters) => Maker::lettered(*letters.get(ply)?)?,
                None => Maker::Seat(record.seats.of(record.position().turn())),
            };
            record.play(cell, maker).ok()?;
        }
        if fields.has("undone") {
            let undone = fields.number("undone")?.try_into().ok()?;
            record.go_to(record.ply().checked_sub(undone)?);
        }
        record.key = key;
        record.time = fields.number("time")?;
        if record.friend().is_some() {
            record.remote = Remote::read(&fields)?;
        }
        record.paused = fields.has("paused");
        record.help = Help {
            hints: fields.has("hints"),
            undo: fields.has("undo"),
            rule_changed: fields.has("rule-changed"),
        };
        if fields.has("unscored") {
            record.counting = Counting::Unscored;
        } else if fields.has("carried") {
            record.counting = Counting::Carried;
        }
        Some(record)
    }
}
