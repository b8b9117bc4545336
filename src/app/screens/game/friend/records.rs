//! Games by link among the stored games.

use crate::app::common::{Context, Effect};
use crate::app::store::{Delivery, Record, Store};
use crate::rules::{Board, Player};

pub(super) fn you(game: &Record) -> Player {
    game.seats.you().unwrap_or(Player::X)
}

/// The stored games by link with this id, latest first. Two tabs that move at once can leave two.
pub(super) fn held(store: &Store, id: u64) -> impl Iterator<Item = &Record> {
    let latest_first = store.games().iter().rev().map(|it| &**it);
    latest_first.filter(move |it| it.key.id == id && it.friend().is_some())
}

/// The game that `game` is the rematch of.
pub(super) fn previous<'a>(game: &Record, store: &'a Store) -> Option<&'a Record> {
    held(store, game.key.id.checked_sub(1)?).next()
}

/// The rematch of `game`.
pub(super) fn next<'a>(game: &Record, store: &'a Store) -> Option<&'a Record> {
    held(store, game.key.id.checked_add(1)?).next()
}

/// The game before `game`, while the friend may not know all of its end. Once the third move has
/// been made, each has answered a link of the other's.
pub(super) fn with_unanswered<'a>(game: &Record, store: &'a Store) -> Option<&'a Record> {
    previous(game, store).filter(|_| game.ply() < 3)
}

/// The name that the person last gave in a game by link, or none.
pub fn last_name(store: &Store) -> String {
    let by_link = store.games().iter().filter(|it| it.friend().is_some());
    let mut names = by_link.map(|it| it.remote.name(you(it)));
    let latest = names.rfind(|name| !name.is_empty());
    latest.unwrap_or_default().to_owned()
}

/// Its revisions count up, so that of two with the same moves the later stands for both.
pub(super) fn save(game: &mut Record, context: &mut Context) {
    let replaced = Some(game.key).filter(|it| it.revision > 0);
    game.key.revision = (game.key.revision | 0xffff).saturating_add(1 + (context.random() >> 17));
    context.store.put_game(game, replaced);
    if replaced.is_none() {
        context.effects.push(Effect::Persist);
    }
}

/// Stores a game in which something has happened. A friend's clock waits until the move has left.
pub(super) fn advanced(mut game: Record, context: &mut Context) -> Record {
    game.time = context.now.max(game.time);
    if game.position().turn() == you(&game) || game.remote.delivery != Delivery::Unsent {
        game.run_clock(context.now);
    }
    save(&mut game, context);
    game
}

/// Stores that the game's link has left this page, if it had not.
pub(super) fn sent(mut game: Record, context: &mut Context) -> Record {
    if game.remote.delivery == Delivery::Unsent {
        game.remote.delivery = Delivery::Sent;
        game.run_clock(context.now);
        save(&mut game, context);
    }
    game
}

/// Gives the person their seat in a live game, if it is free.
pub(super) fn take_seat(game: &mut Record, context: &mut Context) {
    if game.remote.key.is_some() {
        game.remote.members[you(game) as usize].get_or_insert_with(|| context.random());
    }
}
