//! The button that hands a link to the system's share sheet, or else to the clipboard.

use crate::app::{
    self,
    friend::{Action, FriendView},
    store::Post,
};
use crate::web::{
    browser::{dom, files},
    parts::{Html, On, tag},
    ui::Ui,
};
use std::rc::Rc;

/// Tracking parameters that came with one link stay out of the next.
pub fn own_address() -> String {
    let mut address = dom::address();
    address.truncate(address.find('?').unwrap_or(address.len()));
    address
}

fn copy(link: &str, send: Rc<dyn Fn(app::Action)>) {
    let tell = move |is_copied| {
        let word = "Link copied. Paste it to your friend.";
        send(match is_copied {
            true => Action::Sent(Some(word)).into(),
            false => Action::NotSent.into(),
        });
    };
    files::copy(link, Box::new(tell));
}

pub fn button(ui: &Ui, view: &FriendView) -> Html {
    let link = view.link.clone().unwrap_or_default();
    let class = match view.game.remote.post {
        Post::Unsent => "button wide primary",
        _ => "button wide",
    };
    let button = tag("button", class).set("data-send-link", &link);
    if link.is_empty() {
        return button.set("aria-disabled", "true").text(view.send_label);
    }
    let send = Rc::clone(ui.send);
    let press = move |_: &web_sys::Event| {
        let (send, own) = (Rc::clone(&send), link.clone());
        let then = move |sharing| match sharing {
            files::Sharing::Done => send(Action::Sent(None).into()),
            files::Sharing::Cancelled => {}
            files::Sharing::Unavailable => copy(&own, send),
        };
        files::share(&link, Box::new(then));
    };
    button.on(On::onclick, Rc::new(press)).text(view.send_label)
}
