//! Controls and pictures used all over the page. `element` and its relatives
//! exist for size: each `html!` tag compiles to its own code.

use crate::protocol::Verdict;
use crate::rules::Player;
use yew::prelude::*;
use yew::virtual_dom::VTag;

/// Outlines in a 24 by 24 box.
pub mod icons {
    pub const UNDO: &str = "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9";
    pub const REDO: &str = "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h5";
    pub const FIRST: &str = "M7 6v12M17 6l-6 6 6 6";
    pub const BACK: &str = "m15 6-6 6 6 6";
    pub const FORWARD: &str = "m9 6 6 6-6 6";
    pub const LAST: &str = "M17 6v12M7 6l6 6-6 6";
    pub const CLOSE: &str = "m7 7 10 10M17 7 7 17";
}

/// A tag with these attributes. Those with an empty value are left out.
pub fn tag(name: &'static str, attributes: &[(&'static str, &str)], children: Html) -> Html {
    let mut tag = VTag::new(name);
    for &(name, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
        tag.add_attribute(name, value.to_owned());
    }
    tag.add_child(children);
    tag.into()
}

/// A tag with a class around other nodes.
pub fn element(name: &'static str, class: &str, children: Vec<Html>) -> Html {
    tag(name, &[("class", class)], Html::from_iter(children))
}

/// A tag with a class around plain text.
pub fn text(name: &'static str, class: &str, text: &str) -> Html {
    tag(name, &[("class", class)], text.into())
}

pub fn path(class: &str, outline: &str) -> Html {
    tag("path", &[("class", class), ("d", outline)], Html::default())
}

/// A drawing that adds nothing to the text around it.
pub fn picture(class: &str, view_box: &str, parts: Vec<Html>) -> Html {
    let attributes = [
        ("class", class),
        ("viewBox", view_box),
        ("aria-hidden", "true"),
    ];
    tag("svg", &attributes, Html::from_iter(parts))
}

pub fn icon(outline: &str) -> Html {
    picture("icon", "0 0 24 24", vec![path("", outline)])
}

/// A path that can be animated as if drawn by a pen.
pub fn stroke(class: &str, outline: &str) -> Html {
    let attributes = [("class", class), ("d", outline), ("pathLength", "1")];
    tag("path", &attributes, Html::default())
}

/// The strokes of a mark in a 100 by 100 box.
pub fn mark_strokes(player: Player) -> Vec<Html> {
    let outlines: &[&str] = match player {
        Player::X => &["M25 25 75 75", "M75 25 25 75"],
        Player::O => &["M50 22a28 28 0 0 0 0 56 28 28 0 0 0 0-56"],
    };
    outlines.iter().map(|it| stroke("", it)).collect()
}

pub fn mark(player: Player) -> Html {
    let class = format!("mark {}", player.name());
    picture(&class, "0 0 100 100", mark_strokes(player))
}

/// A filled badge if the hint is proven, and plain text if not.
pub fn hint(verdict: Verdict, extra_class: &str) -> Html {
    let shown = verdict.to_string();
    let kind = match verdict {
        Verdict::Win { .. } => "win",
        Verdict::Draw { .. } => "draw",
        Verdict::Loss { .. } => "loss",
        Verdict::Estimate { .. } => "estimate",
    };
    let class = format!("hint {kind} length-{} {extra_class}", shown.chars().count());
    match shown.strip_suffix('%') {
        Some(number) => element("span", &class, vec![number.into(), text("small", "", "%")]),
        None => text("span", &class, &shown),
    }
}

pub struct Button<'a> {
    label: &'a str,
    class: &'a str,
    icon: Option<&'a str>,
    enabled: bool,
    onclick: Callback<MouseEvent>,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str, onclick: Callback<MouseEvent>) -> Self {
        Self {
            label,
            class: "",
            icon: None,
            enabled: true,
            onclick,
        }
    }

    pub fn class(self, class: &'a str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: &'a str) -> Self {
        let icon = Some(icon);
        Self { icon, ..self }
    }

    /// Shows the icon alone, leaving the label to screen readers and the tooltip.
    pub fn icon_only(self, icon: &'a str) -> Self {
        self.icon(icon).class("icon-only")
    }

    /// Only how it looks and is announced: a truly disabled button would drop the focus.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn view(self) -> Html {
        html! {
            <button
                type="button"
                class={format!("button {}", self.class)}
                title={(self.class == "icon-only").then(|| self.label.to_owned())}
                aria-disabled={(!self.enabled).then_some("true")}
                onclick={self.onclick}
            >
                { self.icon.map(icon) }
                { text("span", "label", self.label) }
            </button>
        }
    }
}

pub fn switch(label: &str, checked: bool, onchange: Callback<Event>) -> Html {
    html! {
        <label class="switch">
            { text("span", "", label) }
            <input type="checkbox" role="switch" {checked} {onchange} />
        </label>
    }
}

pub struct Choice {
    pub label: &'static str,
    pub chosen: bool,
    pub choose: Callback<Event>,
}

/// Radio buttons drawn as one segmented control.
pub fn choices(name: &'static str, choices: [Choice; 3]) -> Html {
    let radios = choices.map(|choice| {
        html! {
            <label>
                <input type="radio" {name} checked={choice.chosen} onchange={choice.choose} />
                { text("span", "", choice.label) }
            </label>
        }
    });
    let attributes = [
        ("class", "choices"),
        ("role", "radiogroup"),
        ("aria-label", name),
    ];
    tag("div", &attributes, Html::from_iter(radios))
}
