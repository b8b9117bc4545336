//! What lies beneath the cells: each grid's tile, lines and outline.

use super::geometry::{hash, strike_within, tile, view_box};
use crate::rules::{Board, Outcome, Player, Position, Square};
use crate::web::parts::{Html, classes, element, fragment, path, picture};

fn grid(position: Position, grid: Square, is_fresh: bool) -> Html {
    let board = position.as_big();
    let outcome = board.and_then(|it| it.grid_outcome(grid));
    let owner = outcome
        .and_then(Outcome::winner)
        .map_or("nobody", Player::name);
    let is_playable =
        position.outcome().is_none() && board.is_some_and(|it| it.playable.contains(grid));
    let lines = board.map_or_else(Vec::new, |it| it.grid_lines(grid));
    let lines = lines
        .into_iter()
        .map(|line| strike_within("won", grid, line));
    let class = classes(&[
        ("grid", true),
        (owner, outcome.is_some()),
        ("playable", is_playable),
        ("fresh", is_fresh),
    ]);
    let parts = vec![
        tile("tile", grid),
        path("hash", &hash(grid)),
        fragment(lines.collect()),
    ];
    element("g", &class, parts)
}

/// `fresh` is the grid of the latest mark.
pub fn view(position: Position, fresh: Option<Square>) -> Html {
    let is_big = position.as_big().is_some();
    let grids = Square::ALL[..if is_big { 9 } else { 1 }].iter();
    let grids = grids.map(|&it| grid(position, it, fresh == Some(it)));
    picture("drawing", view_box(is_big), grids.collect())
}
