//! The address, the tab's visibility, the theme and the focus.

use super::{dom, page::Ui};
use crate::app::Action;
use gloo::events::EventListener;
use std::mem;
use wasm_bindgen::JsValue;
use yew::prelude::*;

/// What the state must know before it is first drawn.
pub fn opening_actions() -> Vec<Action> {
    let hidden = Action::TabHidden(dom::document().hidden());
    [hidden].into_iter().chain(take_link()).collect()
}

/// The link in the address. It is taken out, or a reload would open it again over later moves.
fn take_link() -> Option<Action> {
    let window = dom::window();
    let fragment = (window.location().hash().ok()).filter(|it| it.len() > 1)?;
    if let Ok(history) = window.history() {
        let bare = dom::address();
        (history.replace_state_with_url(&JsValue::NULL, "", Some(&bare))).ok();
    }
    Some(Action::OpenLink(fragment))
}

#[hook]
pub fn use_browser(ui: &Ui) {
    let (on_link, on_hide) = (ui.send.clone(), ui.send.clone());
    use_memo((), |()| {
        [
            EventListener::new(&dom::window(), "hashchange", move |_| {
                take_link().into_iter().for_each(|link| on_link.emit(link));
            }),
            EventListener::new(&dom::document(), "visibilitychange", move |_| {
                on_hide.emit(Action::TabHidden(dom::document().hidden()));
            }),
        ]
    });
    use_effect_with(ui.app.settings().theme, |theme| {
        if let Some(root) = dom::document().document_element() {
            root.set_attribute("data-theme", theme.name()).ok();
        }
    });

    // A control that vanishes when used would drop the keyboard's focus to the top of the page.
    let focused = dom::find(":focus-visible");
    let mode = mem::discriminant(&ui.app.controls());
    let layout = (mode, ui.app.notices().len(), ui.app.is_reviewing());
    use_effect_with((layout, ui.app.thinking()), move |_| {
        if focused.is_some_and(|element| !element.is_connected()) {
            dom::focus(".cell[tabindex='0']");
        }
    });
}
