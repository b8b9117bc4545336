//! A grid of buttons between two drawings. It is one tab stop, and arrow keys move within it.

use super::{
    cell::{self, cell_of},
    over, under,
};
use crate::app::common::{BoardView, Command};
use crate::rules::{Board as _, Cell};
use crate::web::{
    browser::dom,
    parts::{Handler, On, element, tag, text},
};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};
use yew::{Component, Context, Html, Properties, virtual_dom::VComp};

/// Finds the cell that the Tab key reaches.
pub const TAB_STOP: &str = ".cell[tabindex='0']";

/// `report` is told of each press, and of each hint asked about.
pub fn board(view: BoardView, report: Rc<dyn Fn(Command)>) -> Html {
    VComp::new::<Board>(Rc::new(Props { view, report }), None).into()
}

#[derive(Properties)]
struct Props {
    view: BoardView,
    report: Rc<dyn Fn(Command)>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.view == other.view
    }
}

#[derive(Default)]
struct Board {
    /// By the mouse or the keyboard, or by a tap on a closed grid.
    pointed: Option<Cell>,
    focused: Option<Cell>,
}

/// Where a key leads from `cell`, on a board whose last row and column are `last`.
fn neighbour(cell: Cell, event: &KeyboardEvent, last: usize) -> Option<Cell> {
    let (row, column) = (cell.row(), cell.column());
    match (event.key().as_str(), event.ctrl_key()) {
        _ if event.alt_key() || event.meta_key() => None,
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

/// A finger points at nothing: it would leave its outline behind.
fn is_from_mouse(event: &Event) -> bool {
    event
        .dyn_ref::<PointerEvent>()
        .is_some_and(|it| it.pointer_type() != "touch")
}

impl Board {
    fn hear(&mut self, event: &Event, props: &Props) {
        let (Props { view, report }, cell) = (props, cell_of(event));
        match (event.type_().as_str(), cell) {
            ("click", Some(cell)) => {
                let closed = view
                    .position
                    .as_big()
                    .and_then(|it| it.grid_outcome(cell.grid()));
                self.pointed = closed
                    .map(|_| cell)
                    .or(self.pointed.filter(|&it| it == cell));
                report(Command::Press(cell));
            }
            ("focusin", _) => {
                self.focused = cell;
                self.pointed = dom::closest(event, ":focus-visible")
                    .and(cell)
                    .or(self.pointed);
            }
            ("pointerover", _) if is_from_mouse(event) => self.pointed = cell,
            ("pointerout", _) if is_from_mouse(event) => self.pointed = None,
            ("focusout", _) if self.pointed == cell => self.pointed = None,
            _ => {}
        }
    }
}

impl Component for Board {
    type Message = Event;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        let before = (self.pointed, self.focused);
        self.hear(&event, context.props());
        before != (self.pointed, self.focused)
    }

    /// The hand that wins a grid is still over it, and should see it close.
    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        let last = context.props().view.last;
        self.pointed
            .take_if(|it| last != before.view.last && Some(*it) == last);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { view, report } = context.props();
        let (cells, drawn) = (view.cells(), view.drawn());
        let size = drawn.variant().size();
        let focused = cells.iter().find(|it| Some(it.cell) == self.focused);
        let tab_stop = focused.unwrap_or(&cells[cells.len() / 2]).cell;
        let rows = cells.chunks(size).map(|row| {
            let cells = row
                .iter()
                .map(|it| cell::view(view, it, it.cell == tab_stop));
            tag("div", "").set("role", "row").with(cells.collect())
        });

        let link = context.link().clone();
        let hear: Handler = Rc::new(move |event| link.send_message(event.clone()));
        let move_focus = Rc::new(move |event: &Event| {
            let from = cell_of(event).zip(event.dyn_ref());
            if let Some(next) = from.and_then(|(cell, key)| neighbour(cell, key, size - 1)) {
                event.prevent_default();
                dom::focus(&format!("[data-cell='{next}']"));
            }
        });
        let report = Rc::clone(report);
        let ask_why = Rc::new(move |event: &Event| {
            let button = dom::closest(event, ".cell");
            if button.is_some_and(|it| matches!(it.query_selector(".hint"), Ok(Some(_)))) {
                event.prevent_default();
                report(Command::Why(cell_of(event)));
            }
        });
        let mut grid = tag("div", "")
            .set("role", "grid")
            .set("aria-label", "Board");
        for kind in [
            On::onclick,
            On::onfocusin,
            On::onfocusout,
            On::onpointerover,
            On::onpointerout,
        ] {
            grid = grid.on(kind, Rc::clone(&hear));
        }
        let grid = grid
            .on(On::onkeydown, move_focus)
            .on(On::oncontextmenu, ask_why);

        let edge = |class| {
            let numbers = (1..=size).map(|number| text("span", "", &number.to_string()));
            tag("div", class)
                .set("aria-hidden", "true")
                .with(numbers.collect())
        };
        let fresh = view.line.last().copied().or(view.last).map(Cell::grid);
        let field = vec![
            under::view(drawn, fresh),
            grid.with(rows.collect()),
            over::view(view, drawn, self.pointed),
        ];
        let kind = if size == 3 { "classic" } else { "big" };
        let turn = if view.is_playable {
            drawn.turn().name()
        } else {
            "nobody"
        };
        let parts = vec![
            edge("columns"),
            edge("rows"),
            element("div", "field", field),
        ];
        tag("div", &format!("board {kind} for-{turn}"))
            .key(kind)
            .with(parts)
    }
}
