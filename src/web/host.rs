//! Holds the state, tells it what happens in the browser, and carries out its effects.

use super::{
    bridge::Bridge,
    browser::{
        dom, double_tap, files,
        sound::Speaker,
        storage::{self, BrowserStorage},
    },
    keys,
};
use crate::app::{
    Action, App,
    common::Effect,
    later,
    store::{Flag, Reading},
};
use gloo::timers::callback::Timeout;
use std::{
    any::Any,
    cell::{Cell, Ref, RefCell},
    rc::{Rc, Weak},
};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

const BACKUP_NAME: &str = "ninefold-backup.json";
/// Another tab's move is several storage events, which are read in one go.
const REFRESH_MILLIS: u32 = 15;

/// Sets a timer for a call, and gives what must be kept until then.
type Wait = fn(Box<dyn FnOnce()>) -> Box<dyn Any>;

pub struct Host {
    app: RefCell<App>,
    bridge: RefCell<Bridge>,
    speaker: Speaker,
    /// The timer of the latest sound. Forgetting each one would leak its callback.
    sounding: Cell<Option<Timeout>>,
    /// The timer of the next refresh, which dropping would cancel.
    refreshing: Cell<Option<Box<dyn Any>>>,
    has_asked_to_persist: Cell<bool>,
    /// What has to wait for the rest of the page's code, and all that came after it.
    waiting: RefCell<Vec<Action>>,
    redraw: Box<dyn Fn()>,
}

impl Host {
    pub fn start(redraw: Box<dyn Fn()>) -> Rc<Self> {
        let seed = (js_sys::Math::random() * (1_u64 << 53) as f64) as u64;
        let (app, effects) = match dom::find(":root[data-early]") {
            Some(_) => App::start_early(seed, dom::now()),
            None => later(|| App::start(&BrowserStorage, &dom::fragment(), seed, dom::now())),
        };
        let host = Rc::new_cyclic(|host: &Weak<Self>| {
            let host = host.clone();
            let report = move |event| {
                if let Some(host) = host.upgrade() {
                    host.send(Action::Engine(event));
                }
            };
            Self {
                app: RefCell::new(app),
                bridge: RefCell::new(Bridge::new(Rc::new(report))),
                speaker: Speaker::default(),
                sounding: Cell::new(None),
                refreshing: Cell::new(None),
                has_asked_to_persist: Cell::new(false),
                waiting: RefCell::default(),
                redraw,
            }
        });
        host.carry_out(effects);
        if !host.app().context.store.is_whole() {
            host.refresh_when(|refresh| Box::new(dom::after_paint(refresh)));
        }
        host.keep_up(false);
        host.note_visibility();
        host.listen();
        host
    }

