//! The engine's Web Worker.

fn main() {
    if let Err(error) = ninefold::worker::start() {
        wasm_bindgen::throw_val(error);
    }
}
