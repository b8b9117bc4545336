//! The tabs beside or below the board.

mod games;
mod help;
mod moves;
mod settings;
mod share;

use super::{dom, page::Ui, widgets::tag};
use yew::prelude::*;

type Panel = (&'static str, fn(&Ui) -> Html);

const PANELS: [Panel; 5] = [
    ("Moves", moves::view),
    ("Rules", help::view),
    ("Share", share::view),
    ("Games", games::view),
    ("Settings", settings::view),
];

#[component]
pub fn Panels(ui: &Ui) -> Html {
    let open = use_state_eq(|| 0);
    let (show, current) = (open.setter(), *open);
    let onkeydown = move |event: KeyboardEvent| {
        let next = match event.key().as_str() {
            "ArrowLeft" => (current + PANELS.len() - 1) % PANELS.len(),
            "ArrowRight" => (current + 1) % PANELS.len(),
            _ => return,
        };
        event.prevent_default();
        show.set(next);
        dom::focus(&format!("#tab-{}", PANELS[next].0));
    };
    let tabs = PANELS.iter().enumerate().map(|(index, &(name, _))| {
        let (show, selected) = (open.setter(), index == current);
        html! {
            <button
                type="button"
                role="tab"
                id={format!("tab-{name}")}
                aria-controls="panel"
                aria-selected={if selected { "true" } else { "false" }}
                tabindex={if selected { "0" } else { "-1" }}
                onclick={move |_| show.set(index)}
            >
                { name }
            </button>
        }
    });
    let (name, view) = PANELS[current];
    let attributes = [
        ("id", "panel"),
        ("role", "tabpanel"),
        ("aria-labelledby", &format!("tab-{name}")),
        ("tabindex", "0"),
    ];
    html! {
        <div class="panels">
            <div role="tablist" {onkeydown}>{ Html::from_iter(tabs) }</div>
            { tag("div", &attributes, view(ui)) }
        </div>
    }
}
