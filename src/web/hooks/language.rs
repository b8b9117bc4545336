use crate::app::Action;
use crate::text::{self, Language, t};
use crate::web::context::Dispatch;
use crate::web::platform::locale;
use std::{cell::Cell, rc::Rc};
use yew::platform::spawn_local;
use yew::prelude::*;

/// The language on show. It follows the `chosen` one as soon as that has been downloaded.
#[hook]
pub fn use_language(chosen: Option<Language>, dispatch: &Dispatch) -> Language {
    let redraw = use_force_update();
    let dispatch = dispatch.clone();
    use_effect_with(chosen, move |chosen| {
        let language = chosen.unwrap_or_else(|| Language::negotiate(&locale::requested()));
        let is_wanted = Rc::new(Cell::new(true));
        if language != text::language() {
            let is_wanted = Rc::clone(&is_wanted);
            spawn_local(async move {
                match locale::download(language).await {
                    _ if !is_wanted.get() => {}
                    Some(sentences) => {
                        locale::switch_to(language, sentences);
                        redraw.force_update();
                    }
                    None => {
                        let words = t!("language-missing", language = language.own_name());
                        dispatch.send(Action::Tell(Some(words)));
                    }
                }
            });
        }
        move || is_wanted.set(false)
    });
    text::language()
}
