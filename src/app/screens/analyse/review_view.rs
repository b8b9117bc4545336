//! A review's accuracies, graph and verdict, as they are to be drawn.

use super::state::Analyse;
use crate::app::common::words;
use crate::app::store::Seat;
use crate::coach::{Finding, Judgement, Review, Standing};
use crate::rules::{Board, Cell, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accuracy {
    pub side: Player,
    pub name: String,
    /// Once any of the side's moves is judged.
    pub percent: Option<u8>,
}

/// The start, or the position after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphColumn {
    pub standing: Option<Standing>,
    /// What was wrong with the move, if it was a mistake.
    pub mistake: Option<Judgement>,
    /// It was no mistake, but one of its side's largest drops.
    pub is_drop: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    /// While it is guided: "Mistake 1 of 3".
    pub title: Option<String>,
    /// The moves that need no further look and the moves in all, until it is whole.
    pub progress: Option<(usize, usize)>,
    pub accuracy: [Accuracy; 2],
    /// An earlier release made it, so its accuracy is on another scale.
    pub is_outdated: bool,
    pub graph: Vec<GraphColumn>,
    pub moves: Vec<Cell>,
    /// The column of the graph that is on the board.
    pub shown: Option<usize>,
    pub verdict: Option<String>,
}

impl Analyse {
    pub(super) fn review_view(&self) -> Option<ReviewView> {
        let review = self.review.as_ref()?;
        let drops = drops(review);
        let column = |ply: usize| {
            let before = ply.checked_sub(1);
            let judgement = before.and_then(|it| review.judgement(it));
            GraphColumn {
                standing: review.standing(ply),
                mistake: judgement.filter(|it| it.is_mistake()),
                is_drop: drops.iter().any(|it| Some(it.ply) == before),
            }
        };
        let is_at_mistake = self.mistake().is_some();
        let you = self.study.players.you();
        Some(ReviewView {
            title: self.guide.as_ref().map(|it| it.title(review)),
            progress: (!review.is_done()).then(|| review.progress()),
            accuracy: Player::ALL.map(|side| Accuracy {
                side,
                name: self.player_name(side),
                percent: review.accuracy(side),
            }),
            is_outdated: review.is_outdated(),
            graph: (0..=review.moves().len()).map(column).collect(),
            moves: review.moves().to_vec(),
            shown: self
                .reviewed_ply()
                .map(|it| it + usize::from(is_at_mistake)),
            verdict: review.conclusion().map(|it| it.sentence(you)),
        })
    }

    /// How many moves are on the board, if they are the reviewed line's.
    pub(super) fn reviewed_ply(&self) -> Option<usize> {
        let moves = self.review.as_ref()?.moves();
        moves.starts_with(&self.cursor).then_some(self.cursor.len())
    }

    fn player_name(&self, side: Player) -> String {
        let players = self.study.players;
        if let Some(name) = self.tree().tags().player(side) {
            name.to_owned()
        } else if players.of(side) == Seat::Friend && !self.friend.is_empty() {
            self.friend.clone()
        } else {
            words::player(side, players, self.tree().start().variant())
        }
    }
}

/// The largest drops of both sides.
pub(super) fn drops(review: &Review) -> Vec<Finding> {
    Player::ALL.map(|side| review.drops(side)).concat()
}
