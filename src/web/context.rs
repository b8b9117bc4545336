//! What the root gives to every component under it.

use crate::app::Action;
use crate::app::common::EngineHealth;
use yew::prelude::*;

/// Sends actions to the root's reducer. It never changes, so using it costs no drawing.
#[derive(Clone, PartialEq)]
pub struct Dispatch(pub Callback<Action>);

impl Dispatch {
    pub fn send(&self, action: impl Into<Action>) {
        self.0.emit(action.into());
    }

    /// A callback that sends `action`, whatever it is called with.
    pub fn on<E>(&self, action: impl Into<Action>) -> Callback<E> {
        let action = action.into();
        self.0.reform(move |_| action.clone())
    }

    /// A callback that sends the action made of its argument.
    pub fn map<E, A: Into<Action>>(&self, make: impl Fn(E) -> A + 'static) -> Callback<E> {
        self.0.reform(move |input| make(input).into())
    }
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("the root provides it")
}

/// What bears on every screen with a board, and seldom changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Environment {
    pub engine: EngineHealth,
    /// Single keys act as shortcuts.
    pub single_keys: bool,
}

#[hook]
pub fn use_environment() -> Environment {
    use_context().expect("the root provides it")
}
