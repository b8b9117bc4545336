//! One worker: starting it, passing messages, and noticing when it dies.

use super::browser::dom;
use crate::app::EngineEvent;
use crate::protocol::wire::{self, Answer, Reply, Request, Task};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

/// After this long the page says that the engine is still on its way.
const SLOW_MILLIS: u32 = 5_000;
/// The first wait for the worker to load. Later tries wait longer, in case the network is just slow.
const LOAD_MILLIS: u32 = 15_000;
/// A busy worker speaks several times a second, so this much silence is a hang.
const SILENCE_MILLIS: u32 = 6_000;
/// An instant reply is hard to follow, so the computer's move takes at least this long.
const PACE_MILLIS: u64 = 400;

/// A module whose one function holds a SIMD instruction.
const SIMD_PROBE: [u8; 31] = [
    0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, // header
    1, 5, 1, 0x60, 0, 1, 0x7b, // type: () -> v128
    3, 2, 1, 0, // one function of that type
    10, 10, 1, 8, 0, 0x41, 0, 0xfd, 0x0f, 0xfd, 0x62, 0x0b, // i8x16.splat 0, i8x16.popcnt
];

pub type Report = Rc<dyn Fn(EngineEvent)>;
pub type Slot = Rc<RefCell<Option<Connection>>>;

pub fn later(report: &Report, millis: u32, event: EngineEvent) -> Timeout {
    let report = Rc::clone(report);
    dom::after(millis, Box::new(move || report(event)))
}

fn has_simd() -> bool {
    let probe = js_sys::Uint8Array::from(&SIMD_PROBE[..]);
    js_sys::WebAssembly::validate(&probe).unwrap_or(false)
}

pub struct Connection {
    worker: Worker,
    report: Report,
    /// Running until the worker has loaded.
    loading: Option<Timeout>,
    request: Option<Request>,
    asked_at: u64,
    watchdog: Option<Timeout>,
    held_move: Option<Timeout>,
    listeners: Vec<EventListener>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Connection {
    pub fn start(slot: &Slot, report: &Report, generation: u32) -> Result<Self, EngineEvent> {
        if !has_simd() {
            return Err(EngineEvent::Unsupported);
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = (dom::meta("ninefold-worker"))
            .and_then(|address| Worker::new_with_options(&address, &options).ok())
            .ok_or(EngineEvent::Failed)?;
        let listen = |kind| {
            let (slot, report) = (Rc::clone(slot), Rc::clone(report));
            let hear = move |event: &Event| {
                // Otherwise the worker's error would be raised again on the page.
                event.prevent_default();
                let heard = slot.borrow_mut().as_mut().and_then(|it| it.hear(event));
                heard.into_iter().for_each(&*report);
            };
            dom::listen(&worker, kind, Box::new(hear))
        };
        let patience = LOAD_MILLIS * (generation.min(3) + 1);
        Ok(Self {
            listeners: ["message", "messageerror", "error"].map(listen).into(),
            worker,
            report: Rc::clone(report),
            loading: Some(later(report, SLOW_MILLIS, EngineEvent::Slow)),
            request: None,
            asked_at: 0,
            watchdog: Some(later(report, patience, EngineEvent::Failed)),
            held_move: None,
        })
    }

    fn watch(&mut self) {
        let is_busy = self.request.is_some();
        self.watchdog = is_busy.then(|| later(&self.report, SILENCE_MILLIS, EngineEvent::Failed));
    }

    pub fn ask(&mut self, request: Option<Request>) {
        let was_busy = self.request.is_some();
        (self.request, self.asked_at, self.held_move) = (request, dom::now(), None);
        if self.loading.is_none() && (was_busy || self.request.is_some()) {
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

    /// What `event` means, to be reported once the connection is no longer borrowed.
    fn hear(&mut self, event: &Event) -> Option<EngineEvent> {
        let text = (event.dyn_ref::<MessageEvent>()).and_then(|it| it.data().as_string());
        match text.and_then(|text| wire::read(&text)) {
            Some(Reply::Ready) => {
                self.loading = None;
                self.post();
                Some(EngineEvent::Ready)
            }
            Some(Reply::To { id, answer }) => self.answered(id, answer),
            None => {
                // One death can raise several errors, and must count once.
                self.listeners.clear();
                self.watchdog = None;
                Some(EngineEvent::Failed)
            }
        }
    }

    fn answered(&mut self, id: u32, answer: Answer) -> Option<EngineEvent> {
        self.watch();
        if answer == Answer::Working || self.request.as_ref()?.id != id {
            return None;
        }
        // It may have finished its share long before the others, and its silence is then no hang.
        if matches!(answer, Answer::Hints { done: true, .. }) {
            (self.request, self.watchdog) = (None, None);
        }
        let is_move = matches!(answer, Answer::Move(_));
        let event = EngineEvent::Answered { id, answer };
        if !is_move {
            return Some(event);
        }
        let wait = (self.asked_at + PACE_MILLIS).saturating_sub(dom::now());
        self.held_move = Some(later(&self.report, wait.min(PACE_MILLIS) as u32, event));
        None
    }
}
