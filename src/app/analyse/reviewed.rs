//! The review of one line of the tree. It is stored under its moves, so it outlives the analysis.

use crate::app::common::{Context, Job};
use crate::app::store::{Record, Seats};
use crate::coach::{Assessment, Review};
use crate::game::Tree;
use crate::protocol::{Hint, json};
use crate::rules::{Cell, Position};

#[derive(Clone, Debug)]
pub(super) struct Reviewed {
    pub moves: Vec<Cell>,
    pub review: Review,
    key: String,
}

impl Reviewed {
    /// Whole at once if it is in the store.
    pub fn of(tree: &Tree, moves: Vec<Cell>, context: &Context) -> Option<Self> {
        let game = tree.game(&moves).filter(|_| !moves.is_empty())?;
        let key = Record::given(*tree.start(), &moves, Seats::default()).review_key();
        let stored: Option<Vec<Option<Assessment>>> =
            (context.store.get(&key)).and_then(|text| json::read(text).ok());
        let review = Review::new(&game, &stored.unwrap_or_default());
        Some(Self { moves, review, key })
    }

    pub fn job(&self) -> Option<Job> {
        (self.review.question()).map(|it| Job::Assess(it.position, it.limits))
    }

    pub fn learn(&mut self, position: Position, hints: &[Hint], context: &mut Context) {
        self.review.answer(position, hints);
        if self.review.is_done()
            && let Ok(text) = serde_json::to_string(self.review.assessments())
        {
            context.store.put(&self.key, text);
        }
    }

    /// How many moves `path` has, if they are the reviewed line's.
    pub fn ply_of(&self, path: &[Cell]) -> Option<usize> {
        self.moves.starts_with(path).then_some(path.len())
    }
}
