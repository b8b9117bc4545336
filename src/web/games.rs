//! Games: the list, its filters, and the backup file.

use super::{
    board::thumbnail,
    browser::{dom, files},
    parts::{Button, Html, On, element, fragment, icons, menu, section, tag, text},
    ui::Ui,
};
use crate::app::{
    self,
    common::words,
    games::{Action, Ending, GamesView, Row},
};
use crate::rules::Variant;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};

pub fn view(ui: &Ui) -> Html {
    let view = ui.app.games.view(&ui.app.context);
    let rows = view.rows.iter().map(|it| row(ui, it));
    let note = match (view.stored, view.listed) {
        _ if !view.rows.is_empty() => "",
        (0, _) => "Every game that you play is kept here.",
        _ => "No game fits these filters.",
    };
    let more = (view.has_more).then(|| Button::new("Show more", ui.on(Action::ShowMore)).view());
    let head = vec![
        text("h2", "", "Games"),
        text("span", "note", &words::count(view.listed, "game")),
    ];
    let parts = vec![
        element("div", "list-head", head),
        filters(ui, &view),
        text("p", "note vacancy", note),
        element("ul", "games", rows.collect()),
        more.unwrap_or_default(),
        keeping(ui, &view),
    ];
    let list = element("div", "list", parts);
    tag("div", "scroller")
        .set("tabindex", "-1")
        .with(vec![list])
}

fn filters(ui: &Ui, view: &GamesView) -> Html {
    let mut variants = vec!["All variants"];
    variants.extend(Variant::ALL.iter().map(|&it| words::title(it)));
    let mut endings = vec!["All results"];
    endings.extend(Ending::ALL.map(Ending::title));
    let index =
        |titles: &[&str], title| titles.iter().position(|&it| Some(it) == title).unwrap_or(0);
    let by_variant = ui.on_some(Box::new(|_| {
        let index = dom::chosen("variant")?.wrapping_sub(1);
        Some(Action::Variant(Variant::ALL.get(index).copied()).into())
    }));
    let by_ending = ui.on_some(Box::new(|_| {
        let index = dom::chosen("ending")?.wrapping_sub(1);
        Some(Action::Ending(Ending::ALL.get(index).copied()).into())
    }));
    let variant = index(&variants, view.filter.variant.map(words::title));
    let ending = index(&endings, view.filter.ending.map(Ending::title));
    let menus = vec![
        menu("variant", "Variant", &variants, variant, by_variant),
        menu("ending", "Result", &endings, ending, by_ending),
    ];
    element("div", "row", menus)
}

fn row(ui: &Ui, row: &Row) -> Html {
    let date = js_sys::Date::new(&JsValue::from_f64(row.time as f64));
    let date = String::from(date.to_locale_date_string("default", &JsValue::UNDEFINED));
    let detail = match row.is_deleted {
        true => " Deleted".to_owned(),
        false => format!(" {}, {date}", row.detail),
    };
    let open = tag("button", "game")
        .set_if(row.is_deleted, "aria-disabled", "true")
        .on(On::onclick, ui.on(Action::Open(row.key)))
        .with(vec![
            thumbnail(row.position),
            text("b", "", &row.heading),
            text("small", "", &detail),
        ]);
    let remove = match row.is_deleted {
        true => Button::new("Undo", ui.on(Action::Undelete(row.key))).class("plain"),
        false => Button::new("Delete", ui.on(Action::Delete(row.key)))
            .icon(icons::BIN)
            .class("quiet"),
    };
    tag("li", "")
        .key(&row.key.name())
        .with(vec![open, remove.view()])
}

fn keeping(ui: &Ui, view: &GamesView) -> Html {
    let send = Rc::clone(ui.send);
    let restore = move |event: &web_sys::Event| {
        let send = Rc::clone(&send);
        let read = move |text: Option<String>| {
            send(match text {
                Some(text) => Action::Restore(text).into(),
                None => app::Action::Tell(Some("That file could not be read.".to_owned())),
            });
        };
        if let Some(input) = event.target() {
            files::read_chosen(input.unchecked_ref(), Box::new(read));
        }
    };
    let file = tag("input", "")
        .set("type", "file")
        .on(On::onchange, Rc::new(restore));
    let buttons = vec![
        Button::new("Save a backup file", ui.on(Action::SaveBackup)).view(),
        element(
            "label",
            "button chooser",
            vec!["Restore a backup".into(), file.empty()],
        ),
    ];
    let damaged = (view.damaged > 0).then(|| {
        let count = words::count(view.damaged, "stored game");
        text(
            "p",
            "fault",
            &format!("{count} could not be read. The backup file holds those too."),
        )
    });
    let delete = Button::new("Delete the games listed", ui.on(Action::DeleteListed));
    let note = "Games are kept in this browser alone. Safari may erase a site that is unused for a \
                week, unless it is on the Home Screen.";
    let body = vec![
        text("p", "note", note),
        fragment(damaged.into_iter().collect()),
        element("div", "row", buttons),
        delete.class("plain").enabled(view.listed > 0).view(),
    ];
    section("Keeping them", body)
}
