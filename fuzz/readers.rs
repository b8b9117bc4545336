//! Feeds any bytes to the readers of text. `make fuzz` runs it.
#![no_main]

#[path = "../tests/notation/laws.rs"]
mod laws;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| laws::check(bytes));
