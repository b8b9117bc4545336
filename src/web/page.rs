//! The root component, which holds the state and carries out its effects.

use super::{
    board::Board,
    bridge::use_engine,
    browser, controls, header,
    keys::use_shortcuts,
    panels::Panels,
    review::Review,
    status,
    storage::{Storage, use_other_tabs},
};
use crate::app::{Action, App};
use std::rc::Rc;
use yew::prelude::*;

struct State {
    app: Rc<App>,
    storage: Rc<Storage>,
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::new(Self {
            app: Rc::new(self.storage.reduce_and_save(&self.app, action)),
            storage: self.storage.clone(),
        })
    }
}

/// The state to draw, and the way to change it.
#[derive(Clone, Properties)]
pub struct Ui {
    pub app: Rc<App>,
    pub send: Callback<Action>,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.app, &other.app)
    }
}

impl Ui {
    /// A listener that sends `action`.
    pub fn on<E: 'static>(&self, action: Action) -> Callback<E> {
        self.send.reform(move |_| action.clone())
    }

    /// A listener that sends the action that `choose` finds in the event, if any.
    pub fn on_some<E>(&self, choose: impl Fn(E) -> Option<Action> + 'static) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event| choose(event).into_iter().for_each(|it| send.emit(it)))
    }
}

#[component]
pub fn Page() -> Html {
    let state = use_reducer(|| {
        let storage = Rc::new(Storage::default());
        let opened = |app, action| storage.reduce_and_save(&app, action);
        let app = Rc::new(
            browser::opening_actions()
                .into_iter()
                .fold(storage.start(), opened),
        );
        State { app, storage }
    });
    let send = use_callback(state.dispatcher(), |action, to| to.dispatch(action));
    let app = state.app.clone();
    let ui = Ui { app, send };

    use_other_tabs(&ui, state.storage.clone());
    use_engine(&ui);
    use_shortcuts(&ui);
    browser::use_browser(&ui);

    html! {
        <main class="page">
            { header::masthead(&ui) }
            { status::notices(&ui) }
            { header::variants(&ui) }
            { header::players(&ui) }
            <div class="stage">
                { status::headline(&ui) }
                <Board ..ui.clone() />
                { status::analysis(&ui) }
            </div>
            { controls::row(&ui) }
            <Review ..ui.clone() />
            <Panels ..ui.clone() />
        </main>
    }
}
