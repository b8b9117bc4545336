//! The move list, with the legend below it.

use super::help;
use crate::app::{Fault, view::MoveEntry};
use crate::web::{
    controls::stepper,
    page::Ui,
    widgets::{element, text},
};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let list = ui.app.move_list();
    let legend = (ui.app.settings().hints).then(|| help::legend(ui.app.variant()));
    let legend = legend.unwrap_or_default();
    if list.played.is_empty() && list.explored.is_empty() {
        return Html::from_iter([help::rules(ui.app.variant()), legend]);
    }
    let enabled = [list.can_go_back, list.can_go_forward];
    let explored = if list.explored.is_empty() {
        Html::default()
    } else {
        let heading = text("h2", "", "Exploring, apart from the game");
        element(
            "div",
            "explored",
            vec![heading, entries(ui, &list.explored)],
        )
    };
    let parts = [
        element("div", "stepper", stepper(ui, "", enabled, Html::default())),
        explored,
        entries(ui, &list.played),
    ];
    Html::from_iter([Html::from_iter(parts), legend])
}

fn entries(ui: &Ui, entries: &[MoveEntry]) -> Html {
    let items = entries
        .iter()
        .map(|it| element("li", "", vec![entry(ui, it)]));
    element("ol", "moves", items.collect())
}

fn entry(ui: &Ui, entry: &MoveEntry) -> Html {
    let (class, sign, said) = match entry.fault {
        None => ("", "", ""),
        Some(Fault::ThrewWin) => ("proven-error", "??", ", threw away a win"),
        Some(Fault::ThrewDraw) => ("proven-error", "??", ", threw away a draw"),
        Some(Fault::SeemsWeak) => ("weak", "?", ", seems weak"),
    };
    let (number, player, cell) = (entry.number, entry.player, entry.cell);
    html! {
        <button
            type="button"
            class={format!("move {} {class}", player.name())}
            aria-label={format!("Move {number}, {player} {cell}{said}")}
            aria-current={entry.current.then_some("step")}
            onclick={ui.on(entry.show.clone())}
        >
            { text("small", "", &number.to_string()) }
            { format!("{cell}{sign}") }
        </button>
    }
}
