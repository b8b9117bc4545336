//! The sheet that starts a game by link, and the one about the game on the board.

use super::send;
use crate::app::{
    self,
    common::{Request, words},
    friend::{Action, Invitation, is_link},
    store::{Post, Record, Remote},
};
use crate::rules::{Player, Variant};
use crate::web::{
    browser::dom,
    parts::{Button, Html, element, menu, tag, text},
    settings::help,
    ui::Ui,
};
use std::rc::Rc;

const TRUST: &str = "Each move is a link, sent by any chat or mail. Hints, analysis and undo are \
                     off until the game ends. That rests on trust: nothing stops either of you \
                     from getting help elsewhere.";

/// A field that starts with `value` and then keeps what is typed.
fn field(id: &str, label: &str, value: &str, limit: usize) -> Html {
    let input = tag("input", "")
        .set("type", "text")
        .set("id", id)
        .set("value", value)
        .set("autocomplete", "off")
        .set_if(limit > 0, "maxlength", &limit.to_string())
        .set_if(limit > 0, "placeholder", "Optional")
        .set_if(id == "link-to-send", "readonly", "readonly");
    element("label", "labelled", vec![label.into(), input.empty()])
}

fn name_fields(yours: &str, theirs: &str) -> Html {
    let fields = vec![
        field("your-name", "Your name", yours, Remote::NAME_LETTERS),
        field("their-name", "Friend's name", theirs, Remote::NAME_LETTERS),
    ];
    element("div", "row", fields)
}

fn typed_names() -> Option<[String; 2]> {
    Some([dom::value("#your-name")?, dom::value("#their-name")?])
}

/// On a Home Screen the page has storage of its own, and links open in the browser instead.
fn paste(ui: &Ui) -> Html {
    let open = ui.on_some(Box::new(|_| {
        let text = dom::value("#link-received")?;
        Some(match is_link(&text) {
            true => Request::Address(text).into(),
            false => app::Action::Tell(Some("That is not a friend's link.".to_owned())),
        })
    }));
    let parts = vec![
        field("link-received", "Or paste a friend's link", "", 0),
        Button::new("Open link", open).view(),
    ];
    element("div", "copy-field", parts)
}

fn own_name(game: &Record) -> Option<&str> {
    Some(game.remote.name(game.friend()?.other()))
}

pub fn invitation_sheet(ui: &Ui) -> (&'static str, Vec<Html>) {
    let choose =
        |id, label, options: &[&str], chosen| menu(id, label, options, chosen, Rc::new(|_| ()));
    let titles: Vec<_> = Variant::ALL.iter().map(|&it| words::title(it)).collect();
    let shown = ui.app.play.record().variant();
    let shown = Variant::ALL.iter().position(|&it| it == shown).unwrap_or(0);
    let sides = vec![
        choose("you", "Your side", &["You play X", "You play O"], 0),
        choose("first", "Who starts", &["You start", "Friend starts"], 0),
    ];
    let start = ui.on_some(Box::new(|_| {
        let invitation = Invitation {
            variant: *Variant::ALL.get(dom::chosen("game")?)?,
            you: *Player::ALL.get(dom::chosen("you")?)?,
            you_start: dom::chosen("first")? == 0,
            names: typed_names()?,
        };
        Some(Action::Invite(Box::new(invitation)).into())
    }));
    let last_used = ui.app.context.store.games().iter().rev().find_map(own_name);
    let body = vec![
        text("p", "note", TRUST),
        choose("game", "Variant", &titles, shown),
        element("div", "row", sides),
        name_fields(last_used.unwrap_or(""), ""),
        Button::new("Start the game", start).class("primary").view(),
        paste(ui),
    ];
    ("A friend, by link", body)
}

pub fn game_sheet(ui: &Ui) -> (&'static str, Vec<Html>) {
    let Some(view) = ui.app.friend.view(&ui.app.context, &send::own_address()) else {
        return invitation_sheet(ui);
    };
    let (remote, other) = (&view.game.remote, view.you.other());
    let link = (view.link.as_ref()).map(|it| field("link-to-send", "The link to send", it, 0));
    let swap = (remote.post == Post::Joined).then(|| {
        let label = format!("I sent that link myself: I play {other}");
        let button = Button::new(&label, ui.on(Action::SwapSides));
        button.class("plain").view()
    });
    let rename = ui.on_some(Box::new(|_| {
        Some(Action::Rename(Box::new(typed_names()?)).into())
    }));
    let elsewhere = Button::new("Play someone else", ui.on(Action::Leave));
    let body = vec![
        text("p", "note", TRUST),
        link.or(swap).unwrap_or_default(),
        element(
            "section",
            "",
            vec![
                name_fields(remote.name(view.you), remote.name(other)),
                Button::new("Save names", rename).view(),
            ],
        ),
        paste(ui),
        elsewhere.view(),
        help::rules(view.game.variant()),
    ];
    ("This game by link", body)
}
