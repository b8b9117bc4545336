//! Starting from storage, keeping up with it, and saving what each screen shows.

use super::App;
use crate::app::{
    action::Action,
    common::{Context, Effect, Screen},
    destination::Destination,
    storage::{self, Storage},
    store::Load,
};
use std::rc::Rc;

/// Where release `ba023c3` kept the game by link that it had on the board.
const FRIEND_VIEW: &str = "friend";

impl App {
    /// The state on opening the page at `address`, `now` milliseconds after 1970, and the first
    /// effects. `seed` varies the keys of games and the computer's play.
    pub fn start(
        storage: &dyn Storage,
        address: &str,
        seed: u64,
        now: u64,
        has_relay: bool,
    ) -> (Self, Vec<Effect>) {
        let mut context = Context::new(seed, now);
        context.has_relay = has_relay;
        // Play's own board needs none of the older games, so only other addresses wait for them.
        let load = match address {
            "" => Load::IfQuick,
            _ => Load::All,
        };
        let imported = context.store.open(storage, load, now);
        let mut app = Self::new(context);
        app.load_views(storage);
        if let Some(record) = imported {
            Rc::make_mut(&mut app.game).open_imported(record, &app.context.store);
        }
        app.follow();
        let effects = app.update(Action::Address(address.to_owned()), now);
        (app, effects)
    }

    /// Takes in what other tabs have stored.
    pub fn refresh(&mut self, storage: &dyn Storage, load: Load, now: u64) -> Vec<Effect> {
        self.context.now = now;
        self.context.store.refresh(storage, load, now);
        self.follow();
        Rc::make_mut(&mut self.game).keep_time(&mut self.context);
        self.sync()
    }

    /// Whether older games are still to be read, or a backup is being restored.
    pub fn is_busy(&self) -> bool {
        !self.context.store.is_whole() || self.games.is_restoring()
    }

    /// Does the next slice of what keeps it busy. The browser should have a turn between two.
    pub fn carry_on(&mut self, storage: &dyn Storage, now: u64) -> Vec<Effect> {
        self.context.now = now;
        if self.context.store.is_whole() {
            let is_shown = self.shown == Destination::Games;
            Rc::make_mut(&mut self.games).restore_slice(storage, is_shown, &mut self.context);
        } else {
            self.context.store.read_on(storage, Load::Batch);
        }
        self.follow();
        self.sync()
    }

    /// Lets each screen see what has changed in the store.
    pub(super) fn follow(&mut self) {
        if self.context.store.is_whole() {
            for destination in Destination::ALL {
                let (screen, context) = self.screen_mut(destination);
                screen.follow(context);
            }
        }
    }

    fn load_views(&mut self, storage: &dyn Storage) {
        for destination in Destination::ALL {
            if let Some((text, is_own)) = storage::load_view(storage, destination.name()) {
                let (screen, context) = self.screen_mut(destination);
                screen.load_view(&text, is_own, context);
            }
        }
        let by_link = storage::load_view(storage, FRIEND_VIEW);
        if let Some((text, is_own)) = by_link.filter(|(text, _)| !text.is_empty()) {
            Rc::make_mut(&mut self.game).load_view(&text, is_own, &mut self.context);
            self.context.effects.push(Effect::SaveView {
                screen: FRIEND_VIEW,
                text: String::new(),
            });
        }
    }

    /// An effect for each screen whose view has changed.
    pub(super) fn save_views(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        for (index, destination) in Destination::ALL.into_iter().enumerate() {
            if destination == Destination::Analyse && self.context.store.is_importing_held_study() {
                continue;
            }
            let text = self.screen(destination).save_view(&self.context);
            if text.as_deref() != self.saved_views[index].as_deref() {
                self.saved_views[index] = text.as_deref().map(Rc::from);
                let screen = destination.name();
                effects.extend(text.map(|text| Effect::SaveView { screen, text }));
            }
        }
        effects
    }
}
