//! The root component, which holds the state and carries out its effects.

use super::{
    board::Board, bridge::use_engine, browser, controls, dom, header, keys::use_shortcuts,
    panels::Panels, review::Review, status, storage::Storage,
};
use crate::app::{Action, App};
use crate::protocol::wire::Answer;
use std::rc::Rc;
use yew::prelude::*;

struct State(Rc<App>);

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::new(Self(Rc::new(self.0.reduce(action, dom::now()))))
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
    let storage = use_memo((), |()| Storage::default());
    let state = use_reducer(|| {
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let app = App::start(&storage.load(), seed, dom::now());
        let opening = browser::opening_actions().into_iter();
        State(Rc::new(
            opening.fold(app, |app, action| app.reduce(action, dom::now())),
        ))
    });
    let send = use_memo((), |()| sender(state.dispatcher(), storage.clone()));
    let ui = Ui {
        app: state.0.clone(),
        send: (*send).clone(),
    };

    super::storage::use_saving(&ui, storage);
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

/// Takes in what other tabs have saved before each action, so that saving after it loses none of that.
fn sender(dispatcher: UseReducerDispatcher<State>, storage: Rc<Storage>) -> Callback<Action> {
    Callback::from(move |action| {
        let saves_nothing = matches!(
            action,
            Action::StorageChanged(_)
                | Action::Answered {
                    answer: Answer::Hints { .. },
                    ..
                }
        );
        if !saves_nothing && let Some(text) = storage.change() {
            dispatcher.dispatch(Action::StorageChanged(text));
        }
        dispatcher.dispatch(action);
    })
}
