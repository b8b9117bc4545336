//! Play as it is to be drawn.

use super::reducer::{Play, next_level};
use crate::app::common::{Context, Scene, WhyStep, words};
use crate::app::store::{Counting, Flag, Score, Seats, lessons, score};
use crate::coach::Standing;
use crate::protocol::Level;
use crate::rules::{Board, Player, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub player: Player,
    /// Empty between two people, whose marks say it all.
    pub name: String,
    /// Empty if it has none.
    pub rating: String,
    pub is_to_move: bool,
}

/// The row of buttons under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Playing {
        can_redo: bool,
        can_ask_why: bool,
        /// Whether it stands still, in a game between two computers.
        paused: Option<bool>,
    },
    Finished {
        can_review: bool,
        has_next_level: bool,
    },
    Why(WhyStep),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayView {
    pub variant: Variant,
    /// Who plays from here on.
    pub seats: Seats,
    pub sides: [Side; 2],
    /// `None` until every stored game has been read.
    pub score: Option<Score>,
    /// The level nearest the person's rating, if they have one.
    pub even_match: Option<Level>,
    /// The variant whose lesson is on offer.
    pub offer: Option<Variant>,
    pub hints_on: bool,
    pub counts_grids: bool,
    pub scene: Scene,
    pub can_undo: bool,
    pub controls: Controls,
}

impl Play {
    pub fn view(&self, context: &Context) -> PlayView {
        let (record, pairing) = (self.record(), self.pairing());
        let (variant, position) = (record.variant(), record.position());
        let side = |player| Side {
            player,
            name: match pairing == Seats::default() {
                true => String::new(),
                false => words::player(player, pairing, variant),
            },
            rating: self.rating_of(player, context),
            is_to_move: position.outcome().is_none() && position.turn() == player,
        };
        PlayView {
            variant,
            seats: record.seats,
            sides: Player::ALL.map(side),
            score: (context.store.is_whole()).then(|| score(&context.store, variant, pairing)),
            even_match: self.even_match(context),
            offer: lessons::offer(&context.store, record),
            hints_on: context.hints_are_on(self.table().hints),
            counts_grids: match variant {
                Variant::Ultimate | Variant::UltimateCount if !record.line_is_finished() => {
                    variant == Variant::UltimateCount
                }
                _ => context.store.is_on(Flag::CountGrids),
            },
            scene: self.scene(context),
            can_undo: self.undone(context).is_some(),
            controls: self.controls(context),
        }
    }

    fn controls(&self, context: &Context) -> Controls {
        let record = self.record();
        let is_thinking = self.thinker(context).is_some();
        match (self.hand.why_step(), record.outcome()) {
            (Some(step), _) => Controls::Why(step),
            (None, Some(_)) => Controls::Finished {
                can_review: context.engine_works() && record.ply() > 0,
                has_next_level: (self.beaten())
                    .is_some_and(|(_, level)| next_level(level, record.variant()).is_some()),
            },
            (None, None) => Controls::Playing {
                can_redo: self.redone(context).is_some(),
                can_ask_why: !is_thinking && context.engine_works(),
                paused: (self.level_to_move(context))
                    .filter(|_| record.seats.are_two_computers())
                    .map(|_| !is_thinking),
            },
        }
    }

    fn scene(&self, context: &Context) -> Scene {
        let record = self.record();
        let position = record.position();
        // While the engine is down, people play both sides.
        let is_taken_over = !context.engine_works() && position.outcome().is_none();
        let seats = if is_taken_over {
            Seats::default()
        } else {
            self.pairing()
        };
        let mut scene = Scene::of(position, record.last_move(), seats);
        scene.is_busy = self.thinker(context).is_some();
        scene.board.is_playable &= self.level_to_move(context).is_none();
        scene.board.cheers = self.is_cheered() && record.ply() > 0;
        if let Some(cell) = self.taken_back {
            scene.message = words::taken_back(position, cell, seats.you());
        }
        let hints_on = context.hints_are_on(self.table().hints);
        if hints_on && position.outcome().is_none() && context.store.hints_for().is_none() {
            scene.show_standing(self.inherited_standing(context), seats.you());
        }
        if self.shows_hints(context) {
            scene.show_hints(context, seats.you());
        } else if let Some(note) = self.note(context, hints_on) {
            scene.gauge.text = note;
        }
        if position.outcome().is_none() && (hints_on || record.seats != Seats::default()) {
            scene.excuse_engine(context);
        }
        self.show_rating(&mut scene, context);
        self.hand.show(&mut scene, seats.you());
        scene
    }

    /// Until this position has hints of its own, the hint for the move that led here serves.
    fn inherited_standing(&self, context: &Context) -> Option<Standing> {
        let record = self.record();
        let before = record.position_at(record.ply().checked_sub(1)?);
        let hints = context.hints.of(before);
        let hint = hints
            .iter()
            .find(|it| Some(it.cell) == record.last_move())?;
        Some(Standing::new(before.turn(), hint.verdict))
    }

    fn note(&self, context: &Context, hints_on: bool) -> Option<String> {
        let record = self.record();
        let waits = self.level_to_move(context).is_some() && self.thinker(context).is_none();
        let is_unscored = record.counting == Counting::Unscored || record.players().is_none();
        match (record.outcome(), self.hints_withheld_for(context)) {
            (Some(_), _) => is_unscored.then(|| "This game is not in the score.".to_owned()),
            _ if waits && record.paused => Some("Paused.".to_owned()),
            _ if waits => Some("This game was last played in another tab.".to_owned()),
            (None, Some(only)) if hints_on => Some(format!("Hints are for {only} only.")),
            _ if record.variant() == Variant::UltimateCount && !hints_on => {
                Some("With no line, most grids wins.".to_owned())
            }
            _ => None,
        }
    }
}
