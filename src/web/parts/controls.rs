//! Buttons, switches, choices and the frame of a sheet.

use super::{
    pictures::icon,
    tags::{Handler, element, fragment, tag, text},
};
use yew::{Html, virtual_dom::ListenerKind as On};

#[must_use]
pub struct Button<'a> {
    label: &'a str,
    class: &'a str,
    icon: Option<&'a str>,
    is_enabled: bool,
    press: Handler,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str, press: Handler) -> Self {
        Self {
            label,
            class: "",
            icon: None,
            is_enabled: true,
            press,
        }
    }

    /// `primary` fills it, `plain` draws it as a link, and `wide` gives it two places in a row.
    pub fn class(self, class: &'a str) -> Self {
        Self { class, ..self }
    }

    /// Shows the icon alone, leaving the label to screen readers and the tooltip.
    pub fn icon(self, icon: &'a str) -> Self {
        let icon = Some(icon);
        Self { icon, ..self }
    }

    /// A greyed button does nothing, but keeps the focus, which a disabled one would drop.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn view(self) -> Html {
        let has_icon = self.icon.is_some();
        let kind = if has_icon { "icon-button" } else { "" };
        let button = tag("button", &format!("button {kind} {}", self.class))
            .set_if(has_icon, "title", self.label)
            .set_if(!self.is_enabled, "aria-disabled", "true");
        let button = match self.is_enabled {
            true => button.on(On::onclick, self.press),
            false => button,
        };
        button.with(vec![
            self.icon.map(icon).unwrap_or_default(),
            text("span", if has_icon { "unseen" } else { "" }, self.label),
        ])
    }
}

pub fn switch(label: &str, is_on: bool, flip: Handler) -> Html {
    let input = tag("input", "")
        .set("type", "checkbox")
        .set("role", "switch");
    let input = input.checked(is_on).on(On::onchange, flip).empty();
    element("label", "switch", vec![text("span", "", label), input])
}

/// A label, whether it is the one chosen, and what chooses it.
pub type Choice<'a> = (&'a str, bool, Handler);

/// Radio buttons drawn as one segmented control.
pub fn choices(name: &str, choices: &[Choice]) -> Html {
    let radio = |(label, is_chosen, choose): &Choice| {
        let input = tag("input", "").set("type", "radio").set("name", name);
        let input = input.checked(*is_chosen).on(On::onchange, choose.clone());
        element("label", "", vec![input.empty(), text("span", "", label)])
    };
    let group = tag("div", "choices").set("role", "radiogroup");
    (group.set("aria-label", name)).with(choices.iter().map(radio).collect())
}

/// A drop-down list with this `id`. Each option's value is its index.
pub fn menu(id: &str, label: &str, options: &[&str], chosen: usize, change: Handler) -> Html {
    let option = |(index, label): (usize, &&str)| {
        let option = tag("option", "").set("value", &index.to_string());
        (option.set_if(index == chosen, "selected", "selected")).text(label)
    };
    let menu = tag("select", "").set("id", id).set("aria-label", label);
    (menu.on(On::onchange, change)).with(options.iter().enumerate().map(option).collect())
}

pub fn section(heading: &str, body: Vec<Html>) -> Html {
    element("section", "", vec![text("h3", "", heading), fragment(body)])
}

/// The inside of the page's one dialog.
pub fn sheet(title: &str, close: Handler, body: Vec<Html>) -> Html {
    let head = vec![
        tag("h2", "").set("id", "sheet-title").text(title),
        Button::new("Close", close)
            .icon(super::icons::CLOSE)
            .class("quiet")
            .view(),
    ];
    let body = tag("div", "sheet-body").key(title).with(body);
    fragment(vec![element("div", "sheet-head", head), body])
}
