//! The root component. It holds the state, and draws the tabs, the screen and what lies over it.

use super::components::Dialog;
use super::context::{Dispatch, Environment};
use super::hooks::{
    use_address, use_deadline, use_effects, use_focus_rescue, use_language, use_relay,
    use_storage_sync, use_theme, use_workers,
};
use super::layout::{Masthead, Notices, Toasts};
use super::platform::{double_tap, site};
use super::screens;
use super::state::{Message, State};
use crate::app::Action;
use crate::app::store::Flag;
use yew::prelude::*;

#[function_component]
pub fn Root() -> Html {
    let state = use_reducer(State::start);
    let dispatch = use_memo(state.dispatcher(), |dispatcher| {
        Dispatch(dispatcher.to_callback().reform(Message::Act))
    });
    let dispatch = Dispatch::clone(&dispatch);
    let app = &state.app;

    use_effects(&state.outbox, &dispatch);
    use_address(&state);
    use_storage_sync(&state);
    use_deadline(&state);
    use_workers(app.worker_generation(), app.request(), &dispatch);
    use_relay(app, &dispatch);
    use_theme(app.context.store.theme());
    use_focus_rescue();
    // As a key, it has everything drawn afresh when it changes.
    let language = use_language(app.context.store.language(), &dispatch).tag();
    use_effect_with(dispatch.clone(), |dispatch| {
        let onmoved = dispatch.on(Action::Moved);
        let listeners = [
            double_tap::guard(),
            site::on_moved(move || onmoved.emit(())),
        ];
        move || drop(listeners)
    });

    let environment = Environment {
        engine: app.context.engine,
        single_keys: app.context.store.is_on(Flag::Shortcuts),
    };
    let tab = app.shown();
    let sheet = app.context.sheet;
    let toast = &app.context.toast;
    html! {
        <ContextProvider<Dispatch> context={dispatch.clone()}>
            <ContextProvider<Environment> context={environment}>
                <div class="page">
                    <key={language}>
                    <Masthead {tab} />
                    <main>
                        <Notices notices={app.notices().to_vec()} />
                        { screens::screen(app) }
                        <Toasts toast={toast.clone().filter(|_| sheet.is_none())} />
                    </main>
                </>
                    <Dialog open={sheet.is_some()} onclose={dispatch.on(Action::Sheet(None))}>
                        if let Some(sheet) = sheet {
                            { screens::sheet(app, sheet) }
                            <Toasts toast={toast.clone()} />
                        }
                    </Dialog>
                </div>
            </ContextProvider<Environment>>
        </ContextProvider<Dispatch>>
    }
}
