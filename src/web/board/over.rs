//! What lies over the cells: the covers of won grids, sendings, and the lines that end the game.

use super::geometry::{
    CELL, disc, flight, large_mark, middle, strike, strike_within, tile, view_box,
};
use crate::app::common::BoardView;
use crate::rules::{BigBoard, BigRules, Board, Cell, Line, Outcome, Position, Square};
use crate::web::parts::{Html, classes, element, fragment, path, picture, stroke, tag};

/// Whether `square`, a grid or a cell of Classic, had no part in the win.
pub fn is_beside_the_point(position: Position, square: Square) -> bool {
    let Some(outcome @ Outcome::Win(_)) = position.outcome() else {
        return false;
    };
    match (position.winning_lines(), position.as_big()) {
        (lines, Some(board)) if lines.is_empty() => board.grid_outcome(square) != Some(outcome),
        (lines, _) => !lines.iter().any(|line| line.squares().contains(&square)),
    }
}

/// A won grid is one solid mark, which lifts to show the cells.
fn cover(view: &BoardView, drawn: &BigBoard, grid: Square, is_lifted: bool) -> Html {
    let owner = drawn.grid_outcome(grid).and_then(Outcome::winner);
    let is_real = (view.position.as_big()).is_some_and(|it| it.grid_outcome(grid).is_some());
    let last = view.last.filter(|it| it.grid() == grid);
    let solid = owner.map(|owner| {
        let dot = last.map(|cell| disc("last-dot", cell, "13"));
        let parts = vec![
            tile("", grid),
            large_mark(grid, owner),
            dot.unwrap_or_default(),
        ];
        element("g", &format!("solid {}", owner.name()), parts)
    });
    let is_dim = view.line.is_empty() && is_beside_the_point(view.position, grid);
    let class = classes(&[
        ("cover", true),
        ("lifted", is_lifted),
        ("imagined", !is_real),
        ("fresh", last.is_some()),
    ]);
    let veil = if is_dim {
        tile("veil", grid)
    } else {
        Html::default()
    };
    element("g", &class, vec![solid.unwrap_or_default(), veil])
}

/// The short motion from the last move to the grid that it sends to.
fn sending(view: &BoardView) -> Option<Html> {
    let board = view
        .position
        .as_big()
        .filter(|it| it.rules != BigRules::Nested)?;
    let (last, due) = (view.last?, board.sent_to()?);
    let parts = vec![stroke("", &flight(last, due)), tile("", due)];
    Some(tag("g", "sending").key(&last.to_string()).with(parts))
}

fn reason(view: &BoardView) -> Html {
    let head = tag("marker", "")
        .set("id", "arrow-head")
        .set("orient", "auto");
    let outlines = view.drawing.grids.iter().map(|&grid| tile("", grid));
    let arrows = (view.drawing.sends.iter()).map(|&(from, to)| path("arrow", &flight(from, to)));
    let mut parts = vec![head.with(vec![path("", "M-1.5-1.8 2 0-1.5 1.8z")])];
    parts.extend(outlines.chain(arrows));
    element("g", "reason", parts)
}

fn winning_line(view: &BoardView, line: Line) -> Html {
    let [from, centre, to] = line.squares();
    let (struck, burst) = match view.position.as_big() {
        Some(_) => (
            strike("", middle(from), middle(to), CELL / 2),
            disc("burst", middle(centre), "330"),
        ),
        None => (
            strike_within("", Square::TopLeft, line),
            disc("burst", centre.into(), "110"),
        ),
    };
    let burst = if view.cheers { burst } else { Html::default() };
    tag("g", "winning")
        .set_if(
            view.line.is_empty(),
            "data-winning-line",
            &format!("{from} {centre} {to}"),
        )
        .with(vec![
            element("g", "edge", vec![struck.clone()]),
            struck,
            burst,
        ])
}

/// `pointed` shows where it sends to, or the cells of its grid.
pub fn view(view: &BoardView, drawn: Position, pointed: Option<Cell>) -> Html {
    let covers = drawn
        .as_big()
        .filter(|_| view.faults.is_none())
        .map(|board| {
            let is_lifted = |grid| pointed.is_some_and(|it| it.grid() == grid);
            Square::ALL
                .map(|grid| cover(view, board, grid, is_lifted(grid)))
                .into()
        });
    let asked = view
        .preview
        .or(pointed)
        .filter(|_| view.is_playable || !view.hints.is_empty());
    let destinations = asked.map_or_else(Vec::new, |cell| view.sends_to(cell));
    let lines = drawn
        .winning_lines()
        .into_iter()
        .filter(|_| view.faults.is_none());
    let parts = vec![
        fragment(covers.unwrap_or_default()),
        fragment(
            destinations
                .into_iter()
                .map(|it| tile("destination", it))
                .collect(),
        ),
        fragment(sending(view).into_iter().collect()),
        reason(view),
        fragment(lines.map(|line| winning_line(view, line)).collect()),
    ];
    picture("drawing over", view_box(drawn.as_big().is_some()), parts)
}
