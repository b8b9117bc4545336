//! Copying the analysis out, and pasting one in.

use crate::app::{self, analyse::Action, common::words};
use crate::rules::Variant;
use crate::web::{
    browser::{dom, files},
    parts::{Button, Handler, Html, element, menu, section, switch, tag},
    ui::Ui,
};
use std::rc::Rc;

fn copy_field(ui: &Ui, name: &'static str, value: String) -> Html {
    let id = format!("share-{}", name.replace(' ', "-"));
    let input = tag("input", "")
        .set("type", "text")
        .set("id", &id)
        .set("aria-label", &format!("The {name}"))
        .set("readonly", "readonly")
        .value(&value);
    let send = Rc::clone(ui.send);
    let copy = move |_: &web_sys::Event| {
        let (send, field) = (Rc::clone(&send), format!("#{id}"));
        let tell = move |is_copied| {
            let text = if is_copied {
                format!("Copied the {name}.")
            } else {
                dom::select_text(&field);
                format!("The browser would not copy. The {name} is selected for you to copy.")
            };
            send(app::Action::Tell(Some(text)));
        };
        files::copy(&value, Box::new(tell));
    };
    let button = Button::new(&format!("Copy {name}"), Rc::new(copy)).view();
    element("div", "copy-field", vec![input.empty(), button])
}

pub fn share_sheet(ui: &Ui) -> (&'static str, Vec<Html>) {
    let shared = ui.app.analyse.shared(&ui.app.context);
    let game = vec![
        copy_field(ui, "link", dom::address() + &shared.fragment),
        copy_field(ui, "moves", shared.moves),
    ];
    let position = vec![
        copy_field(ui, "board link", dom::address() + &shared.position_fragment),
        copy_field(ui, "position", shared.position),
    ];
    let mut body = Vec::from_iter(shared.has_game.then(|| section("The whole game", game)));
    body.push(section("The position on the board", position));
    ("Share", body)
}

pub fn variant_menu(id: &str, label: &str, shown: Variant, change: Handler) -> Html {
    let titles: Vec<_> = Variant::ALL.iter().map(|&it| words::title(it)).collect();
    let chosen = Variant::ALL.iter().position(|&it| it == shown).unwrap_or(0);
    menu(id, label, &titles, chosen, change)
}

fn chosen_variant() -> Option<Variant> {
    Variant::ALL.get(dom::chosen("paste-variant")?).copied()
}

pub fn open_sheet(ui: &Ui) -> (&'static str, Vec<Html>) {
    let view = ui.app.analyse.view(&ui.app.context);
    let text_box = tag("textarea", "")
        .set("id", "paste")
        .set("rows", "4")
        .set("spellcheck", "false")
        .set("autocapitalize", "off")
        .set("aria-label", "Game or position to open")
        .set("aria-describedby", "paste-error")
        .set_if(view.paste_fault.is_some(), "aria-invalid", "true")
        .set(
            "placeholder",
            "Paste a link, moves, a position or a drawn board: ours, uttt.ai's, uttt.org's or ultimattt's",
        );
    let fault = (view.paste_fault.iter()).map(|it| tag("p", "fault").set("role", "alert").text(it));
    let label = "Variant, if the text names none";
    let variants = variant_menu("paste-variant", label, view.variant, Rc::new(|_| ()));
    let flip = ui.on(Action::ZeroBased(!view.zero_based));
    let open = ui.on_some(Box::new(|_| {
        Some(Action::Paste(dom::value("#paste")?, chosen_variant()?).into())
    }));
    let empty = ui.on_some(Box::new(|_| Some(Action::Empty(chosen_variant()?).into())));
    let buttons = vec![
        Button::new("Empty board", empty).view(),
        Button::new("Open", open).class("primary").view(),
    ];
    let body = vec![
        tag("div", "")
            .set("id", "paste-error")
            .with(fault.collect()),
        text_box.empty(),
        variants,
        switch("Moves count from 0, as on CodinGame", view.zero_based, flip),
        element("div", "row", buttons),
    ];
    ("Open a game or position", body)
}
