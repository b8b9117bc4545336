//! The puzzle on the board, and what the person has done with it.

use super::{daily, results};
use crate::app::common::{Context, Hand, Opening};
use crate::app::store::{Fields, OwnError, Record, Seats};
use crate::coach::{Attempt, Progress, Puzzle};
use crate::rules::{Cell, Player, Position};

#[derive(Clone, Debug)]
pub(super) struct Task {
    pub id: String,
    /// `None` for an error of the person's own.
    pub puzzle: Option<Puzzle>,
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
    pub hand: Hand,
}

impl Task {
    fn new(id: &str, puzzle: Option<Puzzle>, game: Record, attempt: Attempt) -> Self {
        Self {
            id: id.to_owned(),
            puzzle,
            day: None,
            game,
            attempt,
            has_slipped: false,
            is_rated: false,
            revealed: None,
            hand: Hand::default(),
        }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let empty = Position::new(puzzle.variant, Player::X);
        let game = Record::given(empty, &puzzle.moves, Seats::default());
        let attempt = Attempt::new(game.position(), puzzle.goal, &puzzle.solution);
        Self::new(&puzzle.id, Some(puzzle.clone()), game, attempt)
    }

    pub fn of_error(id: &str, context: &Context) -> Option<Self> {
        let OwnError { game, goal, better } = context.store.own_error(id)?;
        let attempt = Attempt::new(game.position(), goal, &[better]);
        Some(Self::new(id, None, game, attempt))
    }

    pub fn is_solved(&self) -> bool {
        *self.attempt.progress() == Progress::Solved
    }

    /// Whether the person is in the middle of it.
    pub fn is_begun(&self) -> bool {
        !self.is_solved() && (self.has_slipped || !self.attempt.played().is_empty())
    }

    /// Changes the attempt, and records what comes of that.
    pub fn change(&mut self, change: &dyn Fn(&mut Attempt), context: &mut Context) {
        let (was_solved, marks) = (self.is_solved(), self.attempt.played().len());
        change(&mut self.attempt);
        self.hand = Hand::default();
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
        (self.revealed, self.hand) = (self.attempt.reveal(), Hand::default());
        if self.revealed.is_some() {
            self.slip(context);
        }
    }

    fn slip(&mut self, context: &mut Context) {
        self.has_slipped = true;
        self.rate(context);
    }

    fn rate(&mut self, context: &mut Context) {
        if let Some(puzzle) = &self.puzzle {
            self.is_rated |= results::record(puzzle, !self.has_slipped, context);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        self.rate(context);
        if let Some(day) = self.day {
            daily::record(day, context);
        }
        if self.puzzle.is_none() && !self.has_slipped {
            context.store.mend_error(&self.id, context.now);
        }
    }

    /// The solution is the main line, and the cursor is where the person's own play stands.
    pub fn opening(&self) -> Option<Opening> {
        let before = self.game.moves();
        let mut cursor = [&before, self.attempt.played()].concat();
        if let Progress::Refuted(_, reason) = self.attempt.progress() {
            cursor.extend(reason.drawing.marks.first().map(|it| it.0));
        }
        let solution = [&before, self.attempt.solution()].concat();
        let tree = self
            .game
            .tree()
            .with_line(&solution)
            .ok()?
            .with_line(&cursor)
            .ok()?;
        Some(Opening {
            cursor,
            hints: Some(true),
            ..Opening::of(tree)
        })
    }

    pub fn remember(&self, fields: &mut Fields) {
        fields
            .add("id", &self.id)
            .add_cells("played", self.attempt.played())
            .add_if(self.has_slipped, "slipped", &1)
            .add_if(self.is_rated, "rated", &1);
    }

    /// Carries on from what [`Task::remember`] wrote, if that was about this puzzle.
    pub fn recall(&mut self, fields: &Fields<&str>) {
        if fields.get("id") == Some(&self.id) {
            self.attempt
                .resume(&fields.cells("played").unwrap_or_default());
            (self.has_slipped, self.is_rated) = (fields.has("slipped"), fields.has("rated"));
        }
    }
}
