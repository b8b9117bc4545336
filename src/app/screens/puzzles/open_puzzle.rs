//! The puzzle on the board, and what the person has done with it.

use super::{attempts::SavedAttempt, daily, rating};
use crate::app::common::{Command, Context, Handled, Interaction, OpenRequest};
use crate::app::store::{OwnError, Record, Seats, Store};
use crate::coach::{Attempt, Progress, Puzzle};
use crate::rules::{Board, Cell, Player, Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// Only these are rated.
    Shipped(Puzzle),
    OwnMistake,
    Custom,
}

#[derive(Clone, Debug)]
pub(super) struct OpenPuzzle {
    pub id: String,
    pub origin: Origin,
    /// The day whose puzzle it is, if it was opened as that.
    pub day: Option<i64>,
    /// The game up to the puzzle.
    pub game: Record,
    pub attempt: Attempt,
    /// A try was wrong, or a move was shown.
    pub has_slipped: bool,
    /// This attempt gave the puzzle its result.
    pub is_rated: bool,
    pub revealed: Option<Cell>,
    pub interaction: Interaction,
}

/// Whether a person could work out a mistake made at `position`. The engine proves errors far
/// earlier, in Nested from the first move, where it can refute a try only slowly and with no
/// reason to show. The limits take in nine in ten of the shipped puzzles.
fn is_within_reach(position: Position) -> bool {
    let most_open_cells = match position.variant() {
        Variant::Nested => 26,
        _ => 36,
    };
    position.open_cells().len() <= most_open_cells
}

impl OpenPuzzle {
    pub fn new(id: &str, origin: Origin, game: Record, attempt: Attempt) -> Self {
        Self {
            id: id.to_owned(),
            origin,
            day: None,
            game,
            attempt,
            has_slipped: false,
            is_rated: false,
            revealed: None,
            interaction: Interaction::default(),
        }
    }

    pub fn shipped(puzzle: &Puzzle) -> Self {
        let empty = Position::new(puzzle.variant, Player::X);
        let game = Record::given(empty, &puzzle.moves, Seats::default());
        let attempt = Attempt::new(game.position(), puzzle.goal, &puzzle.solution);
        Self::new(&puzzle.id, Origin::Shipped(puzzle.clone()), game, attempt)
    }

    pub fn own_mistake(id: &str, store: &Store) -> Option<Self> {
        let OwnError { game, goal, better } = store.own_error(id)?;
        let attempt = Attempt::new(game.position(), goal, &[better]);
        is_within_reach(game.position()).then(|| Self::new(id, Origin::OwnMistake, game, attempt))
    }

    pub fn variant(&self) -> Variant {
        self.game.variant()
    }

    pub fn is_solved(&self) -> bool {
        *self.attempt.progress() == Progress::Solved
    }

    /// Analysis shows the answer, so it waits until the puzzle has its result.
    pub fn can_analyse(&self) -> bool {
        self.has_slipped || self.is_solved()
    }

    pub fn command(&mut self, command: Command, context: &mut Context) {
        let own_last_move = self.attempt.played().iter().nth_back(1);
        let handled = match command {
            // The second tap of a double tap finds the move made, and is no mistake.
            Command::Press(cell) if self.is_solved() || own_last_move == Some(&cell) => return,
            Command::Press(_) | Command::Leave | Command::Undo => {
                let position = self.attempt.position();
                self.interaction.take(command, position, context)
            }
            _ => return,
        };
        match handled {
            // The interaction has checked that the move is legal.
            Handled::Move(cell) => self.change(|attempt| _ = attempt.play(cell), context),
            Handled::Passed => self.change(Attempt::take_back, context),
            Handled::Done => {}
        }
    }

    /// Changes the attempt, and records what comes of that.
    pub fn change(&mut self, change: impl FnOnce(&mut Attempt), context: &mut Context) {
        let was_solved = self.is_solved();
        let marks = self.attempt.played().len();
        change(&mut self.attempt);
        self.interaction = Interaction::default();
        if let [.., last] = self.attempt.played()[marks..] {
            self.revealed = None;
            context.sound_move(self.attempt.position(), last, self.is_solved());
        }
        if matches!(self.attempt.progress(), Progress::Refuted(..)) {
            self.slip(context);
        } else if self.is_solved() && !was_solved {
            self.finish(context);
        }
    }

    pub fn reveal(&mut self, context: &mut Context) {
        self.revealed = self.attempt.reveal();
        self.interaction = Interaction::default();
        if self.revealed.is_some() {
            self.slip(context);
        }
    }

    fn slip(&mut self, context: &mut Context) {
        self.has_slipped = true;
        self.rate(context);
    }

    fn rate(&mut self, context: &mut Context) {
        if let Origin::Shipped(puzzle) = &self.origin {
            self.is_rated |= rating::record(puzzle, !self.has_slipped, context);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        self.rate(context);
        if let Some(day) = self.day {
            daily::record(day, context);
        }
        if self.origin == Origin::OwnMistake && !self.has_slipped {
            context.store.solve_error(&self.id, context.now);
        }
    }

    /// The solution is the main line, and the cursor is where the person's own play stands.
    pub fn open_request(&self) -> Option<OpenRequest> {
        let before = self.game.moves();
        let mut cursor = [&before, self.attempt.played()].concat();
        if let Progress::Refuted(_, reason) = self.attempt.progress() {
            cursor.extend(reason.drawing.marks.first().map(|it| it.0));
        }
        let solution = [&before, self.attempt.solution()].concat();
        let tree = self.game.tree().with_line(&solution).ok()?;
        let request = OpenRequest::of(tree.with_line(&cursor).ok()?);
        Some(OpenRequest {
            cursor,
            hints: Some(true),
            ..request
        })
    }

    pub fn save(&self, time: u64) -> SavedAttempt {
        SavedAttempt {
            id: self.id.clone(),
            played: self.attempt.played().to_vec(),
            slipped: self.has_slipped,
            rated: self.is_rated,
            day: self.day,
            time,
        }
    }

    #[must_use]
    pub fn resumed(mut self, saved: &SavedAttempt) -> Self {
        self.attempt.resume(&saved.played);
        self.has_slipped = saved.slipped;
        self.is_rated = saved.rated;
        self
    }
}
