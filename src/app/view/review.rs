//! The review's graph and conclusions.

use crate::app::{App, Fault, Finding, analysis::Standing, words};
use crate::rules::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    pub judged: usize,
    pub total: usize,
    /// Before the first move and after each; `None` until it is analyzed.
    pub standings: Vec<Option<Standing>>,
    pub findings: Vec<Finding>,
    pub decisive: Option<Finding>,
    /// The conclusion, once every move is judged.
    pub summary: Option<String>,
    /// How many of the game's moves are on the board, unless it shows others.
    pub shown: Option<usize>,
}

impl App {
    pub fn review_view(&self) -> Option<ReviewView> {
        let review = self.review.as_ref()?;
        let ((judged, total), decisive) = (review.progress(), review.decisive());
        let outcome = self.game().outcome()?;
        Some(ReviewView {
            judged,
            total,
            standings: (0..=total).map(|ply| review.standing(ply)).collect(),
            findings: (0..total).filter_map(|ply| review.finding(ply)).collect(),
            decisive,
            summary: (judged == total).then(|| summary(outcome, decisive)),
            shown: self.played_ply(),
        })
    }

    /// What the review holds against the last move on the board.
    pub(super) fn shown_finding(&self) -> Option<Finding> {
        let review = self.review.as_ref()?;
        review.finding(self.played_ply()?.checked_sub(1)?)
    }
}

pub fn describe_standing(standing: Standing) -> String {
    words::standing(standing)
}

pub(super) fn describe_finding(finding: &Finding) -> String {
    let (Finding { played, better, .. }, player) = (finding, finding.player);
    let fault = match finding.fault {
        Fault::ThrewWin => "threw away a win",
        Fault::ThrewDraw => "threw away a draw",
        Fault::SeemsWeak => "seems weak",
    };
    format!(
        "{player}'s {} ({}) {fault}. Better was {} ({}).",
        played.cell, played.verdict, better.cell, better.verdict
    )
}

fn summary(outcome: Outcome, decisive: Option<Finding>) -> String {
    let Some(finding) = decisive else {
        return match outcome {
            Outcome::Draw => "Neither side provably missed a win.".to_owned(),
            Outcome::Win(winner) => format!("No single move by {} stands out.", winner.other()),
        };
    };
    let effect = match (outcome, finding.is_proven()) {
        (Outcome::Draw, _) => "let the win slip",
        (_, true) => "lost the game",
        (_, false) => "probably lost the game (not proven)",
    };
    format!(
        "Move {}, {}'s {}, {effect}. Better was {}.",
        finding.ply + 1,
        finding.player,
        finding.played.cell,
        finding.better.cell
    )
}
