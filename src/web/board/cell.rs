//! One cell's button.

use crate::app::view::{CellView, Mark};
use crate::web::widgets::{self, tag, text};
use yew::prelude::*;

fn class_list(classes: &[(&str, bool)]) -> String {
    let chosen = classes.iter().filter(|(_, on)| *on).map(|(name, _)| *name);
    chosen.collect::<Vec<_>>().join(" ")
}

pub fn view(view: &CellView, is_tab_stop: bool) -> Html {
    let (drawn, played, step) = match view.mark {
        None => (None, "", None),
        Some(Mark::Played(player)) => (Some(player), player.name(), None),
        Some(Mark::Preview(player)) => (Some(player), "", None),
        Some(Mark::Ghost(player, step)) => (Some(player), "", Some(step)),
    };
    let class = class_list(&[
        ("cell", true),
        ("legal", view.legal),
        ("closed", view.closed),
        ("last", view.last),
        ("better", view.better),
        ("refused", view.refused),
        ("ghost", step.is_some()),
        ("preview", matches!(view.mark, Some(Mark::Preview(_)))),
    ]);
    let hint = view.hint.map(|hint| {
        let class = class_list(&[("best", hint.best), ("dim", hint.dim)]);
        widgets::hint(hint.verdict, &class)
    });
    let step = step.zip(drawn).map(|(step, player)| {
        text(
            "span",
            &format!("step {}", player.name()),
            &step.to_string(),
        )
    });
    let contents = [drawn.map(widgets::mark), hint, step];
    let attributes = [
        ("type", "button"),
        ("class", &class),
        ("data-cell", &view.cell.to_string()),
        ("data-mark", played),
        ("aria-label", &view.name),
        ("tabindex", if is_tab_stop { "0" } else { "-1" }),
    ];
    let contents = Html::from_iter(contents.map(Option::unwrap_or_default));
    let button = tag("button", &attributes, contents);
    tag("div", &[("role", "gridcell")], button)
}
