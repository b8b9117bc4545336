//! When a game shows hints, and what that does to its record. Only what was shown in a game
//! counts against it.

use super::slot::Slot;
use super::state::Game;
use crate::app::common::{BoardPanel, BoardView, Context};
use crate::app::store::{Flag, Preference, lessons};
use crate::rules::{Board, Player, Position, Variant};
use crate::text::{paragraph, t};

/// The name under which the store notes that the hints have been explained.
const EXPLAINED: &str = "hints";

/// A game against the computer that was begun without hints gets them from its own switch alone,
/// and never from one pressed in another game or tab.
fn is_shielded(slot: &Slot) -> bool {
    let record = slot.record();
    slot.is_under_way() && record.seats.challenge().is_some() && !record.help.hints
}

fn is_switched_on(slot: &Slot, context: &Context) -> bool {
    context.hints_are_on(slot.hints.or(is_shielded(slot).then_some(false)))
}

/// Whether a hint would cost the game its rating.
fn risks_rating(slot: &Slot, context: &Context) -> bool {
    slot.record().plays_for_rating() && !slot.is_over() && !is_switched_on(slot, context)
}

impl Game {
    pub(super) fn hints_are_on(&self, context: &Context) -> bool {
        self.record().friend().is_none() && is_switched_on(self.slot(), context)
    }

    pub(super) fn risks_rating(&self, context: &Context) -> bool {
        risks_rating(self.slot(), context)
    }

    /// Where the rated games under way stand. Other screens show no hints there.
    pub fn rated_positions(&self, context: &Context) -> Vec<Position> {
        let slots = self.slots.iter();
        let rated = slots.filter(|it| it.is_under_way() && risks_rating(it, context));
        rated.map(|it| it.record().position()).collect()
    }

    pub(super) fn toggle_hints(&mut self, context: &mut Context) {
        let on = !self.hints_are_on(context);
        self.finish_explaining_hints(context);
        context.store.prefer(Preference::Flag(Flag::Hints, on));
        self.slot_mut().hints = (on && is_shielded(self.slot())).then_some(true);
    }

    /// The only side that gets hints, if it is not the one to move.
    pub(super) fn only_side_with_hints(&self, context: &Context) -> Option<Player> {
        let turn = self.record().position().turn();
        context.store.hints_for().filter(|&only| only != turn)
    }

    pub(super) fn shows_hints(&self, context: &Context) -> bool {
        let is_asked_for = self.interaction.wants_hints() && !self.risks_rating(context);
        (self.hints_are_on(context) || is_asked_for)
            && self.record().outcome().is_none()
            && self.thinker(context).is_none()
            && self.only_side_with_hints(context).is_none()
            && context.engine_works()
    }

    fn has_hints_on_show(&self, context: &Context) -> bool {
        self.shows_hints(context) && !context.hints.of(self.record().position()).is_empty()
    }

    /// Records that hints are on show, if they are. Until the person's first move, the switch is
    /// still a part of the set-up.
    pub fn note_hints(&mut self, context: &mut Context) {
        if self.slot().is_under_way() && self.has_hints_on_show(context) {
            self.count_as_helped(context);
        }
    }

    pub(super) fn count_as_helped(&mut self, context: &mut Context) {
        if !self.slot().is_over() {
            let slot = self.slot_mut();
            slot.edit(context, |record| record.help.hints = true);
        }
    }

    fn is_explaining_hints(&self, context: &Context) -> bool {
        self.has_hints_on_show(context) && !lessons::is_seen(&context.store, EXPLAINED)
    }

    /// The explanation stays until the person has done something with it in view.
    pub(super) fn finish_explaining_hints(&self, context: &mut Context) {
        if self.is_explaining_hints(context) && !self.is_about_to_be_unrated(context) {
            lessons::see(&mut context.store, EXPLAINED);
        }
    }

    /// Whether the first move of a game that could be rated is about to be made with hints.
    fn is_about_to_be_unrated(&self, context: &Context) -> bool {
        let slot = self.slot();
        let is_unbegun = !slot.is_under_way() && !slot.is_over();
        is_unbegun && slot.record().plays_for_rating() && self.hints_are_on(context)
    }

    pub(super) fn show_hints(
        &self,
        panel: &mut BoardPanel,
        you: Option<Player>,
        context: &Context,
    ) {
        let is_for_both = context.store.hints_for().is_none();
        let record = self.record();
        if self.hints_are_on(context)
            && is_for_both
            && record.outcome().is_none()
            && let Some(ply) = record.ply().checked_sub(1)
        {
            panel.show_inherited_hint(context, record.position_at(ply), you);
        }
        if self.shows_hints(context) {
            panel.show_hints(context, you);
        }
        if self.is_about_to_be_unrated(context) {
            panel.answer(t!("game-unrated-with-hints"));
        } else if self.is_explaining_hints(context) {
            panel.answer(match record.variant() {
                Variant::Classic => classic_explanation(&panel.board),
                _ => t!("game-hints-explained"),
            });
        }
    }
}

/// Where all moves are equal, as on the empty board, none has a ring.
fn classic_explanation(board: &BoardView) -> String {
    let mut hints = board.cells().into_iter().filter_map(|cell| cell.hint);
    let sign = if hints.any(|hint| hint.is_best) {
        Some(t!("game-ring-explained"))
    } else {
        (!board.traps.is_empty()).then(|| t!("game-star-explained"))
    };
    paragraph([t!("game-classic-hints-explained")].into_iter().chain(sign))
}
