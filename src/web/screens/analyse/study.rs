//! A study's name: on the screen, and in the sheet that changes it.

use crate::app::common::Sheet;
use crate::app::screens::analyse::{Action, StudyView};
use crate::app::{self, Destination};
use crate::text::t;
use crate::web::components::{Button, TextField};
use crate::web::context::use_dispatch;
use crate::web::layout::{SheetButton, SheetFrame};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StudyProps {
    pub view: StudyView,
}

#[function_component]
pub fn StudyButton(props: &StudyProps) -> Html {
    let label = if props.view.is_kept {
        props.view.title.clone()
    } else {
        t!("study-keep")
    };
    html! { <SheetButton class="plain study-name" sheet={Sheet::Study} {label} /> }
}

#[function_component]
pub fn StudySheet(props: &StudyProps) -> Html {
    let dispatch = use_dispatch();
    let view = &props.view;
    let onsubmit = {
        let dispatch = dispatch.clone();
        let name = view.name.clone();
        Callback::from(move |()| {
            dispatch.send(Action::Rename(name.clone()));
            dispatch.send(app::Action::Sheet(None));
        })
    };
    html! {
        <SheetFrame title={t!("study-sheet")}>
            <TextField
                label={t!("study-name")}
                value={view.name.clone()}
                placeholder={view.title.clone()}
                maxlength={StudyView::LONGEST_NAME}
                oninput={dispatch.map(Action::Rename)}
                onsubmit={&onsubmit}
            />
            if let Some(warning) = &view.warning {
                <p class="fault">{ warning }</p>
            } else if view.is_kept {
                <p class="note">{ t!("study-is-kept") }</p>
            } else {
                <p class="note">{ t!("study-will-be-kept") }</p>
            }
            <div class="row">
                <Button label={t!("study-see-all")} onclick={dispatch.on(app::Action::Go(Destination::Games))} />
                <Button class="primary" label={t!("study-done")} onclick={onsubmit} />
            </div>
        </SheetFrame>
    }
}
