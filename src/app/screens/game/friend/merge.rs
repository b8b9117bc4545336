//! What a link does to the record of its game.
//!
//! A record only grows: by moves after its last, by a later declaration of either side, and by a
//! seat taken or a flag fallen. So two records of one game have one union, which both players reach
//! whatever the order of their links. A take-back shortens the game, and so is counted: the record
//! with more of them stands for both, unless the game ended before the consent arrived.

use crate::app::store::{Declaration, Delivery, Record, Seats};
use crate::rules::{Board, Player};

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
    /// Someone else took up the same invitation.
    OtherPlayer,
}

/// `link`'s game, as those in `seats` hold it.
pub(super) fn seated(link: &Record, seats: Seats) -> Record {
    let mut game = Record::new(link.start(), seats);
    catch_up(&mut game, link);
    game.key = link.key;
    game.remote = link.remote.clone();
    game.remote.delivery = Delivery::Joined;
    game.help.undo = link.remote.takebacks > 0;
    game.clock = link.clock;
    game
}

/// Makes the moves that `link` has beyond those of `game`, which it continues.
fn catch_up(game: &mut Record, link: &Record) {
    for cell in link.moves().into_iter().skip(game.ply()) {
        game.play_in_turn(cell).expect("it was legal in the link");
    }
}

fn holds_all_of(one: &Record, other: &Record) -> bool {
    let holds_all_of_side = |side| {
        one.remote.declaration(side) >= other.remote.declaration(side)
            && one.remote.member(side) >= other.remote.member(side)
            && one.is_flagged(side) >= other.is_flagged(side)
    };
    one.ply() >= other.ply()
        && one.remote.takeback_request >= other.remote.takeback_request
        && Player::ALL.into_iter().all(holds_all_of_side)
}

/// `link` must agree with `held` as far as both go.
fn union(held: &Record, link: &Record) -> Record {
    let mut union = held.clone();
    catch_up(&mut union, link);
    let remote = &mut union.remote;
    remote.takeback_request = remote.takeback_request.max(link.remote.takeback_request);
    for side in Player::ALL {
        let index = side as usize;
        remote.declarations[index] = remote.declaration(side).max(link.remote.declaration(side));
        remote.members[index] = remote.member(side).or(link.remote.member(side));
        if remote.name(side).is_empty() {
            remote.set_name(side, link.remote.name(side));
        }
    }
    if let Some((clock, told)) = union.clock.as_mut().zip(link.clock) {
        clock.flagged = [0, 1].map(|side| clock.flagged[side] || told.flagged[side]);
        if link.ply() > held.ply() {
            clock.left = told.left;
            clock.stop();
        }
    }
    union
}

pub(super) fn merge(held: &Record, link: &Record, you: Player) -> Arrival {
    let set_up = |it: &Record| (it.start(), it.clock.map(|it| it.control), it.remote.key);
    if set_up(held) != set_up(link) {
        return Arrival::Differs(1);
    }
    if held.remote.has_other_members(&link.remote) {
        return Arrival::OtherPlayer;
    }
    if held.remote.takebacks != link.remote.takebacks {
        return merge_across_takeback(held, link, you);
    }
    let mut moves = held.line().iter().zip(link.line());
    if let Some(ply) = moves.position(|(ours, theirs)| ours != theirs) {
        return Arrival::Differs(ply + 1);
    }
    let friend = you.other();
    let is_own = link.friend() != Some(you);
    let mut union = union(held, link);
    // Only a live game sends a name by itself.
    let brings_name = held.remote.key.is_some() && !is_own && union.remote != held.remote;
    if holds_all_of(held, link) && !brings_name {
        let is_last_heard = link.ply() == held.ply()
            && link.remote.declaration(friend) == held.remote.declaration(friend);
        return match (is_own, is_last_heard) {
            (true, _) => Arrival::Own,
            (false, true) => Arrival::Again,
            (false, false) => Arrival::Older,
        };
    }
    // A move that crossed the last word in the post is kept. One made after its player's own is not.
    let goes_back_on_word = |side| {
        let said = held.remote.declaration(side);
        let says = link.remote.declaration(side);
        let has_moved = link.ply() > held.next_turn(side, held.ply());
        let is_resigned = matches!(said, Some(Declaration::Resign(_)));
        (has_moved && says < said) || (is_resigned && says > said)
    };
    let is_over = held.outcome().is_some();
    if is_over && (union.outcome().is_none() || Player::ALL.into_iter().any(goes_back_on_word)) {
        return Arrival::AfterTheEnd;
    }
    let acts_for_you = is_own
        || link.ply() > held.next_turn(you, held.ply())
        || link.remote.declaration(you) > held.remote.declaration(you);
    union.remote.delivery = match held.remote.delivery {
        Delivery::Joined if is_own => Delivery::Joined,
        delivery if !holds_all_of(link, held) => delivery,
        _ if is_own => Delivery::Sent,
        _ => Delivery::InSync,
    };
    arrival(union, acts_for_you)
}

/// One of the two records replaces the other whole.
fn merge_across_takeback(held: &Record, link: &Record, you: Player) -> Arrival {
    let is_just_before = |before: &Record, after: &Record| {
        after.remote.takebacks.checked_sub(before.remote.takebacks) == Some(1)
            && before.remote.takeback_request == Some(before.ply())
            && before.ply() == after.ply() + 1
            && after.is_continued_by(before)
    };
    let (is_replaced, is_expected) = if link.remote.takebacks > held.remote.takebacks {
        let is_asked_for = is_just_before(held, link) && held.position().turn() != you;
        (held.outcome().is_none(), is_asked_for)
    } else {
        (link.outcome().is_some() && is_just_before(link, held), true)
    };
    if !is_replaced {
        return Arrival::Older;
    }
    let mut game = seated(link, held.seats);
    game.key = held.key;
    game.time = held.time;
    game.remote.delivery = Delivery::InSync;
    for side in Player::ALL {
        if !held.remote.name(side).is_empty() {
            game.remote.set_name(side, held.remote.name(side));
        }
    }
    arrival(game, !is_expected)
}

fn arrival(game: Record, acts_for_you: bool) -> Arrival {
    if acts_for_you {
        Arrival::ActsForYou(Box::new(game))
    } else {
        Arrival::News(Box::new(game))
    }
}