    pub fn app(&self) -> Ref<'_, App> {
        self.app.borrow()
    }

    /// Saves at once. Were that left until after drawing, a reload could come in between.
    pub fn send(self: &Rc<Self>, action: Action) {
        if self.app().is_early() && !(action.is_early() && self.waiting.borrow().is_empty()) {
            self.waiting.borrow_mut().push(action);
            return dom::announce("ninefold-waiting");
        }
        let is_step = !matches!(action, Action::Address(_));
        let address = self.app().address();
        self.update(action);
        // An address that has just been typed is left alone until its event arrives.
        if !is_step || address != self.app().address() {
            self.keep_address(is_step);
        }
        self.keep_up(true);
    }

    /// The rest of the page's code has arrived.
    fn complete(self: &Rc<Self>) {
        self.app.borrow_mut().complete();
        self.refresh(Reading::All);
        self.keep_up(true);
        for action in self.waiting.take() {
            self.send(action);
        }
    }

    fn update(self: &Rc<Self>, action: Action) {
        let effects = {
            let mut app = self.app.borrow_mut();
            app.context.zone_minutes = -js_sys::Date::new_0().get_timezone_offset() as i32;
            app.update(action, dom::now())
        };
        self.carry_out(effects);
    }

    fn carry_out(self: &Rc<Self>, effects: Vec<Effect>) {
        for effect in effects {
            let host = Rc::clone(self);
            match effect {
                Effect::Save(mut writes) => {
                    writes.retain(|write| storage::write(write).is_none());
                    self.update(Action::Saved(writes));
                }
                Effect::Remember { place, text } => storage::remember(place, &text),
                // Opening the speaker takes long enough to hold up the mark.
                Effect::Sound(sound) => {
                    let play = move || drop(host.speaker.play(sound));
                    self.sounding.set(Some(dom::after(30, Box::new(play))));
                }
                // Firefox puts the question to the person, so once a visit is enough.
                Effect::Persist if self.has_asked_to_persist.replace(true) => {}
                Effect::Persist => storage::persist(),
                Effect::Download(text) => drop(files::download(BACKUP_NAME, &text)),
                Effect::Fetch(name) => {
                    files::fetch(
                        name,
                        Box::new(move |it| host.send(Action::Fetched(name, it))),
                    );
                }
            }
        }
    }

    /// A link is taken out of the address, or a reload would open it again over later moves.
    fn keep_address(&self, is_step: bool) {
        let address = self.app().address();
        if address != dom::fragment() {
            dom::set_fragment(&address, is_step);
        }
    }

    /// Brings the worker, the theme and the drawing into line with the state.
    fn keep_up(self: &Rc<Self>, is_drawn: bool) {
        let app = self.app();
        (self.bridge.borrow_mut()).keep_to(app.worker_generation(), app.request());
        let theme = app.context.store.theme().name();
        if let Some(root) = dom::find(&format!(":root:not([data-theme={theme}])")) {
            root.set_attribute("data-theme", theme).ok();
        }
        if !app.context.store.is_whole() {
            self.refresh_soon();
        }
        match is_drawn {
            true => (self.redraw)(),
            false => self.keep_address(false),
        }
    }

    fn refresh(self: &Rc<Self>, reading: Reading) {
        if self.app().is_early() {
            return;
        }
        let effects = later(|| {
            self.app
                .borrow_mut()
                .refresh(&BrowserStorage, reading, dom::now())
        });
        self.carry_out(effects);
    }

    /// Unless a refresh is due already.
    fn refresh_when(self: &Rc<Self>, wait: Wait) {
        let host = Rc::clone(self);
        let refresh = move || {
            host.refreshing.take();
            host.refresh(Reading::Batch);
            host.keep_up(true);
        };
        let waiting = self.refreshing.take();
        (self.refreshing).set(waiting.or_else(|| Some(wait(Box::new(refresh)))));
    }

    fn refresh_soon(self: &Rc<Self>) {
        self.refresh_when(|refresh| Box::new(dom::after(REFRESH_MILLIS, refresh)));
    }

    fn note_visibility(self: &Rc<Self>) {
        self.send(Action::TabHidden(dom::document().hidden()));
    }

    fn listen(self: &Rc<Self>) {
        let on = |target: &EventTarget, kind, hear: fn(&Rc<Self>, &Event)| {
            let host = Rc::clone(self);
            dom::listen(target, kind, Box::new(move |event| hear(&host, event))).forget();
        };
        let window = dom::window();
        on(&window, "hashchange", |host, _| {
            // A friend's link is held against every stored game, as it stands now.
            host.refresh(Reading::All);
            host.send(Action::Address(dom::fragment()));
        });
        on(&window, "ninefold-complete", |host, _| host.complete());
        on(&window, "storage", |host, _| host.refresh_soon());
        // A frozen tab misses storage events.
        on(&dom::document(), "visibilitychange", |host, _| {
            host.refresh_soon();
            host.note_visibility();
        });
        on(&window, "keydown", |host, event| {
            let single_keys = host.app().context.store.is_on(Flag::Shortcuts);
            if let Some(command) = event.dyn_ref().and_then(|it| keys::hear(it, single_keys)) {
                host.send(command.into());
            }
        });
        double_tap::guard().forget();
    }
}
