//! A review for programs: what `review --json` prints, and the Python package returns.

use super::reviewed::{Explained, Reviewed};
use crate::coach::{Finding, Judgement};
use crate::engine::Engine;
use crate::game::Game;
use crate::protocol::Limits;
use crate::rules::{Cell, Player};
use serde::Serialize;

/// The review of a whole game.
#[derive(Clone, Debug, Serialize)]
pub struct ReviewReport {
    /// From 0 to 100.
    pub accuracy: BySide<u8>,
    /// Every move played, in order.
    pub moves: Vec<MoveReport>,
    /// The costliest moves that are no mistakes, costliest first.
    pub drops: BySide<Vec<DropReport>>,
}

/// One value for each player.
#[derive(Clone, Debug, Serialize)]
pub struct BySide<T> {
    /// X's.
    pub x: T,
    /// O's.
    pub o: T,
}

/// The judgement of one move.
#[derive(Clone, Debug, Serialize)]
pub struct MoveReport {
    /// The move played.
    pub r#move: String,
    /// `best`, `good`, `weak` or `error`.
    pub judgement: Option<&'static str>,
    /// What to play instead, if it is weak or an error.
    pub better: Option<String>,
    /// What tells it from a clearly better move, if an idea holds.
    pub reason: Option<String>,
}

/// One step of a slow loss.
#[derive(Clone, Debug, Serialize)]
pub struct DropReport {
    /// The move's number, counting both sides from 1.
    pub number: usize,
    /// What to play instead.
    pub better: String,
    /// The expected score given up, in points of 100.
    pub points: u16,
}

impl ReviewReport {
    /// Reviews `game`. `limits`, if given, replace those of each look at a position.
    pub fn new(engine: &mut Engine, game: &Game, limits: Option<Limits>) -> Self {
        let reviewed = Reviewed::new(engine, game, limits);
        let Reviewed { review, explained } = &reviewed;
        let judged = |(ply, cell): (usize, &Cell)| {
            let explained = explained.iter().find(|it| it.finding.ply == ply);
            MoveReport {
                r#move: cell.to_string(),
                judgement: review.judgement(ply).map(Judgement::name),
                better: review.finding(ply).map(|it| it.better.cell.to_string()),
                reason: explained.and_then(Explained::against),
            }
        };
        let drops = |player| review.drops(player).iter().map(DropReport::from).collect();
        Self {
            accuracy: reviewed.accuracies().into(),
            moves: review.moves().iter().enumerate().map(judged).collect(),
            drops: Player::ALL.map(drops).into(),
        }
    }
}

impl<T> From<[T; 2]> for BySide<T> {
    fn from([x, o]: [T; 2]) -> Self {
        Self { x, o }
    }
}

impl From<&Finding> for DropReport {
    fn from(drop: &Finding) -> Self {
        Self {
            number: drop.ply + 1,
            better: drop.better.cell.to_string(),
            points: drop.assessment.points_lost(),
        }
    }
}
