//! Judging every move of a game, and what to ask the engine next.

use super::orientation::Orientation;
use super::{Assessment, Judgement, Standing, facts};
use crate::protocol::{Hint, Limits};
use crate::rules::{Board, Cell, Player, Position};

/// The nodes of each look at a position. Every position gets the first. The second confirms
/// what seems weak. The second and third carry the proofs back from the end of the game.
pub(super) const LOOKS: [u64; 3] = [50_000, 600_000, 5_000_000];

/// What a review needs next: the hints of `position`, searched to `limits`.
///
/// The position may be a mirror image of the game's own. All mirror images of
/// a game put the same questions, so they get the same marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    pub limits: Limits,
}

/// A weak move or an error.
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
    pub(super) moves: Vec<Cell>,
    /// One more than the moves.
    pub(super) positions: Vec<Position>,
    pub(super) assessments: Vec<Option<Assessment>>,
    pub(super) orientation: Orientation,
}

impl Review {
    /// A review of `moves`, as far as they are legal, that has judged nothing yet.
    pub fn new(start: Position, moves: &[Cell]) -> Self {
        let positions = facts::positions(start, moves);
        let moves = moves[..positions.len() - 1].to_vec();
        Self {
            positions,
            assessments: vec![None; moves.len()],
            orientation: Orientation::canonical(start, &moves),
            moves,
        }
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The look that the move after `ply` others still needs, as a place in [`LOOKS`].
    fn look_needed(&self, ply: usize) -> Option<usize> {
        let Some(known) = self.assessments[ply] else {
            return Some(0);
        };
        let within_reach = known.played().verdict.is_proven() && !known.value().is_proven();
        let look = usize::from(known.looks).max(1);
        let wanted = within_reach || (look == 1 && known.judgement() == Judgement::Weak);
        (wanted && look < LOOKS.len()).then_some(look)
    }

    /// Last move first, since the end of a game is quickly proven and each proof helps the
    /// one before. Looks that only seek a proof wait until every move has its judgement.
    fn next_look(&self) -> Option<(usize, usize)> {
        let needed = (0..self.moves.len()).rev();
        (needed.filter_map(|ply| Some((ply, self.look_needed(ply)?))))
            .min_by_key(|&(ply, look)| self.judged(ply).map(|_| look))
    }

    /// `None` once the review is whole.
    pub fn question(&self) -> Option<Question> {
        self.next_look().map(|(ply, look)| Question {
            position: self.orientation.position(self.positions[ply]),
            limits: Limits::nodes(LOOKS[look]),
        })
    }

    /// Takes in the final `hints` for the current question. Those of any other position are ignored.
    pub fn answer(&mut self, position: Position, hints: &[Hint]) {
        let asked =
            |&(ply, _): &(usize, _)| self.orientation.position(self.positions[ply]) == position;
        let Some((ply, look)) = self.next_look().filter(asked) else {
            return;
        };
        let mut hints = hints.to_vec();
        for hint in &mut hints {
            hint.cell = self.orientation.inverse().cell(hint.cell);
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
        (
            self.orientation.position(position),
            self.orientation.cell(cell),
        )
    }

    /// The engine's line for such a move, on the game's own board.
    pub fn as_played(&self, line: &[Cell]) -> Vec<Cell> {
        line.iter()
            .map(|&it| self.orientation.inverse().cell(it))
            .collect()
    }

    pub fn is_done(&self) -> bool {
        self.next_look().is_none()
    }

    /// The moves judged so far, and the moves in all. The last look may outlast the count.
    pub fn progress(&self) -> (usize, usize) {
        let judged = (0..self.moves.len()).filter_map(|ply| self.judged(ply));
        (judged.count(), self.moves.len())
    }

    /// The assessment of the move after `ply` others, once it can be trusted:
    /// a move is not called weak before a second, longer look agrees.
    pub fn judged(&self, ply: usize) -> Option<Assessment> {
        let trusted = |it: &Assessment| it.looks > 1 || it.judgement() != Judgement::Weak;
        (*self.assessments.get(ply)?).filter(trusted)
    }

    pub fn judgement(&self, ply: usize) -> Option<Judgement> {
        Some(self.judged(ply)?.judgement())
    }

    /// What was wrong with the move after `ply` others, if anything.
    pub fn finding(&self, ply: usize) -> Option<Finding> {
        let assessment = self.judged(ply)?;
        Some(Finding {
            ply,
            position: self.positions[ply],
            assessment,
            better: assessment.better()?,
        })
    }

    /// Every mistake so far, in the order played.
    pub fn findings(&self) -> impl DoubleEndedIterator<Item = Finding> {
        (0..self.moves.len()).filter_map(|ply| self.finding(ply))
    }

    /// The mistakes of `player`: errors before weak moves, then the costlier, then the later.
    pub fn worst(&self, player: Player) -> Vec<Finding> {
        let harm = |it: &Finding| (it.assessment.judgement(), it.assessment.cost(), it.ply);
        // By insertion, since the library's sort would add kilobytes to the page.
        let mut worst: Vec<Finding> = Vec::new();
        for finding in self.findings().filter(|it| it.position.turn() == player) {
            worst.insert(
                worst.partition_point(|it| harm(it) > harm(&finding)),
                finding,
            );
        }
        worst
    }

    /// From 0 to 100, over the moves of `player` judged so far. `None` until there is one.
    pub fn accuracy(&self, player: Player) -> Option<u8> {
        let own = (0..self.moves.len()).filter(|&ply| self.positions[ply].turn() == player);
        let mut judged = own.filter_map(|ply| self.judged(ply)).peekable();
        judged.peek()?;
        let (sum, count) = (judged.filter_map(|it| it.accuracy()))
            .fold((0, 0), |(sum, count), one| (sum + one, count + 1));
        Some(sum.checked_div(10 * count).unwrap_or(100) as u8)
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
