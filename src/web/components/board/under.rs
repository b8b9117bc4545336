//! What lies beneath the cells: each grid's tile, lines and outline.

use super::geometry::{CELL, hash, strike_within, view_box};
use super::shapes::tile;
use crate::rules::{Board, Outcome, Player, Position, Square};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct UnderlayProps {
    pub position: Position,
    /// The grid of the latest mark.
    pub fresh: Option<Square>,
    /// Drawn on the tiles.
    pub children: Html,
}

#[function_component]
pub fn Underlay(props: &UnderlayProps) -> Html {
    let is_big = props.position.as_big().is_some();
    let grids = &Square::ALL[..if is_big { 9 } else { 1 }];
    html! {
        <svg class="drawing" viewBox={view_box(is_big)} aria-hidden="true">
            for &square in grids {
                { grid(props.position, square, props.fresh == Some(square)) }
            }
            { props.children.clone() }
        </svg>
    }
}

fn grid(position: Position, grid: Square, is_fresh: bool) -> Html {
    let board = position.as_big();
    let outcome = board.and_then(|board| board.grid_outcome(grid));
    let owner = outcome.map(|outcome| Outcome::winner(outcome).map_or("nobody", Player::name));
    let is_playable =
        position.outcome().is_none() && board.is_some_and(|board| board.playable.contains(grid));
    let lines = board.map_or_else(Vec::new, |board| board.grid_lines(grid));
    html! {
        <g class={classes!("grid", owner, is_playable.then_some("playable"), is_fresh.then_some("fresh"))}>
            { tile("tile", grid) }
            <path class="hash" d={hash(grid)} />
            for line in lines {
                <path class="won" d={strike_within(grid, line, CELL / 3)} pathLength="1" />
            }
        </g>
    }
}
