//! Recent games, finished or put aside.

use crate::app::{Action, view::GameEntry};
use crate::web::{
    board::thumbnail,
    page::Ui,
    widgets::{element, text},
};
use wasm_bindgen::JsValue;
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let games = ui.app.recent_games();
    let note = match (ui.app.is_saving(), games.is_empty()) {
        (false, _) => "Games are not being saved, and will go when this tab closes.",
        (true, true) => "Games you play or open are kept here, in this browser.",
        (true, false) => "Kept in this browser. Pick one to open it again.",
    };
    let entries = games
        .iter()
        .map(|it| element("li", "", vec![entry(ui, it)]));
    Html::from_iter([
        text("p", "note", note),
        element("ul", "games", entries.collect()),
    ])
}

fn entry(ui: &Ui, game: &GameEntry) -> Html {
    let date = js_sys::Date::new(&JsValue::from_f64(f64::from(game.time) * 1000.0));
    let date = String::from(date.to_locale_date_string("default", &JsValue::UNDEFINED));
    html! {
        <button
            type="button"
            aria-current={game.current.then_some("true")}
            onclick={ui.on(Action::Reopen(game.id))}
        >
            { thumbnail(game.position) }
            { text("b", "", &game.heading) }
            { text("small", "", &format!("{}, {date}", game.detail)) }
        </button>
    }
}
