//! The recent games and the scores, which all tabs share.

use super::{Seats, timeline::Timeline};
use crate::game::Game;
use crate::rules::{Outcome, Player, Variant};

/// One game, with what the shelf needs to know of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    pub id: u32,
    pub timeline: Timeline,
    pub seats: Seats,
    /// Someone moved in it here, rather than just opening it.
    pub played: bool,
    /// Its result is in the score, and undo takes it out again.
    pub counted: bool,
    /// Seconds since 1970 at its last change.
    pub time: u32,
}

/// Each kind has its own room, so that a run of links cannot push out a game in progress.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    OnlyOpened,
    InProgress,
    Finished,
}

const ROOM_FOR_EACH_KIND: usize = 20;

impl Record {
    pub fn new(id: u32, game: Game, seats: Seats, time: u32) -> Self {
        Self {
            id,
            timeline: Timeline::new(game),
            seats,
            played: false,
            counted: false,
            time,
        }
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.game(), Game::Unstarted(_))
    }

    fn kind(&self) -> Kind {
        match (self.played, self.timeline.is_finished()) {
            (false, _) => Kind::OnlyOpened,
            (true, false) => Kind::InProgress,
            (true, true) => Kind::Finished,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

/// The score of one pairing at one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    pub variant: Variant,
    pub seats: Seats,
    pub score: Score,
}

/// What a move, an undo or a redo does to the shelf.
#[derive(Clone, Debug)]
pub(super) struct Update {
    /// The shelf's copy of the game until now.
    pub replaced: Option<Record>,
    /// The game whose result leaves the score.
    pub uncounted: Option<Record>,
    pub record: Record,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Shelf {
    /// Latest first.
    pub games: Vec<Record>,
    pub tallies: Vec<Tally>,
}

impl Shelf {
    pub fn get(&self, id: u32) -> Option<&Record> {
        self.games.iter().find(|record| record.id == id)
    }

    /// Puts `record` first, in place of its earlier self. An empty board is not kept.
    pub fn put(&mut self, record: &Record) {
        self.games.retain(|kept| kept.id != record.id);
        if record.is_blank() {
            return;
        }
        self.games.insert(0, record.clone());
        let mut alike = 0;
        self.games.retain(|kept| {
            alike += usize::from(kept.kind() == record.kind());
            kept.kind() != record.kind() || alike <= ROOM_FOR_EACH_KIND
        });
    }

    pub fn apply(&mut self, update: &Update) {
        if let Some(uncounted) = &update.uncounted {
            self.count(uncounted, -1);
        }
        self.count(&update.record, 1);
        self.put(&update.record);
    }

    /// Whether the game still stands here as it did before `update`.
    pub fn lacks(&self, update: &Update) -> bool {
        let kept = self.get(update.record.id);
        let wanted = Some(&update.record).filter(|record| !record.is_blank());
        kept == update.replaced.as_ref() && kept != wanted
    }

    pub fn score(&self, variant: Variant, seats: Seats) -> Score {
        (self.tallies.iter())
            .find(|tally| (tally.variant, tally.seats) == (variant, seats))
            .map_or_else(Score::default, |tally| tally.score)
    }

    pub fn set_score(&mut self, variant: Variant, seats: Seats, score: Score) {
        (self.tallies).retain(|tally| (tally.variant, tally.seats) != (variant, seats));
        if score != Score::default() {
            self.tallies.push(Tally {
                variant,
                seats,
                score,
            });
        }
    }

    /// Adds `change` to the count of `record`'s result.
    fn count(&mut self, record: &Record, change: i32) {
        let variant = record.game().variant();
        let mut score = self.score(variant, record.seats);
        let count = match record.game().outcome() {
            None => return,
            Some(Outcome::Win(Player::X)) => &mut score.x,
            Some(Outcome::Win(Player::O)) => &mut score.o,
            Some(Outcome::Draw) => &mut score.draws,
        };
        *count = count.saturating_add_signed(change);
        self.set_score(variant, record.seats, score);
    }
}
