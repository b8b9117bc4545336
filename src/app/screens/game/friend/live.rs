//! A live game: the game by link, with its links delivered by a relay.
//!
//! Each player keeps the whole game, as they have it, at the relay. What is heard there is merged
//! like any link, so it may be lost, late, repeated or out of order.

use super::{
    link::{self, Link},
    merge::{Arrival, merge, seated},
    presence::{Connection, LiveStatus},
    question::Question,
    records::{advanced, held, next, previous, save, sent, take_seat, with_unanswered, you},
};
use crate::app::common::{Context, RelayEvent, Subscription};
use crate::app::screens::game::{Game, slot::Slot};
use crate::app::store::{Clock, Record, Seats};
use crate::rules::{Board, Player};
use crate::text::t;
use std::iter;

/// How long the connection and the friend's presence must have stood before a flag is claimed.
const SETTLING_MILLIS: u64 = 10_000;
/// How long a friend who is present has to declare their own loss on time.
const LATENESS_MILLIS: u64 = 60_000;
/// A message holds no more games than this.
const GAMES_SENT: usize = 4;

impl Game {
    /// Forgets what was known of another channel than the one on the board.
    pub fn tune_in(&mut self, context: &Context) {
        let key = self.record().remote.key.filter(|_| context.has_relay);
        if self.live.key != key {
            self.live = LiveStatus {
                key,
                ..LiveStatus::default()
            };
        }
    }

    /// The text is of the latest rematch, whichever game is on the board.
    pub fn subscription(&self, context: &Context) -> Option<Subscription> {
        let key = self.live.key.filter(|_| context.store.is_whole())?;
        let you = self.record().seats.you();
        let member = you.and_then(|you| self.record().remote.member(you));
        let text = member.map(|_| {
            let games = self.games_to_send(context);
            let lines = games.into_iter().rev().map(link::message);
            Vec::from_iter(lines).join("\n")
        });
        Some(Subscription { key, member, text })
    }

    /// Latest first.
    fn games_to_send<'a>(&'a self, context: &'a Context) -> Vec<&'a Record> {
        let store = &context.store;
        let latest = iter::successors(Some(self.record()), |it| next(it, store)).last();
        let games = iter::successors(latest, |it| with_unanswered(it, store));
        games.take(GAMES_SENT).collect()
    }

    pub fn hear_relay(&mut self, event: RelayEvent, context: &mut Context) {
        let Some(subscription) = self.subscription(context) else {
            return;
        };
        match event {
            RelayEvent::Connected => {
                self.live.connection = Connection::Up(context.now);
                self.live.changed = context.now;
                // Nobody else has been heard to sit there.
                if subscription.member.is_none() && self.record().seats.you().is_some() {
                    let mut game = self.record().clone();
                    take_seat(&mut game, context);
                    save(&mut game, context);
                    self.keep(game);
                }
            }
            RelayEvent::Disconnected => self.live.connection = Connection::Down,
            RelayEvent::Present(members) => {
                let presence =
                    |game: &Self| Player::ALL.map(|side| game.live.is_present(game.record(), side));
                let before = presence(self);
                self.live.present = members;
                if presence(self) != before {
                    self.live.changed = context.now;
                }
            }
            RelayEvent::Delivered(text) => {
                if Some(text) == subscription.text && self.record().remote.is_full() {
                    let games = self.games_to_send(context).into_iter().cloned();
                    for game in Vec::from_iter(games) {
                        self.keep(sent(game, context));
                    }
                }
            }
            RelayEvent::Heard(text) => {
                for line in text.lines() {
                    if let Ok(Link::Game(told, _)) = link::read(line)
                        && told.remote.key == self.live.key
                    {
                        match self.record().seats.you() {
                            Some(you) => self.hear_as_player(&told, you, context),
                            None => self.hear_as_watcher(&told, context),
                        }
                    }
                }
            }
        }
    }

    /// Takes up a stored change that nobody need notice, if it is to the game on the board.
    fn keep(&mut self, game: Record) {
        if game.key.id == self.record().key.id {
            *self.slot_mut() = Slot::by_link(game);
        }
    }

