//! Judging every move of a game, and what to ask the engine next.

mod accuracy;
pub(super) mod conclusion;
mod stored;

use super::{Assessment, Judgement, Standing, facts, orientation};
use crate::protocol::{Hint, Limits};
use crate::rules::{Board, Cell, Player, Position, Symmetry};
use std::cmp::Reverse;

/// The nodes of each look at a position. Every position gets the first. The second confirms
/// what seems weak, and the largest drops. The second and third carry the proofs back from the end of the game.
const LOOKS: [u64; 3] = [50_000, 600_000, 5_000_000];

/// How many of a side's largest drops a review looks at twice, and names.
const DROPS: usize = 3;

/// What a review needs next: the hints of `position`, searched to `limits`.
///
/// The position may be a mirror image of the game's own. All mirror images of
/// a game put the same questions, so they get the same marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    pub limits: Limits,
}

/// A move that another would clearly have bettered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// How many moves came before it.
    pub ply: usize,
    /// The board before it. Its turn is the player at fault.
    pub position: Position,
    pub assessment: Assessment,
    pub better: Hint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    moves: Vec<Cell>,
    /// One more than the moves.
    positions: Vec<Position>,
    assessments: Vec<Option<Assessment>>,
    symmetry: Symmetry,
}

impl Review {
    /// A review of `moves`, as far as they are legal, that has judged nothing yet.
    pub fn new(start: Position, moves: &[Cell]) -> Self {
        let positions = facts::positions(start, moves);
        let moves = moves[..positions.len() - 1].to_vec();
        Self {
            positions,
            assessments: vec![None; moves.len()],
            symmetry: orientation::canonical(start, &moves),
            moves,
        }
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The moves of `player`, by how many came before each.
    fn plies_of(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(move |&ply| self.positions[ply].turn() == player)
    }

    /// The unmarked moves after which the chances of `player` fell most. Such a move may have seemed
    /// best to a short look, which saw the trouble only a move later.
    fn suspects(&self, player: Player) -> Vec<usize> {
        let fall = |ply: usize| {
            let known = self.assessments[ply].filter(|it| !it.judgement().is_mistake())?;
            let next = self.assessments.get(ply + 1).copied().flatten();
            Some((ply, known.fall(next.as_ref())?))
        };
        let mut falls: Vec<_> = self.plies_of(player).filter_map(fall).collect();
        falls.sort_by_key(|&(_, fall)| Reverse(fall));
        falls.into_iter().take(DROPS).map(|(ply, _)| ply).collect()
    }

    /// The look that the move after `ply` others still needs, as a place in [`LOOKS`].
    fn look_needed(&self, ply: usize, is_suspect: bool) -> Option<usize> {
        let Some(known) = self.assessments[ply] else {
            return Some(0);
        };
        let within_reach = known.played().verdict.is_proven() && !known.value().is_proven();
        let is_doubtful =
            known.judgement() == Judgement::Weak || (is_suspect && !known.value().is_proven());
        let look = usize::from(known.looks).max(1);
        let wanted = within_reach || (look == 1 && is_doubtful);
        (wanted && look < LOOKS.len()).then_some(look)
    }

    /// The moves that need another look, last first, each with that look.
    fn looks_needed(&self) -> impl Iterator<Item = (usize, usize)> {
        let suspects = Player::ALL.map(|player| self.suspects(player)).concat();
        let needed = move |ply| Some((ply, self.look_needed(ply, suspects.contains(&ply))?));
        (0..self.moves.len()).rev().filter_map(needed)
    }

    /// Last move first, since the end of a game is quickly proven and each proof helps the
    /// one before. Looks that can mark nothing as weak wait until every move has its judgement.
    fn next_look(&self) -> Option<(usize, usize)> {
        self.looks_needed()
            .min_by_key(|&(ply, look)| self.judged(ply).map(|_| look))
    }

    /// `None` once the review is whole.
    pub fn question(&self) -> Option<Question> {
        self.next_look().map(|(ply, look)| Question {
            position: self.symmetry.position(&self.positions[ply]),
            limits: Limits::nodes(LOOKS[look]),
        })
    }

    /// Takes in the final `hints` for the current question. Those of any other position are ignored.
    pub fn answer(&mut self, position: Position, hints: &[Hint]) {
        let asked =
            |&(ply, _): &(usize, _)| self.symmetry.position(&self.positions[ply]) == position;
        let Some((ply, look)) = self.next_look().filter(asked) else {
            return;
        };
        let mut hints = hints.to_vec();
        for hint in &mut hints {
            hint.cell = self.symmetry.inverse().cell(hint.cell);
        }
        let Some(mut assessment) = Assessment::new(self.positions[ply], self.moves[ply], &hints)
        else {
            return;
        };
        assessment.looks = look as u8 + 1;
        self.assessments[ply] = Some(assessment);
        for earlier in (0..=ply).rev() {
            if let [Some(this), Some(next), ..] = &mut self.assessments[earlier..] {
                *this = this.followed_by(next);
            }
        }
    }

    /// A move in the mirror image that the engine was asked about, and still has the proofs of.
    pub fn as_asked(&self, position: Position, cell: Cell) -> (Position, Cell) {
        (self.symmetry.position(&position), self.symmetry.cell(cell))
    }

    /// The engine's line for such a move, on the game's own board.
    pub fn as_played(&self, line: &[Cell]) -> Vec<Cell> {
        line.iter()
            .map(|&it| self.symmetry.inverse().cell(it))
            .collect()
    }

    pub fn is_done(&self) -> bool {
        self.next_look().is_none()
    }

    /// The moves that need no further look, and the moves in all.
    pub fn progress(&self) -> (usize, usize) {
        let all = self.moves.len();
        (all - self.looks_needed().count(), all)
    }

    /// The assessment of the move after `ply` others, once it can be trusted:
    /// a move is not called weak before a second, longer look agrees.
    pub fn judged(&self, ply: usize) -> Option<Assessment> {
        let trusted = |it: &Assessment| it.looks > 1 || it.judgement() != Judgement::Weak;
        self.assessments.get(ply)?.filter(trusted)
    }

    pub fn judgement(&self, ply: usize) -> Option<Judgement> {
        Some(self.judged(ply)?.judgement())
    }

    /// The move after `ply` others, if any move was clearly better: a mistake, or a lesser drop.
    pub fn drop_at(&self, ply: usize) -> Option<Finding> {
        let assessment = self.judged(ply)?;
        Some(Finding {
            ply,
            position: self.positions[ply],
            assessment,
            better: assessment.alternative()?,
        })
    }

    /// What was wrong with the move after `ply` others, if it was a mistake.
    pub fn finding(&self, ply: usize) -> Option<Finding> {
        self.drop_at(ply)
            .filter(|it| it.assessment.judgement().is_mistake())
    }

    /// Every mistake so far, in the order played.
    pub fn findings(&self) -> impl DoubleEndedIterator<Item = Finding> {
        (0..self.moves.len()).filter_map(|ply| self.finding(ply))
    }

    /// The mistakes of `player`: errors before weak moves, then the costlier, then the later.
    pub fn worst(&self, player: Player) -> Vec<Finding> {
        let harm = |it: &Finding| (it.assessment.judgement(), it.assessment.cost(), it.ply);
        let mut worst: Vec<_> = self
            .plies_of(player)
            .filter_map(|ply| self.finding(ply))
            .collect();
        worst.sort_by_key(|it| Reverse(harm(it)));
        worst
    }

    /// The few costliest moves of `player` that are not mistakes, costliest first: the steps of a
    /// slow loss. There are none until the review is whole, since a longer look may clear them.
    pub fn drops(&self, player: Player) -> Vec<Finding> {
        if !self.is_done() {
            return Vec::new();
        }
        let mut drops: Vec<_> = self
            .plies_of(player)
            .filter_map(|ply| self.drop_at(ply))
            .collect();
        drops.retain(|it| !it.assessment.judgement().is_mistake());
        drops.sort_by_key(|it| Reverse(it.assessment.cost()));
        drops.truncate(DROPS);
        drops
    }

    /// From 0 to 100, over the moves of `player` judged so far. `None` until there is one.
    pub fn accuracy(&self, player: Player) -> Option<u8> {
        let judged: Vec<_> = self
            .plies_of(player)
            .filter_map(|ply| self.judged(ply))
            .collect();
        (!judged.is_empty()).then(|| accuracy::of(&judged))
    }

    /// Whether it was stored in the first form. Its marks hold, but its accuracy is on the
    /// scale of that time, and is not to be compared with a new one.
    pub fn is_outdated(&self) -> bool {
        let mut assessments = self.assessments.iter().flatten();
        assessments.any(|it| it.average.is_none())
    }

    /// Who stood better after `ply` moves.
    pub fn standing(&self, ply: usize) -> Option<Standing> {
        let position = *self.positions.get(ply)?;
        if let Some(assessment) = self.assessments.get(ply) {
            return Some(Standing::new(position.turn(), (*assessment)?.value()));
        }
        Standing::at(position, &[]).or_else(|| {
            let last = (*self.assessments.last()?)?;
            Some(Standing::new(
                position.turn().other(),
                last.played().verdict,
            ))
        })
    }
}
