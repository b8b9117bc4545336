//! The address bar, and the steps that Back undoes.
//!
//! This goes to the browser directly because `gloo::history` treats an exception as a bug. Safari
//! throws one after about 100 changes in a short time, and the page works on without them.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

/// The state of an entry that only stands for an open sheet.
const SHEET: &str = "sheet";

/// From its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn address_with(fragment: &str) -> String {
    let mut address = window().location().href().unwrap_or_default();
    address.truncate(address.find('#').unwrap_or(address.len()));
    address + fragment
}

pub fn push(fragment: &str) {
    let _ = history().push_state_with_url(&JsValue::NULL, "", Some(&address_with(fragment)));
}

pub fn replace(fragment: &str) {
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&address_with(fragment)));
}

/// Adds an entry with the same address, for Back to take away together with a sheet.
pub fn push_sheet() {
    let _ = history().push_state(&SHEET.into(), "");
}

pub fn is_at_sheet() -> bool {
    history().state().is_ok_and(|state| state == SHEET)
}

pub fn back() {
    let _ = history().back();
}

pub fn reload() {
    let _ = window().location().reload();
}
