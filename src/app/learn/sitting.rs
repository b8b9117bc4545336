//! One go through a lesson: the exercise in hand, and the latest try at it.

use super::course::{Exercise, Lesson};
use crate::app::common::{Command, Context, Hand, Handled, Scene, Step, Tone};
use crate::app::store::{Seats, lessons};
use crate::coach::places;
use crate::rules::{BigRules, Board, Cell};

#[derive(Clone, Debug, Default)]
pub(super) struct Sitting {
    /// As the address gave it.
    pub name: String,
    pub step: usize,
    /// Every step before this one has been solved.
    pub reached: usize,
    pub tried: Option<Cell>,
    /// Counts the tries, so that a repeated reply is spoken again.
    tries: u32,
    pub is_revealed: bool,
    hand: Hand,
}

impl Sitting {
    pub fn of(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    /// Keeps its place within `lesson`, which may have changed since that was remembered.
    pub fn fit(&mut self, lesson: &Lesson) {
        let is_possible = (lesson.exercises.get(self.step)).is_some_and(|it| {
            self.tried
                .is_none_or(|cell| it.position.check(cell).is_ok())
        });
        if !is_possible {
            *self = Self::of(&self.name);
        }
    }

    pub fn is_solved(&self, exercise: &Exercise) -> bool {
        (self.tried.and_then(|cell| exercise.answer(cell))).is_some_and(|it| it.0.is_right)
    }

    pub fn can_go_on(&self, lesson: &Lesson) -> bool {
        self.step < self.reached && self.step + 1 < lesson.exercises.len()
    }

    pub fn command(&mut self, command: Command, lesson: &Lesson, context: &mut Context) {
        let Some(exercise) = lesson.exercises.get(self.step) else {
            return;
        };
        let is_solved = self.is_solved(exercise);
        match command {
            // The second tap of a double tap must not skip the reply.
            Command::Press(cell) if is_solved && self.tried == Some(cell) => {}
            Command::Press(_) | Command::Leave if !is_solved => {
                if let Handled::Move(cell) = self.hand.take(command, exercise.position, context) {
                    self.play(cell, lesson, exercise, context);
                }
            }
            Command::Press(_) | Command::Redo | Command::Step(Step::Forward)
                if self.can_go_on(lesson) =>
            {
                self.go_to(self.step + 1);
            }
            Command::Undo | Command::Step(Step::Back) => {
                self.go_to(self.step.saturating_sub(usize::from(!is_solved)));
            }
            _ => {}
        }
    }

    fn go_to(&mut self, step: usize) {
        *self = Self {
            step,
            reached: self.reached,
            ..Self::of(&self.name)
        };
    }

    fn play(&mut self, cell: Cell, lesson: &Lesson, exercise: &Exercise, context: &mut Context) {
        (self.tried, self.hand) = (Some(cell), Hand::default());
        self.tries += 1;
        if self.is_solved(exercise)
            && let Ok(after) = exercise.position.play(cell)
        {
            self.reached = self.reached.max(self.step + 1);
            context.sound_move(after, cell, true);
            if self.reached == lesson.exercises.len() {
                lessons::finish(&mut context.store, lesson.name());
            }
        }
    }

    pub fn reveal(&mut self) {
        self.go_to(self.step);
        self.is_revealed = true;
    }

    pub fn scene(&self, exercise: &Exercise) -> Scene {
        let position = exercise.position;
        let mut scene = Scene::of(position, exercise.last, Seats::default());
        scene.headline.clone_from(&exercise.task);
        scene.answer(exercise.sentence.clone());
        scene.board.hints.clone_from(&exercise.hints);
        scene.board.drawing = exercise.drawing.clone();
        if self.is_revealed {
            let is_right = |&it: &Cell| exercise.answer(it).is_some_and(|it| it.0.is_right);
            scene.board.better = position.legal_moves().into_iter().find(is_right);
        }
        if let Some(cell) = scene.board.better {
            scene.answer(format!("Play {}.", places::cell(position.variant(), cell)));
        }
        if let Some(cell) = self.tried {
            self.show_try(&mut scene, exercise, cell);
        }
        scene.player = None;
        self.hand.show(&mut scene, None);
        scene
    }

    /// A right move is played. A wrong one is only drawn, so the next try needs no button.
    fn show_try(&self, scene: &mut Scene, exercise: &Exercise, cell: Cell) -> Option<()> {
        let (answer, line) = exercise.answer(cell)?;
        let (mut mover, after) = (exercise.position.turn(), exercise.position.play(cell).ok()?);
        if answer.is_right {
            *scene = Scene::of(after, Some(cell), Seats::default());
            scene.headline.clone_from(&answer.headline);
            scene.board.is_playable = false;
            scene.board.cheers = after.outcome().is_some();
        }
        let drawing = &mut scene.board.drawing;
        *drawing = answer.drawing.clone();
        let sends = after
            .as_big()
            .is_some_and(|it| it.rules != BigRules::Nested);
        if sends && after.outcome().is_none() {
            drawing.sends.push((cell, cell.square()));
        }
        for cell in line {
            drawing.marks.push((cell, mover));
            mover = mover.other();
        }
        drawing.marks.drain(..usize::from(answer.is_right));
        scene.answer(match answer.sentence.split_once('@') {
            Some((head, tail)) => [head, &places::grid(cell.square()), tail].concat(),
            None => answer.sentence.clone(),
        });
        if !answer.is_right {
            scene.tone = Tone::Refusal(self.tries);
        }
        Some(())
    }
}
