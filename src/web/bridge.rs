//! The engine's worker: starting it, passing messages, and noticing when it dies.

use super::{dom, page::Ui};
use crate::app::Action;
use crate::protocol::wire::{Answer, Reply, Request, Task};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::prelude::*;

/// The first wait for the worker to load. Later tries wait longer, in case the network is just slow.
const LOAD_MILLIS: u32 = 15_000;
/// A busy worker speaks several times a second, so this much silence is a hang.
const SILENCE_MILLIS: u32 = 6_000;
/// An instant reply is hard to follow, so the computer's move takes at least this long.
const PACE_MILLIS: f64 = 400.0;

/// A module whose one function holds a SIMD instruction.
const SIMD_PROBE: [u8; 31] = [
    0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, // header
    1, 5, 1, 0x60, 0, 1, 0x7b, // type: () -> v128
    3, 2, 1, 0, // one function of that type
    10, 10, 1, 8, 0, 0x41, 0, 0xfd, 0x0f, 0xfd, 0x62, 0x0b, // i8x16.splat 0, i8x16.popcnt
];

struct Bridge {
    worker: Worker,
    send: Callback<Action>,
    ready: bool,
    request: Option<Request>,
    asked_at: f64,
    watchdog: Option<Timeout>,
    held_move: Option<Timeout>,
    listeners: Vec<EventListener>,
}

type Slot = Rc<RefCell<Option<Bridge>>>;

impl Drop for Bridge {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Bridge {
    fn start(slot: &Slot, send: Callback<Action>, generation: u32) -> Option<Self> {
        let address = dom::find("meta[name=ninefold-worker]")?.get_attribute("content")?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&address, &options).ok()?;
        let listen = |kind: &'static str| {
            let (slot, options) = (slot.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&worker, kind, options, move |event| {
                // Otherwise the worker's error would be raised again on the page.
                event.prevent_default();
                let action = slot.borrow_mut().as_mut().and_then(|it| it.hear(event));
                action
                    .into_iter()
                    .for_each(|(send, action)| send.emit(action));
            })
        };
        let mut bridge = Self {
            listeners: ["message", "messageerror", "error"].map(listen).into(),
            worker,
            send,
            ready: false,
            request: None,
            asked_at: 0.0,
            watchdog: None,
            held_move: None,
        };
        bridge.watchdog =
            Some(bridge.later(LOAD_MILLIS * (generation.min(3) + 1), Action::EngineFailed));
        Some(bridge)
    }

    fn later(&self, millis: u32, action: Action) -> Timeout {
        let send = self.send.clone();
        Timeout::new(millis, move || send.emit(action))
    }

    fn watch(&mut self) {
        let busy = self.request.is_some();
        self.watchdog = busy.then(|| self.later(SILENCE_MILLIS, Action::EngineFailed));
    }

    fn ask(&mut self, request: Option<Request>) {
        let was_busy = self.request.is_some();
        (self.request, self.asked_at, self.held_move) = (request, js_sys::Date::now(), None);
        if self.ready && (was_busy || self.request.is_some()) {
            self.post();
        }
    }

    fn post(&mut self) {
        let (id, task) = (0, Task::Stop);
        let stop = Request { id, task };
        if let Ok(text) = serde_json::to_string(self.request.as_ref().unwrap_or(&stop)) {
            self.worker.post_message(&text.into()).ok();
        }
        self.watch();
    }

    /// The action that `event` calls for, to be sent once the bridge is no longer borrowed.
    fn hear(&mut self, event: &Event) -> Option<(Callback<Action>, Action)> {
        let text = (event.dyn_ref::<MessageEvent>()).and_then(|it| it.data().as_string());
        let action = match text.and_then(|text| serde_json::from_str(&text).ok()) {
            Some(Reply::Ready) => {
                self.ready = true;
                self.post();
                None
            }
            Some(Reply::To { id, answer }) => self.answered(id, answer),
            None => {
                // One death can raise several errors, and must count once.
                self.listeners.clear();
                self.watchdog = None;
                Some(Action::EngineFailed)
            }
        };
        Some((self.send.clone(), action?))
    }

    fn answered(&mut self, id: u32, answer: Answer) -> Option<Action> {
        self.watch();
        if answer == Answer::Working || self.request.as_ref()?.id != id {
            return None;
        }
        let is_move = matches!(answer, Answer::Move(_));
        let action = Action::Answered { id, answer };
        if !is_move {
            return Some(action);
        }
        let wait = (self.asked_at + PACE_MILLIS - js_sys::Date::now()).clamp(0.0, PACE_MILLIS);
        self.held_move = Some(self.later(wait as u32, action));
        None
    }
}

fn has_simd() -> bool {
    let probe = js_sys::Uint8Array::from(&SIMD_PROBE[..]);
    js_sys::WebAssembly::validate(&probe).unwrap_or(false)
}

/// Keeps a worker of the state's generation busy with the state's request.
#[hook]
pub fn use_engine(ui: &Ui) {
    let slot: Slot = use_mut_ref(|| None);
    let (generation, request) = (ui.app.worker_generation(), ui.app.request().cloned());
    let (own, send) = (slot.clone(), ui.send.clone());
    use_effect_with(generation, move |&generation| {
        own.take();
        match generation {
            None => {}
            Some(_) if !has_simd() => send.emit(Action::EngineUnsupported),
            Some(generation) => match Bridge::start(&own, send.clone(), generation) {
                None => send.emit(Action::EngineFailed),
                bridge => *own.borrow_mut() = bridge,
            },
        }
    });
    use_effect_with((generation, request.as_ref().map(|it| it.id)), move |_| {
        let ask = move |request| {
            if let Some(bridge) = slot.borrow_mut().as_mut() {
                bridge.ask(request);
            }
        };
        // On few cores a search slows the drawing of the very change that asked for it.
        ask(None);
        let waiting = request.map(|request| dom::after_paint(move || ask(Some(request))));
        move || drop(waiting)
    });
}
