//! The board's buttons. They are one tab stop, and arrow keys move within it.

use super::cell::{CellButton, cell_of, highlights};
use crate::app::common::BoardView;
use crate::rules::{Board, Cell};
use crate::text::t;
use std::rc::Rc;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CellGridProps {
    pub view: Rc<BoardView>,
    pub onpress: Callback<Cell>,
    /// A hint was asked about.
    pub onwhy: Callback<Cell>,
    /// The mouse or the keyboard has come to a cell, or left the board.
    pub onpoint: Callback<Option<Cell>>,
    /// Each change of this number gives the board the keyboard's focus.
    pub focus_requests: u32,
}

#[function_component]
pub fn CellGrid(props: &CellGridProps) -> Html {
    let size = props.view.position.variant().size();
    let cells = use_memo(Rc::clone(&props.view), |view| view.cells());
    let buttons = use_memo(size, |size| {
        (0..size * size)
            .map(|_| NodeRef::default())
            .collect::<Vec<_>>()
    });
    let focused = use_state_eq(|| None);
    let tab_stop = cells
        .iter()
        .position(|view| Some(view.cell) == *focused)
        .unwrap_or(cells.len() / 2);

    let requests_met = use_mut_ref(|| props.focus_requests);
    use_effect_with(props.focus_requests, {
        let button = buttons[tab_stop].clone();
        move |&requests| {
            if requests_met.replace(requests) != requests {
                focus(&button);
            }
        }
    });

    let onkeydown = {
        let buttons = Rc::clone(&buttons);
        move |event: KeyboardEvent| {
            if let Some(next) = cell_of(&event).and_then(|cell| neighbour(cell, &event, size - 1)) {
                event.prevent_default();
                focus(&buttons[next.row() * size + next.column()]);
            }
        }
    };
    let onclick = {
        let onpress = props.onpress.clone();
        move |event: MouseEvent| {
            cell_of(&event)
                .into_iter()
                .for_each(|cell| onpress.emit(cell))
        }
    };
    let oncontextmenu = {
        let onwhy = props.onwhy.clone();
        let cells = Rc::clone(&cells);
        move |event: MouseEvent| {
            let cell = cell_of(&event);
            if let Some(view) = cells
                .iter()
                .find(|it| Some(it.cell) == cell && it.hint.is_some())
            {
                event.prevent_default();
                onwhy.emit(view.cell);
            }
        }
    };
    let onfocusin = {
        let onpoint = props.onpoint.clone();
        let focused = focused.setter();
        move |event: FocusEvent| {
            focused.set(cell_of(&event));
            if is_from_keyboard(&event) {
                onpoint.emit(cell_of(&event));
            }
        }
    };
    // A finger points at nothing: it would leave its outline behind.
    let from_mouse = |pointed: fn(&Event) -> Option<Cell>| {
        let onpoint = props.onpoint.clone();
        move |event: PointerEvent| {
            if event.pointer_type() != "touch" {
                onpoint.emit(pointed(&event));
            }
        }
    };

    html! {
        <div
            role="grid"
            aria-label={t!("board-label")}
            {onclick}
            {oncontextmenu}
            {onkeydown}
            {onfocusin}
            onfocusout={props.onpoint.reform(|_| None)}
            onpointerover={from_mouse(cell_of)}
            onpointerout={from_mouse(|_| None)}
        >
            for row in 0..size {
                <div key={row} role="row">
                    for index in row * size..(row + 1) * size {
                        <CellButton
                            key={index}
                            view={cells[index].clone()}
                            class={highlights(&props.view, cells[index].cell)}
                            is_tab_stop={index == tab_stop}
                            node_ref={buttons[index].clone()}
                        />
                    }
                </div>
            }
        </div>
    }
}

fn focus(button: &NodeRef) {
    if let Some(button) = button.cast::<HtmlElement>() {
        let _ = button.focus();
    }
}

fn is_from_keyboard(event: &FocusEvent) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|target| target.matches(":focus-visible").unwrap_or(false))
}

/// Where a key leads from `cell`, on a board whose last row and column are `last`.
fn neighbour(cell: Cell, event: &KeyboardEvent, last: usize) -> Option<Cell> {
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let (row, column) = (cell.row(), cell.column());
    match (event.key().as_str(), event.ctrl_key()) {
        ("ArrowUp", _) => Cell::new(row.saturating_sub(1), column),
        ("ArrowDown", _) => Cell::new((row + 1).min(last), column),
        ("ArrowLeft", _) => Cell::new(row, column.saturating_sub(1)),
        ("ArrowRight", _) => Cell::new(row, (column + 1).min(last)),
        ("Home", true) => Cell::new(0, 0),
        ("End", true) => Cell::new(last, last),
        ("Home", false) => Cell::new(row, 0),
        ("End", false) => Cell::new(row, last),
        ("PageUp", false) => Cell::new(0, column),
        ("PageDown", false) => Cell::new(last, column),
        _ => None,
    }
}
