//! One board's game, and how it stands to the stored record.

use super::allowance::press_clock;
use crate::app::common::{Context, Effect};
use crate::app::store::{Counting, GameKey, Maker, Record, Seat, Store, fields};
use crate::rules::{Board, Cell, Position, Variant};
use serde::{Deserialize, Serialize};

/// What a change on the board does to the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Origin {
    /// An empty board that nobody has set up, so it goes by the preferences.
    #[serde(rename = "fresh")]
    Preferred,
    /// Its set-up can still change. The person's first move stores it.
    #[serde(rename = "link")]
    Unstored,
    /// Every change replaces the stored record.
    #[default]
    #[serde(rename = "own")]
    Stored,
    /// The stored record has ended, and never changes. The board only looks at it.
    #[serde(rename = "finished")]
    Finished,
}

/// What a saved view holds besides the record's own fields.
#[derive(Serialize, Deserialize)]
struct SavedSlot {
    key: String,
    #[serde(rename = "tie", default)]
    origin: Origin,
    #[serde(rename = "switch")]
    hints: Option<bool>,
}

#[derive(Clone, Debug)]
pub(super) struct Slot {
    record: Record,
    origin: Origin,
    /// The Hints switch for this game alone, if it has its own.
    pub hints: Option<bool>,
    /// Another tab made the latest change, so the computer's moves are that tab's to make.
    pub is_following: bool,
}

impl Slot {
    fn new(record: Record, origin: Origin) -> Self {
        Self {
            record,
            origin,
            hints: None,
            is_following: false,
        }
    }

    pub fn preferred(variant: Variant, store: &Store) -> Self {
        let start = Position::new(store.preferred(variant), variant.default_starter());
        Self {
            origin: Origin::Preferred,
            ..Self::unstored(Record::new(start, store.players(variant)))
        }
    }

    /// Two computers wait to be started.
    pub fn unstored(mut record: Record) -> Self {
        record.paused = record.seats.are_two_computers();
        Self::new(record, Origin::Unstored)
    }

    /// A friend's game goes on being stored after its end, as links about it may still come and go.
    pub fn stored(record: Record) -> Self {
        if record.outcome().is_some() && record.friend().is_none() {
            Self::new(record, Origin::Finished)
        } else {
            Self::new(record, Origin::Stored)
        }
    }

    /// A game by link, whose revision is 0 until it is stored.
    pub fn by_link(record: Record) -> Self {
        match record.key.revision {
            0 => Self::unstored(record),
            _ => Self::stored(record),
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether its person has moved, and it has no result yet.
    pub fn is_under_way(&self) -> bool {
        self.origin == Origin::Stored && self.record.outcome().is_none()
    }

    /// Whether the game has a result, though the board may show an earlier position.
    pub fn is_over(&self) -> bool {
        self.record.outcome().is_some()
            || (self.origin != Origin::Stored && self.record.final_outcome().is_some())
    }

    /// Changes the record, and stores it if the game is under way and that changed anything.
    pub fn edit(&mut self, context: &mut Context, change: impl FnOnce(&mut Record)) {
        let before = self.record.clone();
        change(&mut self.record);
        if self.origin == Origin::Stored && self.record != before {
            self.record.key.revision = context.random();
            self.store(Some(before.key), context);
        }
    }

    /// A move that the line has next is only made again. Any other is a new move, which begins a
    /// game of its own if this one is over.
    pub fn play(&mut self, cell: Cell, seat: Seat, with_hints: bool, context: &mut Context) {
        let maker = Maker::Seat(seat);
        let now = context.now;
        let is_new = self.record.next_move() != Some((cell, maker));
        let is_second_try = is_new && self.is_over();
        let was_stored = self.origin == Origin::Stored;
        self.edit(context, |record| {
            press_clock(record, now);
            if record.play(cell, maker).is_ok() && is_new {
                record.time = now.max(record.time);
                record.run_clock(now);
                record.help.hints |= with_hints;
            }
            if is_second_try {
                record.counting = Counting::Unscored;
                record.opponent_rating = None;
            }
        });
        if was_stored || !is_new {
            return;
        }
        self.origin = Origin::Unstored;
        if seat == Seat::Person || self.record.seats.are_two_computers() {
            self.record.key = context.new_game_key();
            self.store(None, context);
        }
    }

    fn store(&mut self, replaces: Option<GameKey>, context: &mut Context) {
        self.origin = Origin::Stored;
        if self.record.outcome().is_some() {
            self.origin = Origin::Finished;
            self.record.fix_opponent_rating();
            context.effects.push(Effect::Persist);
        }
        context.store.put_game(&self.record, replaces);
    }

    /// Takes up what another tab, a deletion or a backup has made of the game.
    pub fn follow(&mut self, store: &Store) {
        let latest = match self.origin {
            Origin::Unstored => return,
            Origin::Preferred => None,
            Origin::Stored | Origin::Finished => store.game(self.record.key),
        };
        match latest {
            None => *self = Self::preferred(self.record.variant(), store),
            Some(latest) if latest.key != self.record.key => {
                *self = Self {
                    hints: self.hints,
                    is_following: true,
                    ..Self::stored(latest.clone())
                };
            }
            Some(_) => {}
        }
    }

    pub fn text(&self) -> String {
        let saved = SavedSlot {
            key: self.record.key.name(),
            origin: self.origin,
            hints: self.hints,
        };
        format!("{}&{}", self.record.text(), fields::write(&saved))
    }

    /// Reads what [`Slot::text`] wrote: in this tab if `is_own`, and else in another.
    pub fn read(text: &str, is_own: bool, context: &mut Context) -> Option<Self> {
        let saved: SavedSlot = fields::read(text)?;
        let record = Record::read(GameKey::named(&saved.key)?, text)?;
        let mut slot = match saved.origin {
            _ if record.friend().is_some() => Self::by_link(record),
            Origin::Stored => Self::stored(record),
            // An earlier release kept a game here that storage had no room for.
            Origin::Preferred if !record.line().is_empty() => {
                let mut slot = is_own.then(|| Self::stored(record))?;
                slot.store(None, context);
                slot
            }
            // It also kept here who starts the next game.
            Origin::Preferred if record.start().turn() != record.variant().default_starter() => {
                Self::unstored(record)
            }
            origin => Self::new(record, origin),
        };
        slot.hints = saved.hints;
        slot.is_following = !is_own && slot.record.seats.are_two_computers();
        Some(slot)
    }
}
