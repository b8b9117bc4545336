//! The root component of a link with `embed`: a board and its step buttons, for another page's
//! frame. It is Analyse with no storage under it.

use super::components::BoardDisplay;
use super::context::Dispatch;
use super::hooks::{Shortcut, use_shortcuts, use_workers};
use super::layout::StepButtons;
use super::platform::{device, history};
use crate::app::common::Command;
use crate::app::screens::analyse::Controls;
use crate::app::storage::NoStorage;
use crate::app::{Action, App, Notice};
use crate::text::t;
use gloo::events::EventListener;
use gloo::utils::window;
use std::rc::Rc;
use yew::prelude::*;

/// Its effects are dropped, so it saves nothing and makes no sound.
#[derive(Clone)]
struct State(App);

impl State {
    fn start() -> Self {
        let address = history::fragment();
        Self(
            App::start(
                &NoStorage,
                &address,
                device::random_seed(),
                device::now(),
                false,
            )
            .0,
        )
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Self::clone(&self);
        next.0.update(action, device::now());
        Rc::new(next)
    }
}

#[function_component]
pub fn Embed() -> Html {
    let state = use_reducer(State::start);
    let dispatch = use_memo(state.dispatcher(), |it| Dispatch(it.to_callback()));
    let dispatch = Dispatch::clone(&dispatch);
    let app = &state.0;
    let view = app.analyse.view(&app.context);

    // A page may hold many boards, and those without hints need no engine.
    let generation = app.worker_generation().filter(|_| view.hints_on);
    use_workers(generation, app.request(), &dispatch);
    let onshortcut = use_callback(dispatch.clone(), |shortcut, dispatch| {
        if let Shortcut::Arrow(Some(step)) = shortcut {
            dispatch.send(Command::Step(step));
        }
    });
    use_shortcuts(false, onshortcut);
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "hashchange", |_| history::reload());
        move || drop(listener)
    });

    let bad_link = app
        .notices()
        .iter()
        .find(|it| matches!(it, Notice::BadLink(_)));
    html! {
        <ContextProvider<Dispatch> context={dispatch.clone()}>
            <main class="embed">
                <h1 class="unseen">{ t!("page-title") }</h1>
                if let Some(notice) = bad_link {
                    <p class="fault" role="alert">{ notice.text() }</p>
                } else if let Controls::Stepping { can_go_back, can_go_on, .. } = view.controls {
                    <div class="stage">
                        <BoardDisplay
                            view={Rc::new(view.panel.board)}
                            onpress={dispatch.map(Command::Press)}
                            onwhy={Callback::noop()}
                            focus_requests=0
                        />
                    </div>
                    <p class="unseen" role="status">{ view.panel.headline }</p>
                    <div class="controls"><StepButtons {can_go_back} {can_go_on} /></div>
                }
            </main>
        </ContextProvider<Dispatch>>
    }
}
