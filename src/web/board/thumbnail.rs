//! A small picture of a position: the cells of Classic, or the grids of the 9x9 board.

use super::geometry::{hash, large_mark, tile, view_box};
use crate::rules::{Board, Position, Square};
use crate::web::parts::{Html, element, path, picture};

pub fn thumbnail(position: Position) -> Html {
    let square = |square: Square| {
        let (owner, class) = match position.as_big() {
            Some(board) => (
                board.grid_outcome(square).and_then(|it| it.winner()),
                "solid",
            ),
            None => (position.player_at(square.into()), "marked"),
        };
        let (class, inside) = match owner {
            Some(owner) => (
                &*format!("{class} {}", owner.name()),
                large_mark(square, owner),
            ),
            None if position.as_big().is_some() => ("", path("hash", &hash(square))),
            None => ("", Html::default()),
        };
        element("g", class, vec![tile("", square), inside])
    };
    picture("thumbnail", view_box(true), Square::ALL.map(square).into())
}
