//! The lines, tints and large marks of the board. `styles/board.css` lays the
//! buttons out to the same measures. Classic is the top-left grid alone.
//!
//! ```text
//! | 12 | 100 | 100 | 100 | 12 | 12 | 100 | ...
//! |<------- one grid -------->|
//! ```

use crate::app::view::{BoardView, GridView};
use crate::rules::{Board, Cell, Line, Outcome, Player, Position, Square};
use crate::web::widgets::{element, mark_strokes, path, picture, stroke, tag};
use yew::prelude::*;

const CELL: i32 = 100;
const MARGIN: i32 = 12;
const GRID: i32 = 3 * CELL + 2 * MARGIN;

type Ends = [(i32, i32); 2];

fn view_box(size: usize) -> &'static str {
    if size == 3 {
        "0 0 324 324"
    } else {
        "0 0 972 972"
    }
}

/// The top-left corner of a grid's cells.
fn corner(grid: Square) -> (i32, i32) {
    let along = |index: usize| index as i32 * GRID + MARGIN;
    (along(grid.column()), along(grid.row()))
}

fn centre(cell: Cell) -> (i32, i32) {
    let ((x, y), square) = (corner(cell.grid()), cell.square());
    let along = |index: usize| index as i32 * CELL + CELL / 2;
    (x + along(square.column()), y + along(square.row()))
}

/// Two lines each way that divide a square into nine, stopping `inset` short of its edges.
fn hash((x, y): (i32, i32), third: i32, inset: i32) -> String {
    let (left, top, length) = (x + inset, y + inset, 3 * third - 2 * inset);
    let pair = |step: i32| {
        let (across, down) = (x + step * third, y + step * third);
        format!("M{across} {top}v{length}M{left} {down}h{length}")
    };
    pair(1) + &pair(2)
}

fn heavy_lines(size: usize) -> Html {
    let outline = match size {
        3 => hash(corner(Square::TopLeft), CELL, 3),
        _ => hash((0, 0), GRID, MARGIN),
    };
    path("heavy", &outline)
}

/// From the centre of one cell to that of another, and `overshoot` beyond each.
fn ends(from: Cell, to: Cell, overshoot: i32) -> Ends {
    let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
    let beyond = |distance: i32| distance.signum() * overshoot;
    let (dx, dy) = (beyond(x2 - x1), beyond(y2 - y1));
    [(x1 - dx, y1 - dy), (x2 + dx, y2 + dy)]
}

fn ends_within(grid: Square, line: Line) -> Ends {
    let [from, _, to] = line.squares().map(|square| Cell::within(grid, square));
    ends(from, to, CELL / 3 + 3)
}

fn strike(class: &str, [(x1, y1), (x2, y2)]: Ends) -> Html {
    stroke(class, &format!("M{x1} {y1}L{x2} {y2}"))
}

/// A mark whose 100 by 100 box is scaled by `scale` about the centre of `cell`.
fn placed_mark(class: &str, player: Player, cell: Cell, scale: &str) -> Html {
    let (x, y) = centre(cell);
    let attributes = [
        ("class", &*format!("{class} {}", player.name())),
        (
            "transform",
            &format!("translate({x} {y}) scale({scale}) translate(-50 -50)"),
        ),
    ];
    tag("g", &attributes, Html::from_iter(mark_strokes(player)))
}

fn large_mark(grid: Square, owner: Player) -> Html {
    placed_mark("large", owner, Cell::within(grid, Square::Centre), "4")
}

fn grid_box(class: &str, grid: Square) -> Html {
    let (x, y) = corner(grid);
    let attributes = [
        ("class", class),
        ("x", &x.to_string()),
        ("y", &y.to_string()),
        ("width", "300"),
        ("height", "300"),
        ("rx", "16"),
    ];
    tag("rect", &attributes, Html::default())
}

fn grid(view: &GridView, is_destination: bool) -> Html {
    let owner = view.outcome.and_then(Outcome::winner);
    let state = match (view.outcome, owner) {
        (_, Some(owner)) => owner.name(),
        (Some(_), None) => "drawn",
        (None, _) if view.playable => "playable",
        (None, _) => "waiting",
    };
    let destination = if is_destination { " destination" } else { "" };
    let lines = (view.lines.iter()).map(|&line| strike("won", ends_within(view.grid, line)));
    let parts = vec![
        grid_box("tint", view.grid),
        path("light", &hash(corner(view.grid), CELL, 10)),
        (owner.map(|owner| large_mark(view.grid, owner))).unwrap_or_default(),
        lines.collect(),
        grid_box("outline", view.grid),
    ];
    element("g", &format!("grid {state}{destination}"), parts)
}

/// What lies beneath the cells.
pub fn under(view: &BoardView, destinations: &[Square]) -> Html {
    let grids = (view.grids.iter()).map(|it| grid(it, destinations.contains(&it.grid)));
    let parts = vec![heavy_lines(view.size), grids.collect()];
    picture("drawing", view_box(view.size), parts)
}

/// The lines that end the game, with a knob at each end.
pub fn over(view: &BoardView) -> Html {
    let line = |&line: &Line| {
        let [from, _, to] = line.squares().map(|it| Cell::within(it, Square::Centre));
        let (ends, radius) = match view.size {
            3 => (ends_within(Square::TopLeft, line), "6"),
            _ => (ends(from, to, CELL + CELL / 3), "15"),
        };
        let [first, second] = ends.map(|(x, y)| {
            let attributes = [
                ("cx", &*x.to_string()),
                ("cy", &y.to_string()),
                ("r", radius),
            ];
            tag("circle", &attributes, Html::default())
        });
        let squares = line.squares().map(|square| square.to_string()).join(" ");
        let squares = if view.imagined { "" } else { &squares };
        let attributes = [("class", "winning"), ("data-winning-line", squares)];
        tag(
            "g",
            &attributes,
            Html::from_iter([first, strike("", ends), second]),
        )
    };
    let lines = view.lines.iter().map(line).collect();
    picture("drawing over", view_box(view.size), lines)
}

/// A small picture of a position: the cells of Classic, or the won grids of the 9x9 board.
pub fn thumbnail(position: Position) -> Html {
    let owner = |square: Square| match position.as_big() {
        Some(board) => board.grid_outcome(square)?.winner(),
        None => position.player_at(square.into()),
    };
    let marks = (Square::ALL.into_iter()).filter_map(|it| Some(large_mark(it, owner(it)?)));
    let light = |grid| path("light", &hash(corner(grid), CELL, 10));
    let grids = Square::ALL
        .into_iter()
        .filter(|_| position.as_big().is_some());
    let parts = vec![grids.map(light).collect(), heavy_lines(9), marks.collect()];
    picture("thumbnail", view_box(9), parts)
}
