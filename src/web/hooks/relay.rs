use crate::app::{Action, App};
use crate::web::context::Dispatch;
use crate::web::platform::{relay::Relay, site};
use yew::prelude::*;

/// Keeps a connection to the relay while `app` has a live game on the board.
#[hook]
pub fn use_relay(app: &App, dispatch: &Dispatch) {
    let relay = use_mut_ref(|| None);
    let subscription = app.subscription();

    use_effect_with(subscription.as_ref().map(|it| it.key), {
        let relay = relay.clone();
        let first = subscription.clone();
        let onevent = dispatch.map(Action::Relay);
        move |_| {
            let wanted = site::relay().zip(first);
            relay.replace(wanted.map(|(address, first)| Relay::connect(address, first, onevent)));
            move || drop(relay.take())
        }
    });

    use_effect_with(subscription, move |subscription| {
        if let (Some(relay), Some(subscription)) = (&*relay.borrow(), subscription) {
            relay.update(subscription.clone());
        }
    });
}
