use crate::app::Action;
use crate::protocol::wire::Request;
use crate::web::context::Dispatch;
use crate::web::platform::workers::Workers;
use yew::prelude::*;

/// Runs the engine's workers of this `generation` on `request`. With no generation, there are none.
#[hook]
pub fn use_workers(generation: Option<u32>, request: Option<&Request>, dispatch: &Dispatch) {
    let workers = use_mut_ref(|| None);

    use_effect_with(generation, {
        let workers = workers.clone();
        let onevent = dispatch.map(Action::Engine);
        move |generation| {
            workers.replace(generation.map(|generation| Workers::start(generation, onevent)));
            move || drop(workers.take())
        }
    });

    use_effect_with((generation, request.cloned()), move |(_, request)| {
        if let Some(workers) = workers.borrow_mut().as_mut() {
            workers.ask(request.clone());
        }
    });
}
