//! The name, the tabs of the places, and the button for settings and help.

use super::{
    parts::{Button, Html, On, element, icons, tag},
    ui::Ui,
};
use crate::app::{Action, Destination, common::Sheet};
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

fn tab(ui: &Ui, destination: Destination) -> Html {
    let (name, title) = destination.names();
    let go = ui.on_some(Box::new(move |event| {
        let press: &MouseEvent = event.dyn_ref()?;
        let is_for_new_tab = press.ctrl_key() || press.meta_key() || press.shift_key();
        (!is_for_new_tab).then(|| event.prevent_default())?;
        Some(Action::Go(destination))
    }));
    tag("a", "")
        .set("href", &format!("#{name}"))
        .set_if(destination == ui.app.shown().tab(), "aria-current", "page")
        .on(On::onclick, go)
        .text(title)
}

pub fn view(ui: &Ui) -> Html {
    let logo = tag("img", "").set("src", "icon.svg").set("role", "none");
    let tabs = Destination::tabs().map(|it| tab(ui, it)).collect();
    let settings = Button::new(
        "Settings and help",
        ui.on(Action::Sheet(Some(Sheet::Settings))),
    );
    let parts = vec![
        element("h1", "", vec![logo.empty(), "Ninefold".into()]),
        tag("nav", "").set("aria-label", "Places").with(tabs),
        settings.icon(icons::SETTINGS).class("quiet").view(),
    ];
    element("header", "masthead", parts)
}
