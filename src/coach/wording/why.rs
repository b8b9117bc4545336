//! The sentences of an answer to Why?.

use crate::coach::reason::claim::{Claim, Rival};
use crate::coach::{Rank, Why};
use crate::protocol::Verdict;
use crate::rules::Player;
use crate::text::{paragraph, t, who};

impl Why {
    /// The whole answer, in which the side given as `you` is "you".
    pub fn sentence(&self, you: Option<Player>) -> String {
        let half_proof = self.half_proof(you);
        paragraph(
            [self.in_full(you)]
                .into_iter()
                .chain(half_proof)
                .chain(self.traps(you)),
        )
    }

    /// The gist of the answer, for a list whose order shows which move is best.
    pub fn comparison(&self, you: Option<Player>) -> String {
        let is_behind = self.hint.verdict.compare(self.best.verdict).is_lt();
        match (self.rank, &self.reason) {
            (Rank::NearEqual | Rank::AllAlike, _) if is_behind => t!("why-about-as-good"),
            (_, Some(reason)) => reason.sentence(you),
            (_, None) => self.standing(),
        }
    }

    fn in_full(&self, you: Option<Player>) -> String {
        let reason = self.reason.as_ref().map(|it| it.sentence(you));
        let parts = match (self.rank, &reason) {
            (Rank::Trails, Some(_)) => [None, reason, self.contrast()],
            (Rank::Trails, None) => return self.unexplained(),
            _ => [Some(self.standing()), reason, self.contrast()],
        };
        paragraph(parts.into_iter().flatten())
    }

    fn standing(&self) -> String {
        match (self.rank, self.hint.verdict) {
            (Rank::OnlyMove, _) => t!("why-only-move"),
            (Rank::AllAlike, Verdict::Win { .. }) if self.is_all_proven => t!("why-all-win"),
            (Rank::AllAlike, Verdict::Draw { .. }) if self.is_all_proven => t!("why-all-draw"),
            (Rank::AllAlike, Verdict::Loss { .. }) if self.is_all_proven => t!("why-all-lose"),
            (Rank::AllAlike, _) => t!("why-all-alike"),
            (Rank::Best, _) => t!("why-best"),
            (Rank::AmongBest, _) => t!("why-among-best"),
            (Rank::NearEqual, _) => t!("why-near-equal"),
            (Rank::WorseDistance, Verdict::Win { .. }) => t!("why-slower-win"),
            (Rank::WorseDistance, _) => t!("why-sooner-loss"),
            (Rank::Trails, _) => t!("why-trails", points = self.points_lost),
        }
    }

    /// What follows the reason, to say how the best move differs.
    fn contrast(&self) -> Option<String> {
        let reason = self.reason.as_ref()?;
        match (self.rank, reason.claim) {
            (Rank::Trails | Rank::WorseDistance, Claim::Allows(_) | Claim::Frees(Some(_))) => {
                Some(t!("why-best-avoids"))
            }
            (Rank::Trails | Rank::WorseDistance, Claim::Frees(None)) => {
                Some(t!("why-best-does-not"))
            }
            (Rank::NearEqual, Claim::Does(_)) if reason.rival == Rival::Best => {
                Some(t!("why-best-does-not"))
            }
            (_, Claim::Misses(_)) => Some(t!("why-this-does-not")),
            (Rank::Trails, Claim::LeadsTo(..)) => self.best_result(),
            _ => None,
        }
    }

    fn best_result(&self) -> Option<String> {
        match self.best.verdict {
            Verdict::Win { .. } => Some(t!("why-best-wins")),
            Verdict::Draw { .. } => Some(t!("why-best-draws")),
            _ => None,
        }
    }

    /// For a move that trails, where no fact tells it from the best.
    fn unexplained(&self) -> String {
        let difference = self.best_result().unwrap_or_else(|| self.standing());
        paragraph([difference, t!("lies-deeper")])
    }

    fn half_proof(&self, you: Option<Player>) -> Option<String> {
        let player = who(self.player, you);
        if self.hint.verdict.is_proven() {
            None
        } else if !self.hint.chances.can_lose() {
            Some(t!("why-cannot-lose", player))
        } else if !self.hint.chances.can_win() {
            Some(t!("why-cannot-win", player))
        } else {
            None
        }
    }

    fn traps(&self, you: Option<Player>) -> Option<String> {
        let (trap, most) = self.trap.as_ref()?;
        let (count, opponent) = (trap.wrong_replies.len(), who(self.player.other(), you));
        let others = if count == *most {
            t!("why-most-traps")
        } else {
            t!("why-fewer-traps", count = *most)
        };
        Some(paragraph([
            t!("why-traps", opponent, count, replies = trap.replies),
            others,
        ]))
    }
}
