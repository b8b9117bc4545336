//! What lies over the cells: the covers of won grids, sendings, and a reason's arrows.

use super::geometry::{CELL, flight, strike};
use super::shapes::{disc, is_beside_the_win, large_mark, tile};
use crate::coach::Drawing;
use crate::rules::{Cell, Outcome, Position, Square};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CoversProps {
    pub position: Position,
    /// `position` with the line of play that is being shown, if any.
    pub drawn: Position,
    pub last: Option<Cell>,
    /// The grid whose cells are being looked at.
    pub lifted: Option<Square>,
    /// Drawn between the covers and their marks.
    pub children: Html,
}

/// A won grid is one large mark, which lifts to show the cells.
#[function_component]
pub fn Covers(props: &CoversProps) -> Html {
    let outcome = |position: Position, grid| position.as_big()?.grid_outcome(grid);
    let owner = |grid| outcome(props.drawn, grid).and_then(Outcome::winner);
    let last_in = |grid| props.last.filter(|cell| cell.grid() == grid);
    let class = |grid| {
        classes!(
            "cover",
            (props.lifted == Some(grid)).then_some("lifted"),
            outcome(props.position, grid)
                .is_none()
                .then_some("imagined"),
            last_in(grid).map(|_| "fresh"),
        )
    };
    let is_veiled = |grid| props.drawn == props.position && is_beside_the_win(props.position, grid);
    html! {
        <>
            for grid in Square::ALL {
                <g class={class(grid)}>
                    if let Some(owner) = owner(grid) {
                        <g class={classes!("solid", owner.name())}>{ tile("plate", grid) }</g>
                    }
                </g>
            }
            { props.children.clone() }
            for grid in Square::ALL {
                <g class={class(grid)}>
                    if let Some(owner) = owner(grid) {
                        <g class={classes!("solid", owner.name())}>
                            { large_mark(grid, owner) }
                            if let Some(cell) = last_in(grid) {
                                { disc("last-dot", cell, "13") }
                            }
                        </g>
                    }
                    if is_veiled(grid) {
                        { tile("veil", grid) }
                    }
                </g>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct HiddenGridProps {
    pub position: Position,
    pub grid: Square,
}

/// A grid of the editor that has an outcome and no cells to show.
#[function_component]
pub fn HiddenGrid(props: &HiddenGridProps) -> Html {
    let grid = props.grid;
    let outcome = props.position.as_big().and_then(|it| it.grid_outcome(grid));
    let owner = outcome.and_then(Outcome::winner);
    let [left, right] = [Square::Left, Square::Right].map(|square| Cell::within(grid, square));
    html! {
        <g class={classes!("solid", owner.map_or("hidden-draw", |it| it.name()))}>
            { tile("plate", grid) }
            if let Some(owner) = owner {
                { large_mark(grid, owner) }
            } else {
                <path class="dash" d={strike(left, right, -CELL / 3)} />
            }
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub struct SendingProps {
    pub position: Position,
    pub last: Option<Cell>,
}

/// The short motion from the last move to the grid that it sends to.
#[function_component]
pub fn Sending(props: &SendingProps) -> Html {
    let due = props
        .position
        .as_big()
        .filter(|board| board.rules.sends())
        .and_then(|board| board.sent_to());
    html! {
        if let Some((last, due)) = props.last.zip(due) {
            // A new element for each move, so that the animation starts again.
            <g key={last.to_string()} class="sending">
                <path d={flight(last, due)} pathLength="1" />
                { tile("landing", due) }
            </g>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ReasonProps {
    pub drawing: Drawing,
}

#[function_component]
pub fn Reason(props: &ReasonProps) -> Html {
    html! {
        <g class="reason">
            <marker id="arrow-head" orient="auto"><path d="M-1.5-1.8 2 0-1.5 1.8z" /></marker>
            for &grid in &props.drawing.grids {
                { tile("outline", grid) }
            }
            for &(from, to) in &props.drawing.sends {
                <path class="arrow" d={flight(from, to)} />
            }
        </g>
    }
}
