use crate::app::store::Load;
use crate::web::platform::device;
use crate::web::state::{Message, State};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// The date can change, and a sleeping device stops its timers, so the deadline is looked at anew.
const LONGEST_WAIT_MILLIS: u64 = 5_000;

/// Wakes the state when a flag is due to fall. It reads storage first, as another tab may have moved.
#[hook]
pub fn use_deadline(state: &UseReducerHandle<State>) {
    let deadline = state.app.deadline();
    let dispatcher = state.dispatcher();
    use_effect(move || {
        let timer = deadline.map(|deadline| {
            let wait = deadline.saturating_sub(device::now());
            let wake = move || dispatcher.dispatch(Message::Refresh(Load::Batch));
            Timeout::new(wait.min(LONGEST_WAIT_MILLIS) as u32, wake)
        });
        move || drop(timer)
    });
}
