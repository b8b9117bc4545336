//! Judging every move of a finished game, last move first.

use super::{
    analysis::{Standing, best, permille, value, verdict_of},
    timeline::positions,
};
use crate::game::Game;
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell, Outcome, Player, Position};
use std::rc::Rc;

/// The time for a position whose successor is proven, so that the proof may reach further back.
const PROVING_MILLIS: u32 = 4_000;
const ESTIMATING_MILLIS: u32 = 250;
/// A move seems weak if it gives up this many thousandths of the expected score.
const WEAK_DROP: u16 = 150;
/// Below this expected score a game is as good as lost already.
const FIGHTING_CHANCE: u16 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Proven: a win was there, and this move draws or loses.
    ThrewWin,
    /// Proven: at least a draw was there, and this move loses.
    ThrewDraw,
    /// Only the estimates say so.
    SeemsWeak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// How many moves came before this one.
    pub ply: usize,
    pub player: Player,
    pub played: Hint,
    pub better: Hint,
    pub fault: Fault,
}

impl Finding {
    pub fn is_proven(&self) -> bool {
        self.fault != Fault::SeemsWeak
    }
}

#[derive(Clone, Debug)]
pub(super) struct Review {
    moves: Vec<Cell>,
    /// One more than the moves: the last is the finished board.
    positions: Vec<Position>,
    hints: Vec<Option<Rc<[Hint]>>>,
    /// The moves before this one are still to be judged.
    remaining: usize,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let moves = game.moves();
        Self {
            positions: positions(*game.beginning().board(), &moves),
            hints: vec![None; moves.len() + 1],
            remaining: moves.len(),
            moves,
        }
    }

    /// The moves judged so far, and the moves in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.moves.len() - self.remaining, self.moves.len())
    }

    /// The position to analyze next, and for how many milliseconds.
    pub fn next(&self) -> Option<(Position, u32)> {
        let position = self.positions[self.remaining.checked_sub(1)?];
        Some(match self.standing(self.remaining) {
            Some(after) if after.proven => (position, PROVING_MILLIS),
            _ => (position, ESTIMATING_MILLIS),
        })
    }

    /// Takes in hints for any position of the game. The review moves on from
    /// the one it is waiting for when its time is `spent` or its outcomes are proven.
    pub fn learn(&mut self, position: Position, hints: &Rc<[Hint]>, spent: bool) {
        let Some(ply) = self.positions.iter().position(|&known| known == position) else {
            return;
        };
        self.hints[ply] = Some(hints.clone());
        (0..=ply).rev().for_each(|ply| self.carry_back(ply));
        let settled = self.standing(ply).is_some_and(|standing| standing.proven)
            && self
                .played(ply)
                .is_some_and(|hint| hint.verdict.is_proven());
        if ply + 1 == self.remaining && (spent || settled) {
            self.remaining = ply;
        }
    }

    /// A proven position proves the move that led to it.
    fn carry_back(&mut self, ply: usize) {
        let after = (self.hints.get(ply + 1)).and_then(|hints| value(hints.as_ref()?));
        let verdict = match after {
            Some(Verdict::Win { plies, .. }) => Verdict::Loss {
                plies: plies.saturating_add(1),
                exact: false,
            },
            Some(Verdict::Loss { plies, .. }) => Verdict::Win {
                plies: plies.saturating_add(1),
                exact: false,
            },
            Some(Verdict::Draw { .. }) => Verdict::Draw { plies: None },
            Some(Verdict::Estimate { .. }) | None => return,
        };
        for hint in self.hints[ply].iter_mut().flat_map(Rc::make_mut) {
            if hint.cell == self.moves[ply] && !hint.verdict.is_proven() {
                hint.verdict = verdict;
            }
        }
    }

    fn played(&self, ply: usize) -> Option<Hint> {
        let cell = *self.moves.get(ply)?;
        let verdict = verdict_of(self.hints[ply].as_ref()?, cell)?;
        Some(Hint { cell, verdict })
    }

    /// Who stood better after `ply` moves.
    pub fn standing(&self, ply: usize) -> Option<Standing> {
        Standing::at(*self.positions.get(ply)?, self.hints[ply].as_ref())
    }

    /// What was wrong with the move that followed `ply` others, if anything.
    pub fn finding(&self, ply: usize) -> Option<Finding> {
        let played = self.played(ply).filter(|_| ply >= self.remaining)?;
        let hints = self.hints[ply].as_ref()?.iter().copied();
        let loses = |hint: &Hint| permille(hint.verdict).saturating_sub(permille(played.verdict));
        let proven = best(hints.clone().filter(|hint| hint.verdict.is_proven()))
            .filter(|better| played.verdict.is_proven() && loses(better) > 0);
        let (better, fault) = match proven {
            Some(better) if matches!(better.verdict, Verdict::Win { .. }) => {
                (better, Fault::ThrewWin)
            }
            Some(better) => (better, Fault::ThrewDraw),
            None => (
                best(hints).filter(|better| loses(better) >= WEAK_DROP)?,
                Fault::SeemsWeak,
            ),
        };
        Some(Finding {
            ply,
            player: self.positions[ply].turn(),
            played,
            better,
            fault,
        })
    }

    /// Once all is judged: the loser's last fault while there was still
    /// something to save, or in a drawn game the last win provably thrown away.
    pub fn decisive(&self) -> Option<Finding> {
        let outcome = self.positions.last()?.outcome()?;
        let decided = |finding: &Finding| match outcome {
            Outcome::Draw => finding.fault == Fault::ThrewWin,
            Outcome::Win(winner) => {
                finding.player != winner && permille(finding.better.verdict) >= FIGHTING_CHANCE
            }
        };
        let findings = (0..self.moves.len()).filter_map(|ply| self.finding(ply));
        findings.rev().find(decided).filter(|_| self.remaining == 0)
    }
}
