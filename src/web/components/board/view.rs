use super::geometry::view_box;
use super::grid::CellGrid;
use super::over::{Covers, HiddenGrid, Reason, Sending};
use super::shapes::{WinningLines, tile};
use super::under::Underlay;
use crate::app::common::BoardView;
use crate::rules::{Board, Cell, Position};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BoardDisplayProps {
    pub view: Rc<BoardView>,
    pub onpress: Callback<Cell>,
    /// A hint was asked about.
    pub onwhy: Callback<Cell>,
    /// Each change of this number gives the board the keyboard's focus.
    pub focus_requests: u32,
}

/// Pointing changes only this component's own state, so the cells are not drawn again for it.
#[function_component]
pub fn BoardDisplay(props: &BoardDisplayProps) -> Html {
    let view = &props.view;
    let pointed = use_state_eq(|| None::<Cell>);
    let onpoint = use_callback(pointed.setter(), |cell, pointed| pointed.set(cell));
    let onpress = use_callback(
        (props.onpress.clone(), pointed.setter(), view.position),
        |cell: Cell, (onpress, pointed, position)| {
            // A tap on a closed grid lifts its cover. The hand that wins one should see it close.
            pointed.set(is_closed(*position, cell).then_some(cell));
            onpress.emit(cell);
        },
    );

    let drawn = view.drawn();
    let size = drawn.variant().size();
    let is_big = drawn.as_big().is_some();
    let is_set_up = view.faults.is_none();
    let destinations = view
        .preview
        .or(*pointed)
        .filter(|_| view.is_playable || !view.hints.is_empty())
        .map_or_else(Vec::new, |cell| view.sends_to(cell));
    let winning_lines = html! {
        if is_set_up {
            <WinningLines position={drawn} are_real={view.line.is_empty()} cheers={view.cheers} />
        }
    };

    let kind = if is_big { "big" } else { "classic" };
    let turn = if view.is_playable {
        drawn.turn().name()
    } else {
        "nobody"
    };
    let class = classes!(
        "board",
        kind,
        format!("for-{turn}"),
        (!view.has_coordinates).then_some("bare")
    );
    html! {
        <div key={kind} {class}>
            for edge in ["columns", "rows"] {
                <div class={edge} aria-hidden="true">
                    for number in 1..=size {
                        <span>{ number }</span>
                    }
                </div>
            }
            <div class="field">
                <Underlay position={drawn} fresh={view.line.last().copied().or(view.last).map(Cell::grid)}>
                    if !is_big {
                        { winning_lines.clone() }
                    }
                </Underlay>
                <CellGrid
                    view={Rc::clone(view)}
                    {onpress}
                    onwhy={&props.onwhy}
                    {onpoint}
                    focus_requests={props.focus_requests}
                />
                <svg class="drawing over" viewBox={view_box(is_big)} aria-hidden="true">
                    if is_big && is_set_up {
                        <Covers position={view.position} {drawn} last={view.last} lifted={pointed.map(Cell::grid)}>
                            { winning_lines }
                        </Covers>
                    }
                    for &grid in &view.hidden_grids {
                        <HiddenGrid position={view.position} {grid} />
                    }
                    for grid in destinations {
                        { tile("destination", grid) }
                    }
                    <Sending position={view.position} last={view.last} />
                    <Reason drawing={view.drawing.clone()} />
                </svg>
            </div>
        </div>
    }
}

fn is_closed(position: Position, cell: Cell) -> bool {
    let board = position.as_big();
    board.is_some_and(|board| board.grid_outcome(cell.grid()).is_some())
}
