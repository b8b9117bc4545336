use crate::app::{Action, Route};
use crate::web::platform::history;
use crate::web::state::{Message, State};
use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

/// The entry of the browser's history that the page last knew itself to be at.
#[derive(PartialEq)]
struct Entry {
    fragment: String,
    is_sheet: bool,
}

impl Entry {
    fn current() -> Self {
        Self {
            fragment: history::fragment(),
            is_sheet: history::is_at_sheet(),
        }
    }
}

/// Keeps the address to what is on show, and follows it when the person changes it.
///
/// A sheet gets an entry of its own, so that Back closes it. When the page closes a sheet the
/// entry stays, since going back takes time and could undo a later step. The next step takes the
/// spare entry over, and Back passes through it.
#[hook]
pub fn use_address(state: &UseReducerHandle<State>) {
    let entry = use_mut_ref(Entry::current);
    let has_sheet = state.app.context.sheet.is_some();

    // A link is taken out of the address, or a reload would open it again over later moves.
    use_effect_with((state.app.address(), state.arrivals, has_sheet), {
        let entry = entry.clone();
        let is_step = state.is_history_step;
        move |(address, _, has_sheet)| {
            if *address != history::fragment() {
                if is_step && !history::is_at_sheet() {
                    history::push(address);
                } else {
                    history::replace(address);
                }
            }
            if *has_sheet && !history::is_at_sheet() {
                history::push_sheet();
            }
            entry.replace(Entry::current());
        }
    });

    use_effect_with(
        (state.dispatcher(), has_sheet),
        |(dispatcher, has_sheet)| {
            let dispatcher = dispatcher.clone();
            let has_sheet = *has_sheet;
            let listener = EventListener::new(&window(), "popstate", move |_| {
                let left = entry.replace(Entry::current());
                let arrived = Entry::current();
                if let Route::Embed(_) = Route::parse(&arrived.fragment) {
                    // It has a root component of its own.
                    history::reload();
                } else if arrived.fragment != left.fragment {
                    dispatcher.dispatch(Message::Arrive(arrived.fragment));
                } else if left.is_sheet && has_sheet {
                    dispatcher.dispatch(Message::Act(Action::Sheet(None)));
                } else if left.is_sheet {
                    history::back();
                }
            });
            move || drop(listener)
        },
    );
}
