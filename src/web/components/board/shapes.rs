//! The shapes that the board's drawings share.

use super::geometry::{centre, corner, middle, strike, strike_within};
use crate::rules::{Board, Cell, Line, Outcome, Player, Position, Square};
use crate::web::components::mark::mark_strokes;
use yew::prelude::*;

/// Whether `square`, a grid or a cell of Classic, had no part in the win.
pub fn is_beside_the_win(position: Position, square: Square) -> bool {
    let Some(outcome @ Outcome::Win(_)) = position.outcome() else {
        return false;
    };
    let lines = position.winning_lines();
    match position.as_big() {
        Some(board) if lines.is_empty() => board.grid_outcome(square) != Some(outcome),
        _ => !lines.iter().any(|line| line.squares().contains(&square)),
    }
}

/// The rounded square of a grid.
pub fn tile(class: &'static str, grid: Square) -> Html {
    let (x, y) = corner(grid);
    html! { <rect {class} x={x.to_string()} y={y.to_string()} width="300" height="300" rx="18" /> }
}

pub fn disc(class: &'static str, cell: Cell, radius: &'static str) -> Html {
    let (x, y) = centre(cell);
    html! { <circle {class} cx={x.to_string()} cy={y.to_string()} r={radius} /> }
}

/// A mark as large as a grid.
pub fn large_mark(grid: Square, player: Player) -> Html {
    let (x, y) = corner(grid);
    html! {
        <g class="large" transform={format!("translate({x} {y})scale(3)")}>
            { mark_strokes(player) }
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub struct WinningLinesProps {
    pub position: Position,
    /// They are on the board, and not only at the end of a line of play that is being shown.
    pub are_real: bool,
    pub cheers: bool,
}

/// Bands to be drawn beneath the marks that they join, as by a highlighter.
#[function_component]
pub fn WinningLines(props: &WinningLinesProps) -> Html {
    let band = |line: Line| {
        let [from, centre, to] = line.squares();
        let (outline, burst) = if props.position.as_big().is_some() {
            (
                strike(middle(from), middle(to), 0),
                disc("burst", middle(centre), "330"),
            )
        } else {
            (
                strike_within(Square::TopLeft, line, 0),
                disc("burst", centre.into(), "110"),
            )
        };
        let name = format!("{from} {centre} {to}");
        html! {
            <g key={name.clone()} data-winning-line={props.are_real.then(|| name.clone())}>
                <path d={outline} pathLength="1" />
                if props.cheers {
                    { burst }
                }
            </g>
        }
    };
    html! { <g class="winning">{ for props.position.winning_lines().into_iter().map(band) }</g> }
}
