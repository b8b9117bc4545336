use crate::app::store::Theme;
use gloo::utils::document_element;
use yew::prelude::*;

/// Tells the styles the theme. `assets/theme.js` has done so once already, before the first paint.
#[hook]
pub fn use_theme(theme: Theme) {
    use_effect_with(theme, |theme| {
        let _ = document_element().set_attribute("data-theme", theme.name());
    });
}
