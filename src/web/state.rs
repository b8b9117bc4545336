//! The root component's state: [`App`], with the browser's clock and storage.

use super::platform::{device, history, site, storage::BrowserStorage};
use crate::app::common::Effect;
use crate::app::storage::save_view;
use crate::app::store::Load;
use crate::app::{Action, App, Route};
use std::{cell::RefCell, rc::Rc};
use yew::Reducible;

pub enum Message {
    Act(Action),
    /// Takes in what other tabs have stored.
    Refresh(Load),
    /// Does the next slice of a long job, such as reading old games or restoring a backup.
    CarryOn,
    /// The browser has come to this fragment: by a link, by typing, or by Back.
    Arrive(String),
}

#[derive(Clone)]
pub struct State {
    pub app: App,
    /// How many fragments have arrived. Each is tidied, even if it leads to what is on show.
    pub arrivals: u32,
    /// How many slices of long jobs have been done.
    pub slices: u32,
    /// The address last changed by something done in the page, which Back should undo.
    pub is_history_step: bool,
    /// Effects that are carried out after drawing, and taken out by doing so.
    pub outbox: Rc<RefCell<Vec<Effect>>>,
}

impl State {
    pub fn start() -> Self {
        let (app, effects) = App::start(
            &BrowserStorage,
            &history::fragment(),
            device::random_seed(),
            device::now(),
            site::relay().is_some(),
        );
        let mut state = Self {
            app,
            arrivals: 0,
            slices: 0,
            is_history_step: false,
            outbox: Rc::default(),
        };
        state.carry_out(effects);
        if device::is_on_home_screen() {
            state.act(Action::OnHomeScreen);
        }
        state
    }

    fn act(&mut self, action: Action) {
        self.app.context.zone_minutes = device::zone_minutes();
        let effects = self.app.update(action, device::now());
        self.carry_out(effects);
    }

    fn refresh(&mut self, load: Load) {
        let effects = self.app.refresh(&BrowserStorage, load, device::now());
        self.carry_out(effects);
    }

    /// Saves at once. Were that left until after drawing, a reload could come in between.
    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Save(save) => self.act(Action::Saved(save.carry_out(&BrowserStorage))),
                Effect::SaveView { screen, text } => save_view(&BrowserStorage, screen, &text),
                other => self.outbox.borrow_mut().push(other),
            }
        }
    }
}

impl Reducible for State {
    type Action = Message;

    fn reduce(self: Rc<Self>, message: Message) -> Rc<Self> {
        let mut next = Self::clone(&self);
        match message {
            Message::Act(action) => {
                next.act(action);
                match [&*self, &next].map(|state| Route::parse(&state.app.address())) {
                    // What was on the board has become a study, so there is nothing to go back to.
                    [Route::Analyse, Route::Study(_)] => next.is_history_step = false,
                    [from, to] => next.is_history_step |= from != to,
                }
            }
            Message::Refresh(load) => next.refresh(load),
            Message::CarryOn => {
                let effects = next.app.carry_on(&BrowserStorage, device::now());
                next.carry_out(effects);
                next.slices += 1;
            }
            Message::Arrive(fragment) => {
                // A friend's link is held against every stored game, as it stands now.
                next.refresh(Load::All);
                next.act(Action::Address(fragment));
                next.arrivals += 1;
                next.is_history_step = false;
            }
        }
        Rc::new(next)
    }
}
