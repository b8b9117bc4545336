//! Playing the game: moves, undo, new games, and keeping the shelf in step.

use super::{
    App, Change, Notice, Score, Step,
    shelf::{Record, Update},
    timeline::Timeline,
};
use crate::game::Game;
use crate::protocol::Level;
use crate::rules::{Board, Cell, IllegalMove, Setup, Variant};
use std::rc::Rc;

/// Why a press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Refusal {
    pub cell: Cell,
    /// `None` if the move is legal but it is the computer's to make.
    pub rule: Option<IllegalMove>,
}

impl App {
    /// The level that is to move in `game`. People take over while the engine is down.
    fn level_to_move(&self, game: &Game) -> Option<Level> {
        let level = self.settings.seats.of(game.turn()?).level();
        level.filter(|_| self.engine.works())
    }

    /// Whether the board shows the game itself, with a computer to move.
    pub(super) fn waits_for_computer(&self) -> bool {
        self.explored.is_none() && self.level_to_move(self.game()).is_some()
    }

    /// The level that should be choosing a move now.
    pub(super) fn thinker(&self) -> Option<Level> {
        (self.level_to_move(self.game())).filter(|_| self.explored.is_none() && !self.paused)
    }

    pub(super) fn press(&mut self, cell: Cell) {
        let rule = self.position().check(cell).err();
        if self.why.is_some() {
            self.ask_why(Some(cell));
        } else if rule.is_some() || self.waits_for_computer() {
            self.refusal = Some(Refusal { cell, rule });
        } else if self.settings.confirm && self.preview != Some(cell) {
            self.preview = Some(cell);
        } else if self.explored.is_some() {
            self.try_move(cell);
        } else {
            self.play(cell);
        }
    }

    /// Plays `cell` in the game itself, if it is legal.
    pub(super) fn play(&mut self, cell: Cell) {
        let mut timeline = self.record.timeline.clone();
        if timeline.play(cell).is_ok() {
            self.advance(timeline);
        }
    }

    /// Whether undo and redo may stop at `timeline`: against the computer, only on a person's turn.
    fn is_resting_place(&self, timeline: &Timeline) -> bool {
        self.settings.seats.computers() == 2 || self.level_to_move(timeline.game()).is_none()
    }

    pub(super) fn undone(&self) -> Option<Timeline> {
        let mut timeline = self.record.timeline.clone();
        while timeline.back() {
            if self.is_resting_place(&timeline) {
                return Some(timeline);
            }
        }
        None
    }

    pub(super) fn undo(&mut self) {
        if self.explored.is_some() || self.why.is_some() {
            self.step(Step::Back);
        } else if let Some(timeline) = self.undone() {
            self.advance(timeline);
            self.paused = self.settings.seats.computers() == 2;
        }
    }

    pub(super) fn redo(&mut self) {
        let mut timeline = self.record.timeline.clone();
        if self.explored.is_some() || self.why.is_some() {
            self.step(Step::Forward);
        } else if timeline.forward() {
            while !self.is_resting_place(&timeline) && timeline.forward() {}
            self.advance(timeline);
        }
    }

    /// Moves the game to `timeline`, and the score and the shelf with it.
    fn advance(&mut self, timeline: Timeline) {
        // A result that can no longer leave the score is history, so play goes on in a copy.
        let is_history = self.record.timeline.is_finished() && !self.record.counted;
        let is_copy = is_history || self.changed_elsewhere().is_some();
        let uncounted = (self.record.counted && !is_copy).then(|| self.record.clone());
        if is_copy {
            self.record.id = self.draw_number();
        }
        self.record = Record {
            id: self.record.id,
            counted: timeline.is_finished(),
            timeline,
            seats: self.settings.seats,
            played: true,
            time: self.now,
        };
        self.update_shelf(Update {
            replaced: self.shelf.get(self.record.id).cloned(),
            uncounted,
            record: self.record.clone(),
        });
    }

    /// The shelf's copy of this game, if another tab has moved in it.
    fn changed_elsewhere(&self) -> Option<&Record> {
        (self.shelf.get(self.record.id)).filter(|kept| kept.timeline != self.record.timeline)
    }

    /// Makes sure that the shelf holds the game, before it leaves the board.
    pub(super) fn shelve(&mut self) {
        if let Some(kept) = self.changed_elsewhere() {
            if kept.game().moves().starts_with(&self.game().moves()) {
                return;
            }
            self.record.id = self.draw_number();
        }
        if !self.record.timeline.is_finished() {
            self.record.seats = self.settings.seats;
        }
        Rc::make_mut(&mut self.shelf).put(&self.record);
    }

    /// Puts `record` on the board. The game that was there must have been shelved.
    pub(super) fn take_up(&mut self, record: Record) {
        self.withdraw(&Notice::PutAside(0));
        match record.game().variant() {
            Variant::Ultimate => self.settings.count_grids = false,
            Variant::UltimateCount => self.settings.count_grids = true,
            _ => {}
        }
        self.record = Record {
            counted: false,
            ..record
        };
        Rc::make_mut(&mut self.shelf).put(&self.record);
        (self.explored, self.why, self.preview) = (None, None, None);
        self.paused = false;
    }

    pub(super) fn begin(&mut self, game: Game) {
        self.shelve();
        let id = self.draw_number();
        self.take_up(Record::new(id, game, self.settings.seats, self.now));
    }

    pub(super) fn reopen(&mut self, id: u32) {
        if let Some(record) = self.shelf.get(id).cloned() {
            self.shelve();
            if !record.timeline.is_finished() {
                self.settings.seats = record.seats;
            }
            self.take_up(record);
        }
    }

    pub(super) fn switch(&mut self, variant: Variant) {
        let variant = match variant {
            Variant::Ultimate | Variant::UltimateCount => self.settings.ultimate(),
            other => other,
        };
        if variant != self.variant() {
            self.begin(Game::new(variant, variant.default_starter()));
        }
    }

    /// The two Ultimates allow the same moves, so an unfinished game can change between them.
    pub(super) fn toggle_count_grids(&mut self) {
        self.settings.count_grids ^= true;
        let (old, variant) = (self.variant(), self.settings.ultimate());
        if old == variant || !matches!(old, Variant::Ultimate | Variant::UltimateCount) {
            return;
        }
        let mut setup = Setup::from(self.game().beginning().board());
        setup.variant = variant;
        let converted = setup.position().ok().and_then(|start| {
            let mut moves = self.game().moves().into_iter();
            moves.try_fold(Game::set_up(start), |game, cell| game.play(cell).ok())
        });
        match converted.filter(|game| game.outcome().is_none()) {
            Some(game) => self.advance(Timeline::new(game)),
            None => self.switch(variant),
        }
    }

    pub(super) fn configure(&mut self, change: Change) {
        self.paused &= !matches!(change, Change::Seat(..));
        self.settings.apply(change);
    }

    pub(super) fn reset_score(&mut self) {
        let (variant, seats) = (self.variant(), self.settings.seats);
        Rc::make_mut(&mut self.shelf).set_score(variant, seats, Score::default());
        self.record.counted &= self.record.seats != seats;
    }
}
