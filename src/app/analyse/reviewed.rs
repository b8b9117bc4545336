//! The review of one line of the tree. It is stored under its moves, so it outlives the analysis.

use crate::app::common::{Context, Job};
use crate::coach::Review;
use crate::game::Tree;
use crate::protocol::Hint;
use crate::rules::{Cell, Player, Position};

#[derive(Clone, Debug)]
pub(super) struct Reviewed {
    pub moves: Vec<Cell>,
    pub review: Review,
}

impl Reviewed {
    /// Whole at once if it is in the store.
    pub fn of(tree: &Tree, moves: Vec<Cell>, context: &Context) -> Option<Self> {
        let blank = (!moves.is_empty()).then(|| Review::new(*tree.start(), &moves))?;
        let review = context.store.review(&blank).unwrap_or(blank);
        Some(Self { moves, review })
    }

    pub fn job(&self) -> Option<Job> {
        (self.review.question()).map(|it| Job::Assess(it.position, it.limits))
    }

    /// The proven errors of `you` are kept, to come back as puzzles.
    pub fn learn(
        &mut self,
        position: Position,
        hints: &[Hint],
        you: Option<Player>,
        context: &mut Context,
    ) {
        self.review.answer(position, hints);
        context.store.put_review(&self.review);
        if let Some(you) = you {
            context.store.put_errors(&self.review, you);
        }
    }

    /// How many moves `path` has, if they are the reviewed line's.
    pub fn ply_of(&self, path: &[Cell]) -> Option<usize> {
        self.moves.starts_with(path).then_some(path.len())
    }
}
