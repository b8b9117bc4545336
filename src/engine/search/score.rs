//! The units of scores and depths, and the scores that need no search.

use crate::engine::board::node::{Ending, Frame, MoveGen, Node};
use crate::engine::net::Net;

/// The score of a game that is won now. Each ply before the end takes one off.
pub const WIN: i32 = 20_000;
/// Scores beyond this are wins that the search saw to the end.
pub const DECISIVE: i32 = WIN - 200;
pub const INFINITY: i32 = WIN + 1;
/// Depth is counted in sixteenths of a ply.
pub const PLY: i32 = 16;
pub const MOST_PLIES: usize = 83;

/// The score of a move that needs no search, for the side that makes it.
#[inline]
pub fn settled(movegen: &MoveGen, frame: &Frame) -> Option<i32> {
    match movegen.ending(frame) {
        Some(Ending::Won) => Some(WIN - 1),
        Some(Ending::Lost) => Some(1 - WIN),
        Some(Ending::Drawn) => Some(0),
        None => movegen.wins_at_once(frame).then_some(2 - WIN),
    }
}

/// The static evaluation of the root move that leads to `node`, or its result if that is plain.
pub fn static_score(net: &mut Net, node: &Node) -> i32 {
    settled(&net.movegen, &node.frame).unwrap_or_else(|| net.evaluate(node).score)
}

/// If a root move's score shows the end of the game, the plies from after that move to the end.
pub fn plies_after_move(score: i32) -> Option<u8> {
    (score.abs() > DECISIVE).then(|| (WIN - score.abs() - 1).clamp(0, MOST_PLIES as i32) as u8)
}

/// Scores of wins count plies from the root, but in the tables from their own node.
#[inline]
pub fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE {
        score + score.signum() * plies
    } else {
        score
    }
}
