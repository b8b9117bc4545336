//! One go through a lesson: the exercise in hand, and the latest try at it.

use super::course::{Exercise, Lesson};
use crate::app::common::{BoardPanel, Command, Context, Handled, Interaction, Step, Tone};
use crate::app::store::{Seats, lessons};
use crate::rules::{Board, Cell};
use crate::text::t;
use std::iter;

#[derive(Clone, Debug)]
pub(super) struct OpenLesson {
    pub lesson: &'static Lesson,
    pub step: usize,
    /// Every step before this one has been solved.
    pub reached: usize,
    pub tried: Option<Cell>,
    /// Counts the tries, so that a repeated reply is spoken again.
    tries: u32,
    is_revealed: bool,
    interaction: Interaction,
}

impl OpenLesson {
    pub fn new(lesson: &'static Lesson) -> Self {
        Self {
            lesson,
            step: 0,
            reached: 0,
            tried: None,
            tries: 0,
            is_revealed: false,
            interaction: Interaction::default(),
        }
    }

    /// `None` if the lesson has changed, and no longer has this place.
    pub fn at(
        lesson: &'static Lesson,
        step: usize,
        reached: usize,
        tried: Option<Cell>,
    ) -> Option<Self> {
        let position = lesson.exercises.get(step)?.position();
        let is_possible = tried.is_none_or(|cell| position.check(cell).is_ok());
        is_possible.then(|| Self {
            step,
            reached,
            tried,
            ..Self::new(lesson)
        })
    }

    fn exercise(&self) -> &'static Exercise {
        &self.lesson.exercises[self.step]
    }

    pub fn is_solved(&self) -> bool {
        self.tried
            .is_some_and(|cell| self.exercise().is_right(cell))
    }

    fn is_at_last_step(&self) -> bool {
        self.step + 1 == self.lesson.exercises.len()
    }

    pub fn is_finished(&self) -> bool {
        self.is_solved() && self.is_at_last_step()
    }

    pub fn can_go_on(&self) -> bool {
        self.step < self.reached && !self.is_at_last_step()
    }

    pub fn command(&mut self, command: Command, context: &mut Context) {
        let is_solved = self.is_solved();
        match command {
            // The second tap of a double tap must not skip the reply.
            Command::Press(cell) if is_solved && self.tried == Some(cell) => {}
            Command::Press(_) | Command::Leave if !is_solved => {
                let position = self.exercise().position();
                if let Handled::Move(cell) = self.interaction.take(command, position, context) {
                    self.play(cell, context);
                }
            }
            Command::Press(_) | Command::Redo | Command::Step(Step::Forward)
                if self.can_go_on() =>
            {
                self.go_to(self.step + 1);
            }
            Command::Undo | Command::Step(Step::Back) if is_solved => self.go_to(self.step),
            Command::Undo if self.interaction.is_previewing() => self.go_to(self.step),
            Command::Undo | Command::Step(Step::Back) => self.go_to(self.step.saturating_sub(1)),
            _ => {}
        }
    }

    fn go_to(&mut self, step: usize) {
        *self = Self {
            step,
            reached: self.reached,
            ..Self::new(self.lesson)
        };
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        self.tried = Some(cell);
        self.tries += 1;
        self.interaction = Interaction::default();
        if self.is_solved()
            && let Ok(after) = self.exercise().position().play(cell)
        {
            self.reached = self.reached.max(self.step + 1);
            context.sound_move(after, cell, true);
        }
        if self.is_finished() {
            lessons::finish(&mut context.store, &self.lesson.name);
        }
    }

    pub fn reveal(&mut self) {
        self.go_to(self.step);
        self.is_revealed = true;
    }

    pub fn panel(&self) -> BoardPanel {
        let exercise = self.exercise();
        let position = exercise.position();
        let mut panel = BoardPanel::of(position, exercise.last_move(), Seats::default());
        panel.headline = exercise.task();
        panel.answer(exercise.explanation());
        panel.board.hints = exercise.hints();
        panel.board.drawing = exercise.pointers.drawing();
        if let Some(cell) = exercise.right_move().filter(|_| self.is_revealed) {
            let (variant, grid, square) = (position.variant(), cell.grid(), cell.square());
            panel.board.better = Some(cell);
            panel.answer(t!("reveal-move", variant, grid, square));
        }
        if let Some(cell) = self.tried {
            self.show_try(&mut panel, cell);
        }
        panel.player = None;
        panel.board.has_coordinates = position.as_big().is_some();
        self.interaction.show(&mut panel, None);
        panel
    }

    /// A right move is played. A wrong one is only drawn, so the next try needs no button.
    fn show_try(&self, panel: &mut BoardPanel, cell: Cell) -> Option<()> {
        let exercise = self.exercise();
        let (_, answer) = exercise.answer(cell)?;
        let before = exercise.position();
        let after = before.play(cell).ok()?;
        let mut drawing = answer.pointers.drawing();
        let movers = iter::successors(Some(before.turn()), |it| Some(it.other()));
        drawing.marks = answer.line(cell).into_iter().zip(movers).collect();
        if after.variant().sends() && after.outcome().is_none() {
            drawing.sends.push((cell, cell.square()));
        }
        if self.is_solved() {
            *panel = BoardPanel::of(after, Some(cell), Seats::default());
            panel.headline = exercise.praise();
            panel.board.is_playable = false;
            panel.board.cheers = after.outcome().is_some();
            panel.tone = Tone::Answer;
            drawing.marks.remove(0);
        } else {
            panel.tone = Tone::Refusal(self.tries);
        }
        panel.board.drawing = drawing;
        panel.message = exercise.reply(cell)?;
        Some(())
    }
}
