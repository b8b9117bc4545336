//! Small reaches into the browser.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use js_sys::Promise;
use std::{cell::OnceCell, rc::Rc};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, HtmlInputElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    let element = document().query_selector(selector).ok()??;
    Some(element.unchecked_into())
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        element.focus().ok();
    }
}

/// The nearest element that matches `selector`, from where `event` happened upwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

/// What the field or menu that matches `selector` holds.
pub fn value(selector: &str) -> Option<String> {
    let value = js_sys::Reflect::get(find(selector)?.as_ref(), &"value".into());
    value.ok()?.as_string()
}

pub fn select_text(selector: &str) {
    if let Some(field) = find(selector) {
        field.unchecked_ref::<HtmlInputElement>().select();
    }
}

/// Tells `assets/boot.js` something.
pub fn announce(kind: &str) {
    if let Ok(event) = Event::new(kind) {
        window().dispatch_event(&event).ok();
    }
}

/// What `index.html` says under `name`.
pub fn meta(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?.get_attribute("content")
}

/// The page's address without its fragment.
pub fn address() -> String {
    let whole = window().location().href().unwrap_or_default();
    whole.split('#').next().unwrap_or_default().to_owned()
}

/// From its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the address with no event, as a step that Back undoes if `is_step`.
pub fn set_fragment(fragment: &str, is_step: bool) {
    let (history, address) = (window().history().unwrap_throw(), address() + fragment);
    // Safari throws after many changes in a short time, and the page works on without them.
    let _ = match is_step {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(&address)),
        false => history.replace_state_with_url(&JsValue::NULL, "", Some(&address)),
    };
}

pub fn cores() -> usize {
    window().navigator().hardware_concurrency() as usize
}

/// The device's memory, which only some browsers tell.
pub fn gigabytes() -> Option<usize> {
    let memory = js_sys::Reflect::get(&window().navigator(), &"deviceMemory".into());
    Some(memory.ok()?.as_f64()? as usize)
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// `hear` comes before the page's own listeners, and may prevent the event's default.
pub fn listen(
    target: &EventTarget,
    kind: &'static str,
    hear: Box<dyn Fn(&Event)>,
) -> EventListener {
    let (phase, passive) = (EventListenerPhase::Capture, false);
    EventListener::new_with_options(target, kind, EventListenerOptions { phase, passive }, hear)
}

/// Calls `then` in `millis`, unless the result is dropped first.
pub fn after(millis: u32, then: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(millis, then)
}

pub type AfterPaint = (AnimationFrame, Rc<OnceCell<Timeout>>);

/// Calls `then` once the next frame has been drawn, unless the result is dropped first.
#[must_use]
pub fn after_paint(then: Box<dyn FnOnce()>) -> AfterPaint {
    let timer = Rc::new(OnceCell::new());
    let own = Rc::clone(&timer);
    // A frame's callbacks run before its layout, and a timer set in one runs after it.
    let frame = request_animation_frame(move |_| drop(own.set(after(0, then))));
    (frame, timer)
}

/// Calls `then` with the promise's value, or with `None` if it is rejected.
pub fn when_settled(promise: Promise, then: Box<dyn FnOnce(Option<JsValue>)>) {
    on_result(promise, Box::new(|result| then(result.ok())));
}

pub fn on_result(promise: Promise, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    spawn_local(async move { then(JsFuture::from(promise).await) });
}

/// The index of the option chosen in the menu with this `id`.
pub fn chosen(id: &str) -> Option<usize> {
    value(&format!("#{id}"))?.parse().ok()
}
