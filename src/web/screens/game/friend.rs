//! The sheet that starts a game by link, and the one about the game on the board.

use super::clock::ClockChoice;
use super::qr_code::InvitationCode;
use crate::app::Route;
use crate::app::common::{Request, Sheet, words};
use crate::app::screens::game::{Action, FriendAction, FriendView, Invitation, Transport};
use crate::app::store::Remote;
use crate::rules::{Player, Variant};
use crate::text::t;
use crate::web::components::{Button, Select, TextField};
use crate::web::context::use_dispatch;
use crate::web::layout::{Rules, SheetButton, SheetFrame};
use yew::prelude::*;

fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    state.setter().into()
}

fn trust(is_live: bool) -> Html {
    let words = if is_live {
        t!("invitation-live-trust")
    } else {
        t!("invitation-trust")
    };
    html! { <p class="note">{ words }</p> }
}

#[derive(Properties, PartialEq)]
pub struct InvitationSheetProps {
    pub variant: Variant,
    /// The name that the person last gave.
    pub name: String,
    /// The site has a relay.
    pub is_live: bool,
}

#[function_component]
pub fn InvitationSheet(props: &InvitationSheetProps) -> Html {
    let variant = use_state(|| props.variant);
    let you = use_state(|| Player::X);
    let you_start = use_state(|| true);
    let clock = use_state(|| None);
    let names = use_state(|| [props.name.clone(), String::new()]);
    let onsubmit = use_dispatch().on(Action::Invite(Box::new(Invitation {
        variant: *variant,
        you: *you,
        you_start: *you_start,
        names: (*names).clone(),
        clock: *clock,
    })));
    html! {
        <SheetFrame title={t!("invitation-title")}>
            { trust(props.is_live) }
            <Select<Variant>
                label={t!("invitation-variant")}
                options={Variant::ALL.iter().map(|&it| (it, words::title(it))).collect::<Vec<_>>()}
                value={*variant}
                onchange={setter(&variant)}
            />
            <div class="row">
                <Select<Player>
                    label={t!("opponent-your-side")}
                    options={Player::ALL.map(|it| (it, t!("invitation-you-play", player = it))).to_vec()}
                    value={*you}
                    onchange={setter(&you)}
                />
                <Select<bool>
                    label={t!("invitation-who-starts")}
                    options={vec![(true, t!("invitation-you-start")), (false, t!("invitation-friend-starts"))]}
                    value={*you_start}
                    onchange={setter(&you_start)}
                />
            </div>
            if props.is_live {
                <ClockChoice value={*clock} onchange={setter(&clock)} />
            }
            <NameFields names={(*names).clone()} oninput={setter(&names)} onsubmit={&onsubmit} />
            <Button class="primary" label={t!("invitation-start")} onclick={onsubmit} />
            <PasteLink />
        </SheetFrame>
    }
}

#[derive(Properties, PartialEq)]
pub struct FriendSheetProps {
    pub variant: Variant,
    pub friend: FriendView,
}

#[function_component]
pub fn FriendSheet(props: &FriendSheetProps) -> Html {
    let dispatch = use_dispatch();
    let friend = &props.friend;
    let names = use_state(|| friend.names.clone());
    let onsubmit = dispatch.on(FriendAction::Rename(Box::new((*names).clone())));
    html! {
        <SheetFrame title={t!("link-sheet-title")}>
            if let Some(link) = friend.link.clone().filter(|_| friend.transport == Transport::Invitation) {
                <InvitationCode {link} />
            }
            { trust(friend.transport != Transport::Link) }
            if let Some(link) = friend.link.clone() {
                <div oncopy={dispatch.on(FriendAction::Shared)}>
                    <TextField label={t!("link-sheet-link")} value={link} />
                </div>
            } else if friend.can_swap_sides {
                <Button
                    class="plain"
                    label={t!("link-sheet-swap-sides", player = friend.you.other())}
                    onclick={dispatch.on(FriendAction::SwapSides)}
                />
            }
            <section>
                <NameFields names={(*names).clone()} oninput={setter(&names)} onsubmit={&onsubmit} />
                <Button label={t!("link-sheet-save-names")} onclick={onsubmit} />
            </section>
            <PasteLink />
            <SheetButton sheet={Sheet::Players} label={t!("link-sheet-someone-else")} />
            <Rules variant={props.variant} />
        </SheetFrame>
    }
}

#[derive(Properties, PartialEq)]
struct NameFieldsProps {
    /// The person's, then the friend's.
    names: [String; 2],
    oninput: Callback<[String; 2]>,
    onsubmit: Callback<()>,
}

#[function_component]
fn NameFields(props: &NameFieldsProps) -> Html {
    let field = |index: usize, label: String| {
        let names = props.names.clone();
        let oninput = props.oninput.reform(move |name| {
            let mut names = names.clone();
            names[index] = name;
            names
        });
        html! {
            <TextField
                {label}
                value={props.names[index].clone()}
                placeholder={t!("invitation-optional")}
                maxlength={Remote::NAME_LETTERS}
                {oninput}
                onsubmit={&props.onsubmit}
            />
        }
    };
    html! {
        <div class="row">
            { field(0, t!("invitation-your-name")) }
            { field(1, t!("invitation-their-name")) }
        </div>
    }
}

/// On a Home Screen the page has storage of its own, and links open in the browser instead.
#[function_component]
fn PasteLink() -> Html {
    let dispatch = use_dispatch();
    let text = use_state(String::new);
    let onsubmit = if Route::is_friend_link(&text) {
        dispatch.on(Request::Address((*text).clone()))
    } else {
        dispatch.on(crate::app::Action::Tell(Some(t!("invitation-not-a-link"))))
    };
    html! {
        <div class="copy-field">
            <TextField label={t!("invitation-paste")} value={(*text).clone()} oninput={setter(&text)} onsubmit={&onsubmit} />
            <Button label={t!("invitation-open-link")} onclick={onsubmit} />
        </div>
    }
}
