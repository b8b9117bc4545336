//! One cell's button.

use super::over::is_beside_the_point;
use crate::app::common::{BoardView, CellView, Mark};
use crate::rules::Cell;
use crate::web::{
    browser::dom,
    parts::{self, Html, classes, tag, text},
};
use web_sys::Event;

/// The cell in which `event` happened.
pub fn cell_of(event: &Event) -> Option<Cell> {
    let name = dom::closest(event, "[data-cell]")?.get_attribute("data-cell")?;
    let number: usize = name.parse().ok()?;
    Cell::new(number / 10 - 1, number % 10 - 1)
}

pub fn view(board: &BoardView, view: &CellView, is_tab_stop: bool) -> Html {
    let (drawn, played, step) = match view.mark {
        None => (None, "", None),
        Some(Mark::Played(player)) => (Some(player), player.name(), None),
        Some(Mark::Preview(player)) => (Some(player), "", None),
        Some(Mark::Ghost(player, step)) => (Some(player), "", step),
    };
    let (cell, is_classic) = (Some(view.cell), board.position.as_big().is_none());
    let class = classes(&[
        ("cell", true),
        ("legal", view.legal),
        ("last", board.last == cell),
        ("better", board.better == cell),
        ("faulty", board.is_faulty(view.cell)),
        ("refused", board.refused == cell),
        ("pointed-out", board.drawing.cells.contains(&view.cell)),
        ("ghost", matches!(view.mark, Some(Mark::Ghost(..)))),
        ("preview", matches!(view.mark, Some(Mark::Preview(_)))),
        (
            "faded",
            is_classic
                && board.faults.is_none()
                && is_beside_the_point(board.position, view.cell.square()),
        ),
    ]);
    let hint = view.hint.as_ref().map(|hint| {
        let class = classes(&[("best", hint.best), ("dim", hint.dim)]);
        parts::hint(hint.verdict, &hint.text, &class)
    });
    let step = step.zip(drawn).map(|(step, player)| {
        text(
            "span",
            &format!("step {}", player.name()),
            &step.to_string(),
        )
    });
    let contents = [drawn.map(parts::mark), hint, step];
    let button = tag("button", &class)
        .set("data-cell", &view.cell.to_string())
        .set("data-mark", played)
        .set("aria-label", &view.name)
        .set("tabindex", if is_tab_stop { "0" } else { "-1" })
        .with(contents.map(Option::unwrap_or_default).into());
    tag("div", "").set("role", "gridcell").with(vec![button])
}
