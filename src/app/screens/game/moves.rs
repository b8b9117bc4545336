//! Moves made at this board, by a person or the computer, and taking them back.

use super::state::Game;
use crate::app::common::{Command, Context, Handled, Request, Step};
use crate::app::store::{Maker, Seat};
use crate::protocol::Level;
use crate::rules::{Board, Cell};
use crate::text::t;

impl Game {
    pub(super) fn command_here(
        &mut self,
        command: Command,
        context: &mut Context,
    ) -> Option<Request> {
        let position = self.record().position();
        let is_asking = self.interaction.why_step().is_some();
        let busy = || t!("game-computer-is-playing", player = position.turn());
        let command = match (command, self.only_side_with_hints(context)) {
            (Command::Press(_) | Command::Why(_), _) if self.is_lost_on_time() => {
                self.interaction.answer(t!("refusal-game-over"));
                return None;
            }
            (Command::Press(cell), _) if self.level_to_move(context).is_some() && !is_asking => {
                self.interaction.forbid(position, cell, busy(), context);
                return None;
            }
            (Command::Why(_), _) if self.thinker(context).is_some() => {
                self.interaction.refuse(None, busy(), context);
                return None;
            }
            (Command::Why(_), Some(player)) => {
                let words = t!("game-hints-for-one", player = player);
                self.interaction.refuse(None, words, context);
                return None;
            }
            // Picking a cell is when the page says what asking costs.
            (Command::Why(_), _) if self.risks_rating(context) && !is_asking => Command::Why(None),
            _ => command,
        };
        match (self.interaction.take(command, position, context), command) {
            (Handled::Move(cell), _) => self.play(cell, Seat::Person, context),
            (Handled::Done, _) if self.interaction.is_asking() => self.count_as_helped(context),
            (Handled::Passed, Command::Undo) if self.record().clock.is_some() => {
                self.interaction.answer(t!("clock-no-undo"));
            }
            (Handled::Passed, Command::Undo) => self.go_to(self.undone(context)?, context),
            (Handled::Passed, Command::Redo) => self.go_to(self.redone(context)?, context),
            (Handled::Passed, Command::ToggleHints) => self.toggle_hints(context),
            (Handled::Passed, Command::Step(Step::Back)) => {
                return self.analyse(self.record().ply().checked_sub(1)?, context);
            }
            _ => {}
        }
        None
    }

    pub(super) fn play(&mut self, cell: Cell, seat: Seat, context: &mut Context) {
        let with_hints = seat == Seat::Person && self.shows_hints(context);
        self.finish_explaining_hints(context);
        self.change_slot().play(cell, seat, with_hints, context);
        context.sound_move(self.record().position(), cell, self.is_cheered());
        // A move that is made again gets the reply that it had, or the computer would change the game.
        if let Some((reply, Maker::Seat(computer @ Seat::Computer(_)))) = self.record().next_move()
            && seat == Seat::Person
        {
            self.play(reply, computer, context);
        }
    }

    pub(super) fn is_lost_on_time(&self) -> bool {
        let record = self.record();
        record.is_flagged(record.position().turn())
    }

    /// Whether a person at this board has won.
    pub(super) fn is_cheered(&self) -> bool {
        let winner = self.record().outcome().and_then(|it| it.winner());
        winner.is_some_and(|side| self.record().credit(side) == Some(Seat::Person))
    }

    pub(super) fn pause(&mut self, paused: bool, context: &mut Context) {
        if self.record().seats.are_two_computers() && self.record().outcome().is_none() {
            let slot = self.change_slot();
            slot.is_following = false;
            slot.edit(context, |record| record.paused = paused);
            context.sheet = None;
        }
    }

    /// The level whose turn it is after `ply` moves. People take over while the engine is down.
    fn level_at(&self, ply: usize, context: &Context) -> Option<Level> {
        let position = self.record().position_at(ply);
        let level = self.record().seats.of(position.turn()).level();
        level.filter(|_| position.outcome().is_none() && context.engine_works())
    }

    pub(super) fn level_to_move(&self, context: &Context) -> Option<Level> {
        self.level_at(self.record().ply(), context)
    }

    /// The level that this tab should be choosing a move for.
    pub(super) fn thinker(&self, context: &Context) -> Option<Level> {
        let waits = self.record().paused || self.slot().is_following;
        self.level_to_move(context).filter(|_| !waits)
    }

    /// Where undo and redo may stop: against the computer, only on a person's turn.
    fn is_resting_place(&self, ply: usize, context: &Context) -> bool {
        self.record().seats.are_two_computers() || self.level_at(ply, context).is_none()
    }

    pub(super) fn undone(&self, context: &Context) -> Option<usize> {
        let ply = (0..self.record().ply()).rfind(|&ply| self.is_resting_place(ply, context));
        ply.filter(|_| self.record().clock.is_none())
    }

    pub(super) fn redone(&self, context: &Context) -> Option<usize> {
        let last = self.record().line().len();
        (self.record().ply() + 1..=last)
            .find(|&ply| ply == last || self.is_resting_place(ply, context))
    }

    fn go_to(&mut self, ply: usize, context: &mut Context) {
        let is_back = ply < self.record().ply();
        self.change_slot().edit(context, |record| {
            record.go_to(ply);
            record.paused = record.seats.are_two_computers() && record.outcome().is_none();
        });
        if is_back {
            self.taken_back = self.record().next_move().map(|(cell, _)| cell);
        }
    }
}
