//! Classic's traps: among moves of one value, the ways that each leaves the opponent to go wrong.
//! The 3x3 board is small enough to play out here.

use super::facts;
use crate::rules::{Board, Cell, Position, Square, SquareSet, Step};

/// A Classic move of the best value, short of a win: it draws, or holds out longest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    pub cell: Cell,
    /// The replies that make the outcome worse for the opponent.
    pub wrong_replies: Vec<Cell>,
    /// How many replies there are in all.
    pub replies: usize,
}

impl Trap {
    /// In row-major order. There are none on the 9x9 board, nor where the mover wins by force.
    pub fn all(position: Position) -> Vec<Self> {
        if position.as_big().is_some() {
            return Vec::new();
        }
        let best = value(position);
        let trap = |cell| {
            let after = position.step(cell);
            let is_wrong = |&reply: &Cell| value(after.step(reply)).signum() > best.signum();
            (best <= 0 && -value(after) == best).then(|| Self {
                cell,
                wrong_replies: facts::moves(after).filter(is_wrong).collect(),
                replies: facts::moves(after).count(),
            })
        };
        facts::moves(position).filter_map(trap).collect()
    }

    /// The moves that leave the most ways to go wrong, if any move as good leaves fewer.
    pub fn best(position: Position) -> Vec<Self> {
        let mut traps = Self::all(position);
        let counts = || traps.iter().map(|it| it.wrong_replies.len());
        let (fewest, most) = (counts().min(), counts().max());
        traps.retain(|it| Some(it.wrong_replies.len()) == most && most != fewest);
        traps
    }
}

/// Beyond any value.
const INFINITY: i8 = 11;

/// 0 for a draw. Positive if the player to move wins, and further from 0 the sooner the game ends.
fn value(position: Position) -> i8 {
    let marks = |player| facts::marks(position, player, Square::TopLeft);
    let mover = position.turn();
    alpha_beta(marks(mover), marks(mover.other()), -INFINITY, INFINITY)
}

fn alpha_beta(mine: SquareSet, theirs: SquareSet, mut alpha: i8, beta: i8) -> i8 {
    let empty = !(mine | theirs);
    let left = empty.len() as i8;
    if theirs.has_line() {
        return -(left + 1);
    } else if empty.is_empty() {
        return 0;
    } else if empty.iter().any(|square| mine.with(square).has_line()) {
        return left;
    }
    for square in empty.iter() {
        alpha = alpha.max(-alpha_beta(theirs, mine.with(square), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
