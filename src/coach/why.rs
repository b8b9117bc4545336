//! Why?: one hint beside the others of the same analysis.

use super::reason::claim::{Claim, Rival};
use super::reason::continuation::Continuation;
use super::reason::contrast;
use super::{Assessment, Drawing, Judgement, Reason, Theme, Trap};
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell, Player, Position};
use std::cmp::Ordering;

/// Where a move stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    OnlyMove,
    /// No move is clearly better than any other.
    AllAlike,
    /// No other move is as good.
    Best,
    /// Another move has the very same value.
    AmongBest,
    /// Within the noise of estimates, or of bounds, from the best.
    NearEqual,
    /// It has the best outcome, but wins later or loses sooner.
    WorseDistance,
    Trails,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    /// The hint asked about, as it was given.
    pub hint: Hint,
    pub best: Hint,
    pub rank: Rank,
    /// What sets the move apart: from the best if that is better, and else from a weaker move.
    pub reason: Option<Reason>,
    /// On Classic its trap, with the most wrong replies that any move as good leaves.
    pub(super) trap: Option<(Trap, usize)>,
    pub(super) player: Player,
    pub(super) points_lost: u16,
    pub(super) is_all_proven: bool,
}

impl Why {
    /// `None` unless `hints`, those of `position`, cover `cell`. It needs no `line`, but the line
    /// of a proven move lets it say more.
    pub fn new(position: Position, hints: &[Hint], cell: Cell, line: &[Cell]) -> Option<Self> {
        let assessment = Assessment::new(position, cell, hints)?;
        let (hint, best) = (assessment.played(), assessment.best());
        let is_clearly_worse = |it: &&Hint| {
            Assessment::new(position, it.cell, hints)
                .is_some_and(|it| it.judgement() != Judgement::Best)
        };
        let weaker = hints.iter().filter(is_clearly_worse);
        let weaker = weaker.max_by(|a, b| a.verdict.compare(b.verdict)).copied();
        let rank = rank(&assessment, weaker.is_some());

        // An estimate's line is one guess among many, and would change the answer as it arrived.
        let line = if hint.verdict.is_proven() { line } else { &[] };
        let subject = Continuation::new(position, hint, line, None)?;
        let bare = |hint: Hint| Continuation::new(position, hint, &[], None);
        let in_favour = || {
            let weaker = weaker.and_then(bare);
            (
                contrast::in_favour(&subject, weaker.as_ref()),
                Rival::Weaker,
            )
        };
        let (claim, rival) = match rank {
            Rank::Trails | Rank::WorseDistance => (
                contrast::against(&subject, bare(best).as_ref()),
                Rival::Best,
            ),
            _ if matches!(hint.verdict, Verdict::Loss { .. }) => {
                (contrast::against(&subject, None), Rival::Best)
            }
            Rank::NearEqual => match contrast::own_ideas(&subject, bare(best).as_ref()).first() {
                Some(&idea) => (Claim::Does(idea), Rival::Best),
                None => in_favour(),
            },
            _ => in_favour(),
        };
        let reason = Reason::new(claim, subject, rival);

        let traps = Trap::all(position);
        let most = traps.iter().map(|it| it.wrong_replies.len()).max();
        let trap = traps.into_iter().find(|it| it.cell == cell);
        Some(Self {
            hint,
            best,
            rank,
            reason: Some(reason).filter(|it| it.theme != Theme::Line),
            trap: trap.zip(most.filter(|&most| most > 0)),
            player: position.turn(),
            points_lost: assessment.points_lost(),
            is_all_proven: hints.iter().all(|it| it.verdict.is_proven()),
        })
    }

    /// What to draw over the board as it is before the move.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = match &self.reason {
            Some(reason) => reason.drawing.clone(),
            None => Drawing {
                marks: vec![(self.hint.cell, self.player)],
                ..Drawing::default()
            },
        };
        let claim = self.reason.as_ref().map(|it| it.claim);
        match &self.trap {
            _ if matches!(claim, Some(Claim::Misses(_))) => drawing.cells = vec![self.best.cell],
            Some((trap, _)) if drawing.marks.len() == 1 => {
                drawing.cells.clone_from(&trap.wrong_replies);
            }
            _ => {}
        }
        drawing
    }
}

fn rank(assessment: &Assessment, has_weaker: bool) -> Rank {
    let (own, best) = (assessment.played().verdict, assessment.best().verdict);
    let Some(rival) = assessment.rival else {
        return Rank::OnlyMove;
    };
    match assessment.judgement() {
        Judgement::Best if !has_weaker => Rank::AllAlike,
        Judgement::Best => match own.compare(rival.verdict) {
            Ordering::Greater => Rank::Best,
            Ordering::Equal => Rank::AmongBest,
            Ordering::Less => Rank::NearEqual,
        },
        _ if own.permille() == best.permille() => Rank::WorseDistance,
        _ => Rank::Trails,
    }
}
