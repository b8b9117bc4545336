//! One worker: starting it, passing messages, and noticing when it dies.

use crate::app::EngineEvent;
use crate::protocol::wire::{Answer, Reply, Request, Task};
use crate::web::platform::{device, site};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

/// After this long the page says that the engine is still on its way.
const SLOW_MILLIS: u32 = 5_000;
/// The first wait for the worker to load.
const LOAD_MILLIS: u32 = 15_000;
/// A busy worker speaks several times a second, so this much silence is taken for a hang.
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

fn has_simd() -> bool {
    let probe = js_sys::Uint8Array::from(&SIMD_PROBE[..]);
    js_sys::WebAssembly::validate(&probe).unwrap_or(false)
}

pub struct Connection {
    worker: Worker,
    onevent: Callback<EngineEvent>,
    /// How many times as long as the first worker this one is waited for. It doubles with each
    /// failure, in case the network or the machine is only slow.
    patience: u32,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    listeners: Vec<EventListener>,
    /// Kept until the worker has loaded.
    loading: Option<Timeout>,
    request: Option<Request>,
    asked_at: u64,
    watchdog: Option<Timeout>,
    held_move: Option<Timeout>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Connection {
    pub fn start(generation: u32, onevent: Callback<EngineEvent>) -> Result<Rc<Self>, EngineEvent> {
        if !has_simd() {
            return Err(EngineEvent::Unsupported);
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = site::worker_script()
            .and_then(|script| Worker::new_with_options(&script, &options).ok())
            .ok_or(EngineEvent::Failed)?;
        let connection = Rc::new(Self {
            worker,
            onevent,
            patience: 1 << generation.min(4),
            state: RefCell::default(),
        });
        let load_millis = LOAD_MILLIS * connection.patience;
        connection.state.replace(State {
            listeners: ["message", "messageerror", "error"]
                .map(|kind| connection.listen(kind))
                .into(),
            loading: Some(connection.report_in(SLOW_MILLIS, EngineEvent::Slow)),
            watchdog: Some(connection.report_in(load_millis, EngineEvent::Failed)),
            ..State::default()
        });
        Ok(connection)
    }

    pub fn ask(&self, request: Option<Request>) {
        let mut state = self.state.borrow_mut();
        let has_news = state.request.is_some() || request.is_some();
        state.request = request;
        state.asked_at = device::now();
        state.held_move = None;
        if has_news && state.loading.is_none() {
            self.post(&mut state);
        }
    }

    fn listen(self: &Rc<Self>, kind: &'static str) -> EventListener {
        let connection: Weak<Self> = Rc::downgrade(self);
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&self.worker, kind, options, move |event| {
            // Otherwise the worker's error would be raised again on the page.
            event.prevent_default();
            if let Some(connection) = connection.upgrade()
                && let Some(event) = connection.receive(event)
            {
                connection.onevent.emit(event);
            }
        })
    }

    fn report_in(&self, millis: u32, event: EngineEvent) -> Timeout {
        let onevent = self.onevent.clone();
        Timeout::new(millis, move || onevent.emit(event))
    }

    fn post(&self, state: &mut State) {
        let stop = Request {
            id: 0,
            task: Task::Stop,
        };
        if let Ok(text) = serde_json::to_string(state.request.as_ref().unwrap_or(&stop)) {
            // If this fails the worker stays silent, which the watchdog notices.
            let _ = self.worker.post_message(&text.into());
        }
        self.reset_watchdog(state);
    }

    fn reset_watchdog(&self, state: &mut State) {
        let is_busy = state.request.is_some();
        let millis = SILENCE_MILLIS * self.patience;
        state.watchdog = is_busy.then(|| self.report_in(millis, EngineEvent::Silent));
    }

    /// What the page should be told of `event`, if anything.
    fn receive(&self, event: &Event) -> Option<EngineEvent> {
        let mut state = self.state.borrow_mut();
        let reply = event
            .dyn_ref::<MessageEvent>()
            .and_then(|message| message.data().as_string())
            .and_then(|text| serde_json::from_str(&text).ok());
        match reply {
            Some(Reply::Ready) => {
                state.loading = None;
                self.post(&mut state);
                Some(EngineEvent::Ready)
            }
            Some(Reply::To { id, answer }) => self.receive_answer(&mut state, id, answer),
            None => {
                // One death can raise several errors, and must count once.
                state.listeners.clear();
                state.watchdog = None;
                Some(EngineEvent::Failed)
            }
        }
    }

    fn receive_answer(&self, state: &mut State, id: u32, answer: Answer) -> Option<EngineEvent> {
        self.reset_watchdog(state);
        if answer == Answer::Working || state.request.as_ref()?.id != id {
            return None;
        }
        // It may have finished its share long before the others, and its silence is then no hang.
        if matches!(answer, Answer::Hints { done: true, .. }) {
            state.request = None;
            state.watchdog = None;
        }
        let is_move = matches!(answer, Answer::Move(_));
        let event = EngineEvent::Answered { id, answer };
        if !is_move {
            return Some(event);
        }
        let wait = (state.asked_at + PACE_MILLIS).saturating_sub(device::now());
        state.held_move = Some(self.report_in(wait.min(PACE_MILLIS) as u32, event));
        None
    }
}
