//! What the browser tells of the device: its clock, its calendar and its size.

use gloo::utils::window;
use js_sys::{Date, Math, Reflect};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// How far local time is ahead of UTC.
pub fn zone_minutes() -> i32 {
    -Date::new_0().get_timezone_offset() as i32
}

pub fn random_seed() -> u64 {
    (Math::random() * (1_u64 << f64::MANTISSA_DIGITS) as f64) as u64
}

pub fn cores() -> usize {
    window().navigator().hardware_concurrency() as usize
}

/// The device's memory, which only some browsers tell.
pub fn gigabytes() -> Option<usize> {
    let memory = Reflect::get(&window().navigator(), &"deviceMemory".into()).ok()?;
    Some(memory.as_f64()? as usize)
}

/// Only Safari has this property. Other browsers' installed apps share the browser's storage.
pub fn is_on_home_screen() -> bool {
    Reflect::get(&window().navigator(), &"standalone".into()).is_ok_and(|it| it.is_truthy())
}
