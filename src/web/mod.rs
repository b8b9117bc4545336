//! The page, as a Yew app.
//!
//! The root component in `app.rs` holds [`crate::app::App`] in a reducer. It hands each of the
//! `screens` a view model as its props, and they answer by dispatching actions. Its `hooks` keep
//! the address, the storage and the engine's workers in step with the state, through `platform`.

mod app;
mod components;
mod context;
mod embed;
mod hooks;
mod layout;
mod platform;
mod screens;
mod state;

use crate::app::{Route, storage::chosen_language};
use crate::text::Language;
use platform::{history, locale, storage::BrowserStorage};

/// Starts the page in the element `#app`, in place of what is there, once its language is here.
pub async fn mount() {
    let chosen = chosen_language(&BrowserStorage);
    let language = chosen.unwrap_or_else(|| Language::negotiate(&locale::requested()));
    if let Some(sentences) = locale::download(language).await {
        locale::switch_to(language, sentences);
    }
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        root.set_text_content(None);
        if let Route::Embed(_) = Route::parse(&history::fragment()) {
            yew::Renderer::<embed::Embed>::with_root(root).render();
        } else {
            yew::Renderer::<app::Root>::with_root(root).render();
        }
    }
}
