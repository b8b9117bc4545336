//! A review's verdict on a whole game. It is drawn from the review alone, so it agrees with the marks.

use super::{Finding, Review};
use crate::coach::Judgement;
use crate::protocol::Verdict;
use crate::rules::{Board, Outcome, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conclusion {
    /// The marked move that it is about, if any.
    pub decisive: Option<Finding>,
    pub story: Story,
}

/// Each move is given by how many came before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Story {
    LostAt(Player, usize),
    WinSlipped(Player, usize),
    WorstError(Player, usize),
    WorstWeakMove(Player, usize),
    NeverHadAChance(Player),
    StartedLost(Player),
    SlowLoss {
        loser: Player,
        /// The largest, in the order played.
        drops: Vec<usize>,
        /// The move after which the loser's chances fell most by their next turn.
        steepest_fall: Option<usize>,
    },
    NoMistake,
}

impl Review {
    /// `None` until the review is whole.
    pub fn conclusion(&self) -> Option<Conclusion> {
        let outcome = self.positions.last().filter(|_| self.is_done())?.outcome();
        let loser = outcome.and_then(Outcome::winner).map(Player::other);
        let is_blamed = |it: &Finding| loser.is_none_or(|loser| it.position.turn() == loser);
        let marks = || self.findings().filter(is_blamed);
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
        let story = match (decisive, loser) {
            (Some(finding), _) => {
                let (player, ply) = (finding.position.turn(), finding.ply);
                match (turning, loser) {
                    (Some(_), Some(_)) => Story::LostAt(player, ply),
                    (Some(_), None) => Story::WinSlipped(player, ply),
                    _ if is_error(&finding) => Story::WorstError(player, ply),
                    _ => Story::WorstWeakMove(player, ply),
                }
            }
            (None, Some(loser)) => self.unmarked_loss(loser),
            (None, None) => Story::NoMistake,
        };
        Some(Conclusion { decisive, story })
    }

    fn unmarked_loss(&self, loser: Player) -> Story {
        let value = |ply| Some((ply, self.judged(ply)?.value()));
        let turns: Vec<_> = self.plies_of(loser).filter_map(value).collect();
        let is_lost = |(_, value): &(usize, Verdict)| matches!(value, Verdict::Loss { .. });
        if turns.iter().all(is_lost) {
            return Story::NeverHadAChance(loser);
        } else if turns.first().is_some_and(is_lost) {
            return Story::StartedLost(loser);
        }
        let mut drops: Vec<_> = self.drops(loser).iter().map(|it| it.ply).collect();
        drops.sort_unstable();
        let falls = turns.iter().zip(&turns[1..]);
        let steepest_fall = falls
            .map(|(&(ply, now), &(_, next))| (now.permille().saturating_sub(next.permille()), ply))
            .max()
            .filter(|&(fall, _)| fall > 0)
            .map(|(_, ply)| ply);
        Story::SlowLoss {
            loser,
            drops,
            steepest_fall,
        }
    }
}
