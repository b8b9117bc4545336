//! What a move achieves or concedes.

use super::{Drawing, Kind, facts, places, voice::Voice};
use crate::rules::{Board, Cell, Position, Step};

pub(super) struct Idea {
    pub kind: Kind,
    /// A phrase that starts with a regular verb.
    pub phrase: String,
    pub drawing: Drawing,
}

/// What the move lets the opponent do.
pub(super) fn concession(position: Position, cell: Cell, voice: Voice) -> Option<Idea> {
    let after = position.step(cell);
    let other = voice.name(after.turn());
    let mut drawing = Drawing::of_moves(position, &[cell]);
    drawing
        .sends
        .extend(facts::sent_to(after).map(|grid| (cell, grid)));
    let taking = (after.legal_moves().into_iter()).find(|&reply| facts::takes_grid(after, reply));
    let (kind, phrase) = if let Some(win) = facts::winning_move(after) {
        drawing.cells.push(win);
        (
            Kind::WinningMove,
            format!(
                "let {other} win at {}",
                places::cell(position.variant(), win)
            ),
        )
    } else if facts::has_free_move(after) {
        (Kind::FreeMove, format!("give {other} a free move"))
    } else {
        drawing.cells.push(taking?);
        (
            Kind::GivesGrid,
            format!("let {other} take {}", places::grid(taking?.grid())),
        )
    };
    Some(Idea {
        kind,
        phrase,
        drawing,
    })
}

/// What the move does for its player.
pub(super) fn achievement(position: Position, cell: Cell) -> Option<Idea> {
    let (kind, phrase) = if facts::wins(position, cell) {
        (Kind::WinningMove, "win the game".to_owned())
    } else if facts::takes_grid(position, cell) {
        (
            Kind::LineOfGrids,
            format!("take {}", places::grid(cell.grid())),
        )
    } else {
        return None;
    };
    Some(Idea {
        kind,
        phrase,
        drawing: Drawing::of_moves(position, &[cell]),
    })
}
