//! What two friends do and read.

use crate::{
    browser::Browser,
    tab::{ADDRESS, Tab},
};
use ninefold::app::{
    Notice,
    screens::game::{self, FriendAction as Action, FriendView, Invitation},
    store::{Record, fingerprint},
};
use ninefold::{Player, Variant};

/// Someone whose browser has not seen any game.
pub fn stranger() -> Tab {
    Tab::open(&Browser::default(), "")
}

pub fn host(variant: &str) -> Tab {
    Tab::at(&format!("#friend=new&variant={variant}"))
}

pub fn invitation(variant: Variant, you_start: bool, yours: &str, theirs: &str) -> game::Action {
    game::Action::Invite(Box::new(Invitation {
        variant,
        you: Player::X,
        you_start,
        names: [yours.to_owned(), theirs.to_owned()],
        clock: None,
    }))
}

/// X and O after `moves` of Classic, each sent and opened.
pub fn pair(moves: &str) -> [Tab; 2] {
    let mut tabs = [host("classic"), stranger()];
    for (ply, cell) in moves.split_whitespace().enumerate() {
        let link = tabs[ply % 2].press(cell).send();
        tabs[1 - ply % 2].visit(&link);
    }
    tabs
}

/// `link` with `from` replaced by `to`, and a check that fits, as docs/formats.md gives it.
pub fn forged(link: &str, from: &str, to: &str) -> String {
    let (body, _) = link["#friend=".len()..].split_once(".z-").unwrap();
    assert!(body.contains(from), "{body}");
    let body = body.replacen(from, to, 1);
    format!("#friend={body}.z-{:08x}", fingerprint(&body) as u32)
}

impl Tab {
    pub fn by_link(&self) -> FriendView {
        self.view().friend.unwrap()
    }

    pub fn game(&self) -> &Record {
        self.game.record()
    }

    /// Presses Send, and gives the link's fragment.
    pub fn send(&mut self) -> String {
        let link = self.by_link().link.expect("a link to send");
        assert!(link.len() < 300, "{link}");
        self.act(Action::Shared);
        link.strip_prefix(ADDRESS).unwrap().to_owned()
    }

    pub fn confirm(&mut self, action: Action) -> &mut Self {
        self.act(action).act(Action::Confirm)
    }

    /// The notice about a link, or else the sentence under the board.
    pub fn said(&self) -> String {
        (self.notices().first()).map_or_else(|| self.panel().message, Notice::text)
    }

    /// Opens `link`, which must change nothing, and gives what the page says of it.
    pub fn refuses(&mut self, link: &str) -> String {
        let before = self.context.store.games().to_vec();
        self.visit(link);
        assert_eq!(self.context.store.games(), before, "{link}");
        self.said()
    }

    /// The headings under Games.
    pub fn listed(&self) -> Vec<String> {
        let rows = self.games.view(&self.context).rows.into_iter();
        rows.map(|it| it.heading).collect()
    }
}
