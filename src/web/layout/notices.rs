//! Lasting troubles above the screen, and the word on the latest press below it.

use crate::app::common::Toast;
use crate::app::{Action, Notice};
use crate::text::t;
use crate::web::components::{Button, Symbol};
use crate::web::context::use_dispatch;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct NoticesProps {
    pub notices: Vec<Notice>,
}

#[function_component]
pub fn Notices(props: &NoticesProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="notices">
            for (index, notice) in props.notices.iter().enumerate() {
                <div key={index} class="notice">
                    <p>
                        <span role="alert">{ notice.text() }</span>
                        for (label, action) in notice.remedies() {
                            <Button class="plain" {label} onclick={dispatch.on(action)} />
                        }
                    </p>
                    { dismiss(dispatch.on(Action::Dismiss(notice.clone()))) }
                </div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ToastsProps {
    pub toast: Option<Toast>,
}

/// The region is always there, or a screen reader would miss what comes into it.
#[function_component]
pub fn Toasts(props: &ToastsProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="toasts" aria-live="polite">
            if let Some(toast) = &props.toast {
                <div class="toast">
                    <p>{ &toast.text }</p>
                    if let Some((label, request)) = toast.undo.clone() {
                        <Button class="plain" {label} onclick={dispatch.on(request)} />
                    }
                    { dismiss(dispatch.on(Action::Tell(None))) }
                </div>
            }
        </div>
    }
}

fn dismiss(onclick: Callback<()>) -> Html {
    html! { <Button class="quiet" label={t!("notice-dismiss")} icon={Symbol::Close} {onclick} /> }
}
