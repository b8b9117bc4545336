//! Copying the game out, and pasting one in.

use super::help::section;
use crate::app::Action;
use crate::web::{
    dom,
    page::Ui,
    widgets::{Button, element, tag},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    html! { <Share ..ui.clone() /> }
}

/// Whether `text` reached the clipboard. Pages served without TLS have none.
async fn copy(text: &str) -> bool {
    let clipboard = dom::window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

#[component]
fn Share(ui: &Ui) -> Html {
    let shared = ui.app.shared();
    // With the link that it was said of, so that it goes when the game moves on.
    let outcome = use_state_eq(|| (String::new(), String::new()));
    let field = |name: &'static str, value: String| {
        let (said, about, copied) = (outcome.setter(), shared.fragment.clone(), value.clone());
        let onclick = Callback::from(move |_| {
            let (said, about, copied) = (said.clone(), about.clone(), copied.clone());
            spawn_local(async move {
                let message = if copy(&copied).await {
                    format!("Copied the {name}.")
                } else {
                    let field = dom::find(&format!("#share-{name}"));
                    field.inspect(|it| it.unchecked_ref::<HtmlInputElement>().select());
                    format!("The browser would not copy. The {name} is selected for you to copy.")
                };
                said.set((about, message));
            });
        });
        let input = html! {
            <input id={format!("share-{name}")} aria-label={format!("The {name}")} readonly=true {value} />
        };
        let button = Button::new(&format!("Copy {name}"), onclick).view();
        element("div", "field", vec![input, button])
    };
    let (about, said) = &*outcome;
    let said = if *about == shared.fragment { said } else { "" };
    let live = [("class", "note"), ("aria-live", "polite")];
    let out = [
        field("link", dom::address() + &shared.fragment),
        field("moves", shared.moves.clone()),
        field("position", shared.position.clone()),
        tag("p", &live, said.into()),
    ];
    Html::from_iter([
        section("Share what is on the board", Html::from_iter(out)),
        section("Open a game or position", paste_box(ui)),
    ])
}

fn paste_box(ui: &Ui) -> Html {
    let open = ui.on_some(|_: MouseEvent| {
        let text = dom::find("#paste")?.unchecked_into::<HtmlTextAreaElement>();
        Some(Action::Paste(text.value()))
    });
    let error = ui.app.paste_error();
    let text_box = html! {
        <textarea
            id="paste"
            rows="3"
            spellcheck="false"
            autocapitalize="off"
            aria-label="Game or position to open"
            aria-describedby="paste-error"
            aria-invalid={error.map(|_| "true")}
            placeholder="Paste a link, moves or a position: ours, uttt.ai's, uttt.org's or ultimattt's"
        />
    };
    let error = error.map(|fault| {
        let message = format!("Could not open that: {fault}.");
        tag("p", &[("role", "alert")], message.into())
    });
    let field = vec![text_box, Button::new("Open", open).view()];
    Html::from_iter([
        element("div", "field", field),
        tag("div", &[("id", "paste-error")], error.unwrap_or_default()),
    ])
}
