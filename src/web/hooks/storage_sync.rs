use crate::app::Action;
use crate::app::store::Load;
use crate::web::platform::timing::AfterPaint;
use crate::web::state::{Message, State};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use std::{cell::Cell, rc::Rc};
use yew::prelude::*;

/// Another tab's move is several storage events, which are read in one go.
const GATHERING_MILLIS: u32 = 15;

/// Takes in what other tabs store, and keeps long jobs on storage going.
#[hook]
pub fn use_storage_sync(state: &UseReducerHandle<State>) {
    use_effect_with(state.dispatcher(), |dispatcher| {
        let send = dispatcher.to_callback();
        let refresh_soon = gathered(send.reform(|()| Message::Refresh(Load::Batch)));
        let tell_visibility =
            move || send.emit(Message::Act(Action::TabHidden(document().hidden())));
        if document().hidden() {
            tell_visibility();
        }
        let listeners = [
            EventListener::new(&window(), "storage", {
                let refresh_soon = refresh_soon.clone();
                move |_| refresh_soon.emit(())
            }),
            // A frozen tab misses storage events.
            EventListener::new(&document(), "visibilitychange", move |_| {
                refresh_soon.emit(());
                tell_visibility();
            }),
        ];
        move || drop(listeners)
    });

    // The first slice waits until the board has been drawn. Presses get in between the others.
    use_effect_with((state.app.is_busy(), state.slices), {
        let dispatcher = state.dispatcher();
        move |&(is_busy, slices)| {
            let carry_on = move || dispatcher.dispatch(Message::CarryOn);
            let first = (is_busy && slices == 0).then(|| AfterPaint::new(carry_on.clone()));
            let next = (is_busy && slices > 0).then(|| Timeout::new(0, carry_on));
            move || drop((first, next))
        }
    });
}

/// Calls `callback` once for all the calls that come close together.
fn gathered(callback: Callback<()>) -> Callback<()> {
    let timer = Rc::new(Cell::new(None));
    Callback::from(move |()| {
        let own = Rc::clone(&timer);
        let callback = callback.clone();
        let start = || {
            Timeout::new(GATHERING_MILLIS, move || {
                own.take();
                callback.emit(());
            })
        };
        timer.set(Some(timer.take().unwrap_or_else(start)));
    })
}
