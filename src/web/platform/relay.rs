//! A WebSocket and a timer for the relay's [`Client`].

use crate::app::common::{RelayEvent, Subscription};
use crate::app::relay::{Client, Input, Output};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Uint8Array;
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, Event, EventTarget, MessageEvent, WebSocket};
use yew::Callback;

/// Keeps a connection to one channel until it is dropped.
pub struct Relay {
    inner: Rc<RefCell<Inner>>,
    _listeners: [EventListener; 2],
}

struct Inner {
    address: String,
    client: Client,
    socket: Option<Socket>,
    alarm: Option<Timeout>,
    onevent: Callback<RelayEvent>,
}

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

/// How timers and listeners reach the relay without keeping it alive.
#[derive(Clone)]
struct Handle(Weak<RefCell<Inner>>);

impl Relay {
    pub fn connect(
        address: String,
        subscription: Subscription,
        onevent: Callback<RelayEvent>,
    ) -> Self {
        let inner = Rc::new(RefCell::new(Inner {
            address,
            client: Client::new(subscription),
            socket: None,
            alarm: None,
            onevent,
        }));
        let handle = Handle(Rc::downgrade(&inner));
        handle.send(Input::Alarm);
        Self {
            inner,
            _listeners: [
                handle.listen(&window(), "online", |_| Input::Wake),
                handle.listen(&document(), "visibilitychange", |_| Input::Wake),
            ],
        }
    }

    pub fn update(&self, subscription: Subscription) {
        Handle(Rc::downgrade(&self.inner)).send(Input::Subscribe(subscription));
    }
}

impl Handle {
    fn listen(
        &self,
        target: &EventTarget,
        name: &'static str,
        input: fn(&Event) -> Input,
    ) -> EventListener {
        let handle = self.clone();
        EventListener::new(target, name, move |event| handle.send(input(event)))
    }

    fn send(&self, input: Input) {
        let Some(shared) = self.0.upgrade() else {
            return;
        };
        let mut inner = shared.borrow_mut();
        let now = window().performance().map_or(0, |it| it.now() as u64);
        let mut events = Vec::new();
        for output in inner.client.handle(input, now) {
            match output {
                // If the browser refuses, the attempt runs out of time like any other.
                Output::Open => inner.socket = Socket::open(&inner.address, self),
                Output::Send(bytes) => inner.socket.iter().for_each(|it| it.send(&bytes)),
                Output::Close => inner.socket = None,
                Output::Tell(event) => events.push(event),
            }
        }
        let wait = inner.client.alarm().saturating_sub(now) as u32;
        let handle = self.clone();
        inner.alarm = Some(Timeout::new(wait, move || handle.send(Input::Alarm)));

        // The game may answer an event at once, so nothing stays borrowed.
        let onevent = inner.onevent.clone();
        drop(inner);
        events.into_iter().for_each(|event| onevent.emit(event));
    }
}

impl Socket {
    fn open(address: &str, handle: &Handle) -> Option<Self> {
        let socket = WebSocket::new_with_str(address, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let _listeners = [
            handle.listen(&socket, "open", |_| Input::Opened),
            handle.listen(&socket, "close", |_| Input::Closed),
            handle.listen(&socket, "message", |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                // MQTT ends a connection that brings text.
                if data.is_string() {
                    Input::Closed
                } else {
                    Input::Received(Uint8Array::new(&data).to_vec())
                }
            }),
        ];
        Some(Self { socket, _listeners })
    }

    /// A socket that cannot send is about to say that it has closed.
    fn send(&self, bytes: &[u8]) {
        let _ = self.socket.send_with_u8_array(bytes);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
