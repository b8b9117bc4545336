//! The board: a grid of buttons between two drawings. It is one tab stop, and
//! arrow keys move within it.

mod cell;
mod drawing;

pub use drawing::thumbnail;

use super::{dom, page::Ui, widgets::tag};
use crate::app::Action;
use crate::rules::{Cell, Player};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// The cell in which `event` happened.
pub fn cell_of(event: &Event) -> Option<Cell> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let name = target
        .closest("[data-cell]")
        .ok()??
        .get_attribute("data-cell")?;
    let &[row, column] = name.as_bytes() else {
        return None;
    };
    let index = |digit: u8| usize::from(digit.wrapping_sub(b'1'));
    Cell::new(index(row), index(column))
}

/// Where a key leads from `cell`, on a board whose last row and column are `last`.
fn neighbour(cell: Cell, key: &str, last: usize) -> Option<Cell> {
    let (row, column) = (cell.row(), cell.column());
    match key {
        "ArrowUp" => Cell::new(row.saturating_sub(1), column),
        "ArrowDown" => Cell::new((row + 1).min(last), column),
        "ArrowLeft" => Cell::new(row, column.saturating_sub(1)),
        "ArrowRight" => Cell::new(row, (column + 1).min(last)),
        "Home" => Cell::new(row, 0),
        "End" => Cell::new(row, last),
        "PageUp" => Cell::new(0, column),
        "PageDown" => Cell::new(last, column),
        _ => None,
    }
}

#[component]
pub fn Board(ui: &Ui) -> Html {
    let view = ui.app.board_view();
    let last = view.size - 1;
    let pointed = use_state_eq(|| None);
    let focused = use_state_eq(|| None);

    let find = |cell: Option<Cell>| view.cells.iter().find(|it| Some(it.cell) == cell);
    let tab_stop = find(*focused).unwrap_or(&view.cells[view.cells.len() / 2]);
    let sends_to = find(ui.app.previewed().or(*pointed)).map_or(&[][..], |it| &it.sends_to);

    let point = pointed.setter();
    let point = Callback::from(move |cell| point.set(cell));
    let (focus, point_too) = (focused.setter(), point.clone());
    let onfocusin = move |event: FocusEvent| {
        focus.set(cell_of(&event));
        point_too.emit(cell_of(&event));
    };
    let onkeydown = move |event: KeyboardEvent| {
        let next = cell_of(&event).and_then(|cell| neighbour(cell, &event.key(), last));
        if let Some(next) = next.filter(|_| !event.alt_key() && !event.meta_key()) {
            event.prevent_default();
            dom::focus(&format!("[data-cell='{next}']"));
        }
    };
    let hinted: Vec<Cell> = (view.cells.iter())
        .filter_map(|it| it.hint.and(Some(it.cell)))
        .collect();
    let oncontextmenu = ui.on_some(move |event: MouseEvent| {
        let cell = cell_of(&event).filter(|cell| hinted.contains(cell))?;
        event.prevent_default();
        Some(Action::Why(Some(cell)))
    });

    let rows = view.cells.chunks(view.size).map(|row| {
        let cells = row
            .iter()
            .map(|it| cell::view(it, it.cell == tab_stop.cell));
        tag("div", &[("role", "row")], cells.collect())
    });
    let size = if view.size == 3 { "classic" } else { "big" };
    let turn = view.to_press.map_or("nobody", Player::name);
    html! {
        <div class={format!("board {size} for-{turn}")}>
            { drawing::under(&view, sends_to) }
            <div
                key={size}
                role="grid"
                aria-label="Board"
                onclick={ui.on_some(|event: MouseEvent| cell_of(&event).map(Action::Press))}
                onpointerover={point.reform(|event: PointerEvent| cell_of(&event))}
                onpointerout={point.reform(|_| None)}
                onfocusout={point.reform(|_| None)}
                {onfocusin}
                {onkeydown}
                {oncontextmenu}
            >
                { Html::from_iter(rows) }
            </div>
            { drawing::over(&view) }
        </div>
    }
}
