//! What a puzzle is about.

use crate::coach::reason::ideas::{self, Weight};
use crate::coach::reason::plan::Ending;
use crate::coach::{Theme, facts};
use crate::rules::{Board, Cell, Position, Step};

/// The ideas of the player's first two moves in a proven `solution`, and the way it ends.
/// Later moves say little: nearly every win ends in a trap and a winning move.
pub fn themes(position: Position, solution: &[Cell]) -> Vec<Theme> {
    let boards = facts::positions(position, solution);
    let solution = &solution[..boards.len() - 1];
    let mut found = Vec::new();
    for ply in [0, 2]
        .into_iter()
        .filter(|&ply| ply == 0 || ply + 2 < solution.len())
    {
        let ideas = ideas::of(boards[ply], &solution[ply..]);
        let least = if ply == 0 {
            Weight::Faint
        } else {
            Weight::Strong
        };
        found.extend(
            ideas
                .first()
                .filter(|idea| idea.weight() >= least)
                .map(|idea| idea.theme()),
        );
    }
    if let Some(&first) = solution.first() {
        // A theme is also what the right move avoids, where most of the others fall into it.
        let avoids = |fault: fn(Position) -> bool| {
            let falling = facts::moves(position).filter(|&cell| fault(position.step(cell)));
            !fault(position.step(first)) && 2 * falling.count() >= facts::moves(position).count()
        };
        let is_sent_to_take = |it| facts::sent_to(it).is_some() && facts::can_take(it);
        found.extend(avoids(facts::has_free_move).then_some(Theme::FreeMove));
        found.extend(avoids(is_sent_to_take).then_some(Theme::GivesGrid));
    }
    found.extend(Ending::of(&boards, position.turn()).map(Ending::theme));
    if found.is_empty() {
        found.push(Theme::Line);
    }
    Theme::ALL
        .into_iter()
        .filter(|theme| found.contains(theme))
        .collect()
}

/// Whether a beginner could play `cell` without thought: it wins; or else it takes a grid;
/// or else, with none to take, it stops the opponent taking one.
pub fn is_obvious(position: Position, cell: Cell) -> bool {
    let takes =
        |player, cell: Cell| facts::takers(position, player, cell.grid()).contains(cell.square());
    let mover = position.turn();
    let can_take = facts::moves(position).any(|cell| takes(mover, cell));
    facts::wins(position, cell) || takes(if can_take { mover } else { mover.other() }, cell)
}
