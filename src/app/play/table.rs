//! One game on the board, and its tie to the stored record.

use crate::app::common::Context;
use crate::app::store::{Counting, Fields, GameKey, Maker, Record, Seat, Seats, Store};
use crate::protocol::Level;
use crate::rules::{Board, Cell, Position};

/// What a change on the board does to the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tie {
    /// Nothing is stored yet. The first move makes a record.
    Fresh,
    /// Every change replaces the stored record, so taking back a last move withdraws its result.
    Own,
    /// It came from a link. Only a new move makes a record.
    Link,
    /// It is a stored game that ended elsewhere, and never changes. A new move makes another record.
    Finished,
}

const TIES: [(Tie, &str); 4] = [
    (Tie::Fresh, "fresh"),
    (Tie::Own, "own"),
    (Tie::Link, "link"),
    (Tie::Finished, "finished"),
];

#[derive(Clone, Debug)]
pub(super) struct Table {
    record: Record,
    tie: Tie,
    /// The Hints switch for this game alone, if it came with a setting.
    pub hints: Option<bool>,
    /// Another tab made the latest change, so the computer's moves are that tab's to make.
    pub is_following: bool,
}

impl Table {
    fn new(record: Record, tie: Tie) -> Self {
        Self {
            record,
            tie,
            hints: None,
            is_following: false,
        }
    }

    pub fn blank(start: Position, seats: Seats) -> Self {
        Self::new(Record::new(start, seats), Tie::Fresh)
    }

    pub fn given(record: Record) -> Self {
        Self::new(record, Tie::Link)
    }

    pub fn stored(record: Record) -> Self {
        let tie = record.outcome().map_or(Tie::Own, |_| Tie::Finished);
        Self::new(record, tie)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The key of the game, if it is the person's own and still to be finished.
    pub fn in_progress(&self) -> Option<GameKey> {
        (self.tie == Tie::Own && !self.record.line_is_finished()).then_some(self.record.key)
    }

    /// Changes the record, and stores it if that changed anything.
    pub fn edit(&mut self, context: &mut Context, change: &dyn Fn(&mut Record)) {
        let before = self.record.clone();
        change(&mut self.record);
        if self.tie == Tie::Own && self.record != before {
            self.record.key.revision = context.random();
            context.store.put_game(&self.record, Some(before.key));
        }
    }

    pub fn play(&mut self, cell: Cell, seat: Seat, context: &mut Context) {
        let (maker, now) = (Maker::Seat(seat), context.now);
        let is_new = self.record.next_move() != Some((cell, maker));
        let is_second_try = self.record.line_is_finished();
        self.edit(context, &|record| {
            if record.play(cell, maker).is_ok() && is_new {
                record.time = now.max(record.time);
            }
        });
        if is_new && self.tie != Tie::Own {
            if is_second_try {
                self.record.counting = Counting::Unscored;
            }
            self.store_anew(context);
        }
    }

    fn store_anew(&mut self, context: &mut Context) {
        (self.tie, self.record.key) = (Tie::Own, context.new_game_key());
        context.store.put_game(&self.record, None);
    }

    /// Before it leaves the board. A result that was taken back, and never played over, stands.
    pub fn put_away(&mut self, context: &mut Context) {
        if self.record.line_is_finished() {
            self.edit(context, &|record| record.go_to(usize::MAX));
        }
    }

    /// Takes up what another tab has made of the game. `false` if it has been deleted.
    pub fn follow(&mut self, store: &Store) -> bool {
        if matches!(self.tie, Tie::Fresh | Tie::Link) {
            return true;
        }
        let Some(latest) = store.game(self.record.key) else {
            return false;
        };
        if latest.key != self.record.key {
            *self = Self {
                hints: self.hints,
                is_following: true,
                ..Self::stored(latest.clone())
            };
        }
        true
    }

    /// The level whose turn it is after `ply` moves. People take over while the engine is down.
    pub fn level_at(&self, ply: usize, context: &Context) -> Option<Level> {
        let position = self.record.position_at(ply);
        let level = self.record.seats.of(position.turn()).level();
        level.filter(|_| position.outcome().is_none() && context.engine_works())
    }

    pub fn text(&self, store: &Store) -> String {
        let key = self.record.key.name();
        // A game that storage had no room for is stored afresh after a reload.
        let is_unsaved = self.tie == Tie::Own && store.is_unsaved(&key);
        let tie = if is_unsaved { Tie::Fresh } else { self.tie };
        let mut fields = Fields(self.record.text());
        fields.add("key", &key);
        for (known, name) in TIES {
            fields.add_if(known == tie, "tie", &name);
        }
        if let Some(on) = self.hints {
            fields.add("switch", &on);
        }
        fields.0
    }

    pub fn recalled(text: &str, is_own: bool, context: &mut Context) -> Option<Self> {
        let fields = Fields(text);
        let record = Record::read(GameKey::named(fields.get("key")?)?, text)?;
        let (tie, _) = (TIES.into_iter()).find(|it| Some(it.1) == fields.get("tie"))?;
        let mut table = match tie {
            Tie::Own if !is_own => Self::stored(record),
            _ => Self::new(record, tie),
        };
        if tie == Tie::Fresh && !table.record.line().is_empty() {
            // If the tab that could not store it is another, the game is that tab's to store.
            is_own.then(|| table.store_anew(context))?;
        }
        table.hints = fields.get("switch").and_then(|on| on.parse().ok());
        table.is_following = !is_own && table.record.seats.are_two_computers();
        Some(table)
    }
}
