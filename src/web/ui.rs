//! What a view is given: the state to draw, and the way to change it.

use super::parts::Handler;
use crate::app::{Action, App, common::Request};
use std::rc::Rc;
use web_sys::Event;

pub struct Ui<'a> {
    pub app: &'a App,
    pub send: &'a Rc<dyn Fn(Action)>,
}

impl Ui<'_> {
    /// A listener that sends `action`.
    pub fn on(&self, action: impl Into<Action>) -> Handler {
        self.sending(action.into())
    }

    /// A listener that goes where a link to `address` leads, as a step that Back undoes.
    pub fn go(&self, address: &str) -> Handler {
        self.on(Request::Address(address.to_owned()))
    }

    fn sending(&self, action: Action) -> Handler {
        self.on_some(Box::new(move |_| Some(action.clone())))
    }

    /// A listener that sends the action that `choose` finds, if any.
    pub fn on_some(&self, choose: Box<Choose>) -> Handler {
        let send = Rc::clone(self.send);
        Rc::new(move |event| choose(event).into_iter().for_each(&*send))
    }
}

type Choose = dyn Fn(&Event) -> Option<Action>;
