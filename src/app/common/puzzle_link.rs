//! Whether a position makes a puzzle, and the address that sets it as one.

use crate::app::route::Route;
use crate::game::Game;
use crate::notation;
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Position};

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Finished,
    Unproven,
    Lost,
    /// Every move draws.
    Level,
}

/// The move that `hints` prove to win, or to save the draw where another would lose it.
pub fn answer(position: Position, hints: &[Hint]) -> Result<Hint, Unfit> {
    if position.outcome().is_some() {
        return Err(Unfit::Finished);
    }
    let best = hints.iter().max_by(|a, b| a.verdict.compare(b.verdict));
    let best = *best.ok_or(Unfit::Unproven)?;
    let any = |test: fn(Verdict) -> bool| hints.iter().any(|it| test(it.verdict));
    match best.verdict {
        Verdict::Win { .. } => Ok(best),
        _ if any(|it| !it.is_proven()) => Err(Unfit::Unproven),
        Verdict::Loss { .. } => Err(Unfit::Lost),
        _ if any(|it| matches!(it, Verdict::Loss { .. })) => Ok(best),
        _ => Err(Unfit::Level),
    }
}

/// The address that sets the position of `game` as a puzzle, if its `hints` prove it to be one.
pub fn link_for(game: &Game, hints: &[Hint]) -> Option<Route> {
    answer(*game.board(), hints).ok()?;
    Some(route(game))
}

pub fn route(game: &Game) -> Route {
    Route::CustomPuzzle(notation::link(game, false))
}
