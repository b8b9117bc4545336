use crate::app::screens::game::{Action, FriendAction, FriendView};
use crate::web::context::use_dispatch;
use crate::web::platform::sharing::{self, Sharing};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SendButtonProps {
    pub friend: FriendView,
}

/// Hands the game's link to the system's share sheet, or else to the clipboard.
#[function_component]
pub fn SendButton(props: &SendButtonProps) -> Html {
    let report = use_dispatch().map(Action::Friend);
    let friend = &props.friend;
    let onclick = friend.link.clone().map(|link| {
        Callback::from(move |_| {
            let link = link.clone();
            let report = report.clone();
            spawn_local(async move {
                match sharing::share(&link).await {
                    Sharing::Done => report.emit(FriendAction::Shared),
                    Sharing::Cancelled => {}
                    Sharing::Unavailable if sharing::copy(&link).await => {
                        report.emit(FriendAction::Copied);
                    }
                    Sharing::Unavailable => report.emit(FriendAction::NotSent),
                }
            });
        })
    });
    html! {
        <button
            type="button"
            class={classes!("button", "wide", friend.is_unsent.then_some("primary"))}
            data-send-link={friend.link.clone()}
            aria-disabled={friend.link.is_none().then_some("true")}
            {onclick}
        >
            { &friend.send_label }
        </button>
    }
}
