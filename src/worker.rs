//! Runs the engine's service inside a Web Worker.

use crate::engine::service::Service;
use crate::protocol::wire::Reply;
use std::{cell::RefCell, rc::Rc, time::Duration};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

struct Host {
    scope: DedicatedWorkerGlobalScope,
    service: Service,
    /// A message to itself lets requests in between turns, without a timer's 4 ms delay.
    alarm: MessageChannel,
    alarm_is_set: bool,
}

impl Host {
    fn send(&self, reply: &Reply) -> Result<(), JsValue> {
        let text = serde_json::to_string(reply).map_err(JsError::from)?;
        self.scope.post_message(&text.into())
    }

    fn receive(&mut self, event: &MessageEvent) -> Result<(), JsValue> {
        let text = event.data().as_string().unwrap_or_default();
        self.service
            .accept(serde_json::from_str(&text).map_err(JsError::from)?);
        self.set_alarm()
    }

    fn wake(&mut self, _: &MessageEvent) -> Result<(), JsValue> {
        self.alarm_is_set = false;
        self.service
            .work()
            .map_or(Ok(()), |reply| self.send(&reply))?;
        match self.service.take_rest() {
            Some(rest) => self.set_alarm_after(rest),
            None => self.set_alarm(),
        }
    }

    fn set_alarm_after(&mut self, rest: Duration) -> Result<(), JsValue> {
        self.alarm_is_set = true;
        let port = self.alarm.port2();
        let ring = Closure::once_into_js(move || port.post_message(&JsValue::NULL));
        let millis = rest.as_millis() as i32;
        self.scope
            .set_timeout_with_callback_and_timeout_and_arguments_0(ring.unchecked_ref(), millis)
            .map(drop)
    }

    fn set_alarm(&mut self) -> Result<(), JsValue> {
        if self.alarm_is_set || !self.service.is_busy() {
            return Ok(());
        }
        self.alarm_is_set = true;
        self.alarm.port2().post_message(&JsValue::NULL)
    }
}

/// Starts listening, and tells the page so. An error in a handler reaches the page as an `error` event.
///
/// # Errors
/// What the browser throws.
pub fn start() -> Result<(), JsValue> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let alarm = MessageChannel::new()?;
    let host = Rc::new(RefCell::new(Host {
        scope: scope.clone(),
        service: Service::default(),
        alarm: alarm.clone(),
        alarm_is_set: false,
    }));
    let handler = |method: fn(&mut Host, &MessageEvent) -> Result<(), JsValue>| {
        let host = Rc::clone(&host);
        Closure::<dyn FnMut(MessageEvent) -> Result<(), JsValue>>::new(move |event| {
            method(&mut host.borrow_mut(), &event)
        })
        .into_js_value()
    };
    scope.set_onmessage(Some(handler(Host::receive).unchecked_ref()));
    alarm
        .port1()
        .set_onmessage(Some(handler(Host::wake).unchecked_ref()));
    host.borrow().send(&Reply::Ready)
}
