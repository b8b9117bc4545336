//! What a link does to the record of its game.
//!
//! A record only grows: by moves after its last, and by a later word from either side. So two
//! records of one game have one union, which both players reach whatever the order of their links.

use crate::app::store::{Post, Record, Seats, Word};
use crate::rules::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    /// The record with what the friend has done.
    News(Box<Record>),
    /// The record with something done for the person's side, which only they can vouch for.
    ActsForYou(Box<Record>),
    Again,
    Older,
    Own,
    /// Its history parts from the record's at the move of this number.
    Differs(usize),
    /// It goes on with a game that has ended here, or changes how it ended.
    AfterTheEnd,
}

/// `link`'s game as the person on side `you` holds it.
pub(super) fn seated(link: &Record, you: Player) -> Record {
    let mut game = Record::new(link.start(), Seats::by_link(you));
    (link.moves().into_iter()).all(|cell| game.play_in_turn(cell).is_ok());
    (game.key, game.remote) = (link.key, link.remote.clone());
    game.remote.post = Post::Joined;
    game
}

fn holds_all_of(one: &Record, other: &Record) -> bool {
    let is_heard = |side| one.remote.word(side) >= other.remote.word(side);
    one.ply() >= other.ply() && Player::ALL.into_iter().all(is_heard)
}

pub(super) fn merge(held: &Record, link: &Record, you: Player) -> Arrival {
    let (ours, theirs) = (held.moves(), link.moves());
    let fork = ours.iter().zip(&theirs).position(|(a, b)| a != b);
    if let Some(ply) = (held.start() != link.start()).then_some(0).or(fork) {
        return Arrival::Differs(ply + 1);
    }
    let (friend, is_own) = (you.other(), link.friend() != Some(you));
    if holds_all_of(held, link) {
        let is_last_heard =
            link.ply() == held.ply() && link.remote.word(friend) == held.remote.word(friend);
        return match (is_own, is_last_heard) {
            (true, _) => Arrival::Own,
            (false, true) => Arrival::Again,
            (false, false) => Arrival::Older,
        };
    }
    let mut union = held.clone();
    (theirs.into_iter().skip(held.ply())).all(|cell| union.play_in_turn(cell).is_ok());
    for side in Player::ALL {
        union.remote.words[side as usize] = held.remote.word(side).max(link.remote.word(side));
        if held.remote.name(side).is_empty() {
            union.remote.set_name(side, link.remote.name(side));
        }
    }
    // A move that crossed the last word in the post is kept. One made after its player's own is not.
    let goes_back_on_word = |side| {
        let (said, says) = (held.remote.word(side), link.remote.word(side));
        let has_moved = link.ply() > held.next_turn(side, held.ply());
        let is_resigned = matches!(said, Some(Word::Resign(_)));
        (has_moved && says < said) || (is_resigned && says > said)
    };
    let is_over = held.outcome().is_some();
    if is_over && (union.outcome().is_none() || Player::ALL.into_iter().any(goes_back_on_word)) {
        return Arrival::AfterTheEnd;
    }
    let acts_for_you = is_own
        || link.ply() > held.next_turn(you, held.ply())
        || link.remote.word(you) > held.remote.word(you);
    union.remote.post = match held.remote.post {
        Post::Joined if is_own => Post::Joined,
        post if !holds_all_of(link, held) => post,
        _ if is_own => Post::Sent,
        _ => Post::Even,
    };
    match acts_for_you {
        true => Arrival::ActsForYou(Box::new(union)),
        false => Arrival::News(Box::new(union)),
    }
}