    fn hear_as_player(&mut self, told: &Record, you: Player, context: &mut Context) {
        let board = self.record();
        let is_on_board = told.key.id == board.key.id;
        if self.has_lost_seat(told, you, context) {
            let deletion = context.store.deletion(&[board]);
            context.store.change(deletion);
            context.tell(t!("live-seat-taken"), None);
            return self.watch(told, context);
        }
        if board.remote.has_other_members(&told.remote) {
            return;
        }
        let stored = held(&context.store, told.key.id).next();
        match stored.map(|stored| merge(stored, told, you)) {
            // A rematch waits for the person to take it up.
            None if told.key.id > board.key.id => {
                advanced(seated(told, board.seats), context);
            }
            Some(Arrival::News(game)) if is_on_board => {
                let has_moved = game.ply() > board.ply();
                let taken_back = board.last_move().filter(|_| game.ply() < board.ply());
                self.show(advanced(*game, context));
                self.taken_back = taken_back;
                if let Some(cell) = self.record().last_move().filter(|_| has_moved) {
                    context.sound_move(self.record().position(), cell, self.is_cheered());
                }
            }
            Some(Arrival::News(game)) => drop(advanced(*game, context)),
            Some(Arrival::ActsForYou(game)) if is_on_board => {
                self.question = Some(Question::WasItYou(game));
            }
            _ => {}
        }
        if is_on_board {
            self.confirm_clock(told, you, context);
        }
    }

    /// The first visitor whom the host hears has the seat. Until the host has spoken, a visitor
    /// gives way only to one who sat down first. Nobody answers a visitor who has no seat, so a
    /// game that has gone further was the person's own, whatever is said of it.
    fn has_lost_seat(&self, told: &Record, side: Player, context: &Context) -> bool {
        let board = self.record();
        let own = board.remote.member(side);
        let is_taken = told.remote.member(side).is_some_and(|it| Some(it) != own);
        let is_same_host = told.remote.member(side.other()) == board.remote.member(side.other());
        let is_new = board.ply() <= 2 && previous(board, &context.store).is_none();
        is_taken && is_same_host && is_new && (own.is_none() || you(told) != side)
    }

    /// The friend's clock began to run when the move reached them, and not when it left here.
    fn confirm_clock(&mut self, told: &Record, side: Player, context: &mut Context) {
        let board = self.record();
        let stage = |game: &Record| (game.remote.takebacks, game.ply());
        let is_their_turn = board.outcome().is_none() && board.position().turn() != side;
        if let Some(mut clock) = board.clock.filter(|it| !it.is_confirmed)
            && is_their_turn
            && you(told) != side
            && stage(told) == stage(board)
            && board.ply() >= Clock::FREE_PLIES
        {
            clock.since = Some(context.now);
            clock.is_confirmed = true;
            self.set_clock_by_link(clock, context);
        }
    }

    /// A watcher believes a player who has the seat that they speak from.
    fn hear_as_watcher(&mut self, told: &Record, context: &mut Context) {
        let board = self.record();
        let sender = you(told);
        let is_seated = told.remote.member(sender) == board.remote.member(sender);
        if !is_seated || told.key.id < board.key.id {
            return;
        }
        if told.key.id > board.key.id || board.remote.has_other_members(&told.remote) {
            self.watch(told, context);
        } else if let Arrival::News(mut game) | Arrival::ActsForYou(mut game) =
            merge(board, told, sender.other())
        {
            game.run_clock(context.now);
            self.show(*game);
        }
    }

    /// A watcher stores nothing.
    fn watch(&mut self, told: &Record, context: &Context) {
        let mut game = seated(told, Seats::FRIENDS);
        game.run_clock(context.now);
        self.show(game);
    }

    /// When to claim a win on time from a friend whose own page has not declared their loss.
    pub(crate) fn friends_deadline(&self, clock: Clock, friend: Player) -> Option<u64> {
        let Connection::Up(connected) = self.live.connection else {
            return None;
        };
        self.record().seats.you()?;
        let mut since = clock.since?;
        if !clock.is_confirmed {
            // The relay may have been without the move for as long as it was out of reach.
            since = since.max(connected);
        }
        let mut deadline = since + u64::from(clock.left(friend));
        if self.live.is_present(self.record(), friend) {
            deadline += LATENESS_MILLIS;
        }
        Some(deadline.max(self.live.changed + SETTLING_MILLIS))
    }

    pub(crate) fn set_clock_by_link(&mut self, clock: Clock, context: &mut Context) {
        let mut game = self.record().clone();
        let has_flag_fallen = game.clock.is_some_and(|it| it.flagged != clock.flagged);
        game.clock = Some(clock);
        if has_flag_fallen {
            return self.act(game, context);
        }
        if game.key.revision > 0 {
            save(&mut game, context);
        }
        self.keep(game);
    }
}
