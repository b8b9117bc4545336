use super::send::SendButton;
use crate::app::common::{Command, Sheet, Step};
use crate::app::screens::game::{
    Action, Controls, DrawOffer, FriendAction, FriendView, Run, Takeback, Transport,
};
use crate::text::t;
use crate::web::components::Button;
use crate::web::context::use_dispatch;
use crate::web::layout::{SheetButton, WhyControls};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct GameControlsProps {
    pub controls: Controls,
    pub friend: Option<FriendView>,
}

/// The buttons under the board. After a game, the widest is the next game.
#[function_component]
pub fn GameControls(props: &GameControlsProps) -> Html {
    let dispatch = use_dispatch();
    let undo = |enabled: bool| {
        html! {
            <Button label={t!("play-undo")} {enabled} onclick={dispatch.on(Command::Undo)} />
        }
    };
    let redo = |enabled: bool| {
        html! {
            <Button label={t!("play-redo")} {enabled} onclick={dispatch.on(Command::Redo)} />
        }
    };
    let review = |enabled: bool| {
        html! {
            <Button label={t!("play-review")} {enabled} onclick={dispatch.on(Action::Review)} />
        }
    };
    let new_game = |label: String, class: Classes| {
        html! {
            <Button {label} {class} onclick={dispatch.on(Action::NewGame)} />
        }
    };
    let next_game = classes!("primary", "wide");
    let to_send = props
        .friend
        .clone()
        .filter(|it| it.transport != Transport::Relay);

    match props.controls.clone() {
        Controls::Why(shown) => {
            html! { <WhyControls steps={&[Step::Back, Step::Forward][..]} {shown} /> }
        }
        Controls::Playing {
            can_undo,
            redo: can_redo,
            why,
        } => html! {
            <>
                { undo(can_undo) }
                if let Some(enabled) = can_redo {
                    { redo(enabled) }
                }
                if let Some(enabled) = why {
                    <Button label={t!("play-why")} {enabled} onclick={dispatch.on(Command::Why(None))} />
                }
                { new_game(t!("play-new-game"), classes!("two-words")) }
            </>
        },
        Controls::Watching {
            can_undo,
            can_redo,
            run,
        } => {
            let (label, class) = match run {
                Run::Start => (t!("play-start"), Some("primary")),
                Run::Resume => (t!("play-resume"), Some("primary")),
                Run::Pause => (t!("play-pause"), None),
            };
            html! {
                <>
                    { undo(can_undo) }
                    { redo(can_redo) }
                    <Button {label} class={classes!(class)} onclick={dispatch.on(Action::Pause(run == Run::Pause))} />
                    { new_game(t!("play-new-game"), classes!("two-words")) }
                </>
            }
        }
        Controls::Finished {
            can_undo,
            can_review,
            has_next_level,
        } => html! {
            <>
                { undo(can_undo) }
                { review(can_review) }
                if has_next_level {
                    { new_game(t!("play-again"), Classes::new()) }
                    <Button class={next_game} label={t!("play-next-level")} onclick={dispatch.on(Action::NextLevel)} />
                } else {
                    { new_game(t!("play-again"), next_game) }
                }
            </>
        },
        Controls::Question { yes } => html! {
            <>
                <Button label={t!("play-no")} onclick={dispatch.on(Command::Leave)} />
                <Button label={yes} onclick={dispatch.on(FriendAction::Confirm)} />
            </>
        },
        Controls::Inviting => html! {
            <>
                <SheetButton sheet={Sheet::Friend} label={t!("play-show-code")} />
                if let Some(friend) = to_send {
                    <SendButton {friend} />
                }
            </>
        },
        Controls::Spectating => new_game(t!("play-stop-watching"), Classes::new()),
        Controls::FriendPlaying(offer, takeback) => {
            let ondraw = dispatch.on(FriendAction::Draw);
            let ontakeback = dispatch.on(FriendAction::TakeBack);
            html! {
                <>
                    if takeback == Takeback::Allow {
                        <Button class="inviting" label={t!("play-allow-take-back")} onclick={dispatch.on(FriendAction::AllowTakeback)} />
                    } else if to_send.is_none() {
                        <Button label={t!("play-take-back")} enabled={takeback == Takeback::Ask} onclick={ontakeback} />
                    } else {
                        <Button label={t!("play-undo")} enabled={takeback == Takeback::Undo} onclick={ontakeback} />
                    }
                    <Button label={t!("play-resign")} onclick={dispatch.on(FriendAction::Resign)} />
                    if offer == DrawOffer::Theirs {
                        <Button class="inviting" label={t!("play-accept-draw")} onclick={ondraw} />
                    } else {
                        <Button label={t!("play-offer-draw")} enabled={offer == DrawOffer::Nobody} onclick={ondraw} />
                    }
                    if let Some(friend) = to_send {
                        <SendButton {friend} />
                    }
                </>
            }
        }
        Controls::FriendFinished { can_review } => html! {
            <>
                { review(can_review) }
                if let Some(friend) = to_send.filter(|friend| friend.link.is_some()) {
                    { new_game(t!("play-rematch"), Classes::new()) }
                    <SendButton {friend} />
                } else {
                    { new_game(t!("play-rematch"), next_game) }
                }
            </>
        },
    }
}
