//! Feeds any bytes to the readers of text. `make fuzz` runs it.
#![no_main]

#[path = "../tests/notation/laws.rs"]
mod laws;
#[path = "../tests/notation/stream_laws.rs"]
mod stream_laws;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = laws::reader_for(bytes);
    laws::check_text(reader, bytes);
    stream_laws::check_stream(reader, bytes);
});
