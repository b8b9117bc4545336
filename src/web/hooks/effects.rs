use crate::app::Action;
use crate::app::common::Effect;
use crate::web::context::Dispatch;
use crate::web::platform::{files, site, sound::Speaker, storage};
use std::{cell::RefCell, rc::Rc};
use web_sys::AbortController;
use yew::platform::spawn_local;
use yew::prelude::*;

const BACKUP_NAME: &str = "ninefold-backup.json";

/// After each drawing, carries out the effects that the reducer has left in `outbox`.
#[hook]
pub fn use_effects(outbox: &Rc<RefCell<Vec<Effect>>>, dispatch: &Dispatch) {
    let speaker = use_memo((), |()| Speaker::default());
    let has_asked_to_persist = use_mut_ref(|| false);
    let download = use_mut_ref(|| None::<AbortController>);
    let outbox = Rc::clone(outbox);
    let dispatch = dispatch.clone();
    use_effect(move || {
        for effect in outbox.take() {
            match effect {
                Effect::Sound(sound) => {
                    let speaker = Rc::clone(&speaker);
                    spawn_local(async move { drop(speaker.play(sound).await) });
                }
                // Firefox puts the question to the person, so once a visit is enough.
                Effect::Persist if has_asked_to_persist.replace(true) => {}
                Effect::Persist => spawn_local(storage::persist()),
                Effect::Download(text) => {
                    drop(files::download(BACKUP_NAME, "application/json", &text));
                }
                Effect::Fetch(name) => {
                    let controller = AbortController::new().expect("every browser has it");
                    let signal = controller.signal();
                    // A browser queues a request behind an earlier one for the same file, even if that hangs.
                    if let Some(earlier) = download.replace(Some(controller)) {
                        earlier.abort();
                    }
                    let dispatch = dispatch.clone();
                    spawn_local(async move {
                        let text = site::fetch(name, Some(&signal)).await;
                        if !signal.aborted() {
                            dispatch.send(Action::Fetched(name, text));
                        }
                    });
                }
                Effect::Leave => site::leave(),
                // The reducer has done these.
                Effect::Save(_) | Effect::SaveView { .. } => {}
            }
        }
    });
}
