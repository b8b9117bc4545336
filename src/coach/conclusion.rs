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
            (None, Some(loser)) if self.was_lost_throughout(loser) => {
                format!(
                    "{} never had a chance: the game was lost from the start.",
                    voice.name(loser)
                )
            }
            (None, Some(loser)) => {
                format!(
                    "{} made no clear mistake, and lost ground little by little.",
                    voice.name(loser)
                )
            }
            (None, None) => "Neither side made a clear mistake.".to_owned(),
        };
        Some(Conclusion {
            decisive,
            sentence: capitalised(sentence),
        })
    }

    fn was_lost_throughout(&self, player: Player) -> bool {
        let own = (0..self.positions.len()).filter(|&ply| self.positions[ply].turn() == player);
        (own.filter_map(|ply| self.judged(ply)))
            .all(|it| matches!(it.value(), Verdict::Loss { .. }))
    }
}
