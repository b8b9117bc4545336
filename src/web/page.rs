//! The root component: the tabs, the place on show, and whatever lies over it.

use super::{
    analyse, board,
    browser::dom,
    friend, games,
    host::Host,
    learn, masthead, notices,
    parts::{On, element, fragment, sheet, tag},
    play, puzzles, settings,
    ui::Ui,
};
use crate::app::{Action, Destination, common::Sheet, later};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::{Component, Context, Html};

pub struct Page {
    host: Rc<Host>,
    send: Rc<dyn Fn(Action)>,
    /// What had the keyboard's focus before the latest drawing.
    focused: Cell<Option<HtmlElement>>,
}

impl Component for Page {
    type Message = ();
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let host = Host::start(Box::new(move || link.send_message(())));
        let own = Rc::clone(&host);
        Self {
            host,
            send: Rc::new(move |action| own.send(action)),
            focused: Cell::new(None),
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        // On a slow device a second drawing can come before `rendered`, with the focus already lost.
        let focused = dom::find(":focus-visible").or(self.focused.take());
        self.focused.set(focused);
        let (app, send) = (&*self.host.app(), &self.send);
        let ui = &Ui { app, send };
        let place = match app.shown() {
            Destination::Play => play::view(ui),
            Destination::Friend => later(|| friend::view(ui)),
            Destination::Learn => later(|| learn::view(ui)),
            Destination::Puzzles => later(|| puzzles::view(ui)),
            Destination::Analyse => later(|| analyse::view(ui)),
            Destination::Games => later(|| games::view(ui)),
        };
        let main = tag("main", "").key(app.shown().tab().names().0);
        let toast = notices::toast(ui, app.context.sheet.is_none());
        let parts = vec![
            masthead::view(ui),
            fragment(vec![main.with(vec![notices::lasting(ui), place, toast])]),
            dialog(ui),
        ];
        element("div", "page", parts)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let is_wanted = self.host.app().context.sheet.is_some();
        let dialog = dom::find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>);
        match dialog.filter(|it| it.open() != is_wanted) {
            Some(dialog) if is_wanted => drop(dialog.show_modal()),
            Some(dialog) => dialog.close(),
            None => {}
        }
        // A control that vanishes when used would drop the keyboard's focus to the top of the page.
        if self.focused.take().is_some_and(|it| !it.is_connected()) && dom::find(":focus").is_none()
        {
            dom::focus(&format!(
                "dialog[open] button, {}, .scroller",
                board::TAB_STOP
            ));
        }
        analyse::keep_move_in_view();
        analyse::keep_menus_true();
    }
}

fn dialog(ui: &Ui) -> Html {
    let close = ui.on(Action::Sheet(None));
    let inside = ui.app.context.sheet.map(|shown| {
        let (title, body) = match shown {
            Sheet::Settings => later(|| settings::sheet(ui)),
            Sheet::Players => play::players_sheet(ui),
            Sheet::Invitation => later(|| friend::invitation_sheet(ui)),
            Sheet::Friend => later(|| friend::game_sheet(ui)),
            Sheet::Themes => later(|| puzzles::themes_sheet(ui)),
            Sheet::Open => later(|| analyse::open_sheet(ui)),
            Sheet::Share => later(|| analyse::share_sheet(ui)),
            Sheet::Move => later(|| analyse::move_sheet(ui)),
        };
        fragment(vec![
            sheet(title, close.clone(), body),
            notices::toast(ui, true),
        ])
    });
    // The sheet fills its dialog, so a press on the dialog itself is one on the backdrop.
    let press_outside = ui.on_some(Box::new(|event| {
        dom::closest(event, ".sheet")
            .is_none()
            .then_some(Action::Sheet(None))
    }));
    // The event comes late after the page's own closing, when it would dismiss a fresh toast.
    let is_open = inside.is_some();
    let closed = ui.on_some(Box::new(move |_| {
        (is_open && dom::find("dialog[open]").is_none()).then_some(Action::Sheet(None))
    }));
    tag("dialog", "")
        .set_if(is_open, "aria-labelledby", "sheet-title")
        .on(On::onclose, closed)
        .on(On::onclick, press_outside)
        .with(vec![element("div", "sheet", inside.into_iter().collect())])
}
