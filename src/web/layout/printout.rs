use crate::app::common::BoardView;
use crate::picture;
use crate::web::components::Picture;
use gloo::events::EventListener;
use gloo::utils::window;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PrintoutProps {
    pub view: Rc<BoardView>,
}

/// The board as it goes on paper. It is drawn only while the browser prints.
#[function_component]
pub fn Printout(props: &PrintoutProps) -> Html {
    let is_printing = use_state_eq(|| false);
    use_effect_with(is_printing.setter(), |is_printing| {
        let listeners = [("beforeprint", true), ("afterprint", false)].map(|(event, value)| {
            let is_printing = is_printing.clone();
            EventListener::new(&window(), event, move |_| is_printing.set(value))
        });
        move || drop(listeners)
    });
    let view = &props.view;
    html! {
        if *is_printing {
            <Picture class="printout" svg={picture::svg(&view.position, view.last, &view.hints)} />
        }
    }
}
