//! A review's verdict on a whole game. It is drawn from the marks alone, so it agrees with them.

use super::voice::{Voice, capitalised};
use super::{Finding, Judgement, Review};
use crate::protocol::Verdict;
use crate::rules::{Board, Outcome, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conclusion {
    /// The marked move that the sentence is about, if any.
    pub decisive: Option<Finding>,
    pub sentence: String,
}

impl Review {
    /// `None` until the review is whole.
    pub fn conclusion(&self, you: Option<Player>) -> Option<Conclusion> {
        let outcome = self.positions.last().filter(|_| self.is_done())?.outcome();
        let voice = Voice { you };
        let loser = outcome.and_then(Outcome::winner).map(Player::other);
        let marks =
            || (self.findings()).filter(|it| loser.is_none_or(|loser| it.position.turn() == loser));
        let is_error = |it: &Finding| it.assessment.judgement() == Judgement::Error;
        let loses = |it: &Finding| matches!(it.assessment.played().verdict, Verdict::Loss { .. });
        let won = |it: &Finding| matches!(it.better.verdict, Verdict::Win { .. });
        let turning = match outcome {
            Some(Outcome::Win(_)) => marks().next_back().filter(|it| is_error(it) && loses(it)),
            Some(Outcome::Draw) => marks().rfind(|it| is_error(it) && won(it)),
            None => None,
        };
        let decisive =
            turning.or_else(|| marks().max_by_key(|it| (is_error(it), it.assessment.cost())));
        let sentence = match (decisive, loser) {
            (Some(finding), _) => {
                let (player, number) = (finding.position.turn(), finding.ply + 1);
                let (who, whose) = (voice.name(player), voice.whose(player));
                match (turning, loser) {
                    (Some(_), Some(_)) => format!("{who} lost the game at move {number}."),
                    (Some(_), None) => format!("{who} let a win slip at move {number}."),
                    _ if is_error(&finding) => format!("{whose} worst move was move {number}."),
                    _ => format!("{whose} worst move seems to be move {number}."),
                }
            }
            (None, Some(loser)) => {
                let (who, mut turns) = (voice.name(loser), self.were_lost(loser));
                match (turns.next().unwrap_or(true), turns.all(|is_lost| is_lost)) {
                    (true, true) => {
                        format!("{who} never had a chance: the game was lost from the start.")
                    }
                    (true, false) => {
                        format!("{who} started in a lost position, and missed no clear chance.")
                    }
                    _ => format!("{who} made no clear mistake, and lost ground little by little."),
                }
            }
            (None, None) => "Neither side made a clear mistake.".to_owned(),
        };
        Some(Conclusion {
            decisive,
            sentence: capitalised(sentence),
        })
    }

    /// For each of `player`'s turns, whether it is proven lost.
    fn were_lost(&self, player: Player) -> impl Iterator<Item = bool> {
        let own = (0..self.positions.len()).filter(move |&it| self.positions[it].turn() == player);
        (own.filter_map(|ply| self.judged(ply)))
            .map(|it| matches!(it.value(), Verdict::Loss { .. }))
    }
}
