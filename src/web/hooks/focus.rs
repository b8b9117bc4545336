use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// Where the keyboard can carry on: in a sheet, on the board, or in a list.
const REFUGES: [&str; 3] = ["dialog[open] button", ".cell[tabindex='0']", ".scroller"];

fn find(selector: &str) -> Option<HtmlElement> {
    let element = document().query_selector(selector).ok()??;
    element.dyn_into().ok()
}

/// A control that vanishes when used would drop the keyboard's focus to the top of the page. This
/// catches it, whichever component the control was in.
#[hook]
pub fn use_focus_rescue() {
    let focused = use_mut_ref(|| None);
    // On a slow device a second drawing can come before the effect, with the focus already lost.
    if let Some(element) = find(":focus-visible") {
        focused.replace(Some(element));
    }
    use_effect(move || {
        let has_vanished = focused.take().is_some_and(|it| !it.is_connected());
        if has_vanished
            && find(":focus").is_none()
            && let Some(refuge) = REFUGES.into_iter().find_map(find)
        {
            let _ = refuge.focus();
        }
    });
}
