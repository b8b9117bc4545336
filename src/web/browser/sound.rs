//! Quiet notes, made on the spot so that there is nothing to download.

use super::dom;
use crate::app::common::Sound;
use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const LOUDNESS: f32 = 0.05;
const SECONDS_APART: f64 = 0.09;
const SECONDS_RINGING: f64 = 0.16;

#[derive(Default)]
pub struct Speaker(OnceCell<Option<AudioContext>>);

fn hertz(sound: Sound) -> &'static [f32] {
    match sound {
        Sound::Move => &[392.0],
        Sound::Grid => &[523.0, 659.0],
        Sound::Win => &[523.0, 659.0, 784.0, 1047.0],
        Sound::End => &[440.0, 330.0],
    }
}

/// Before that, the browser would hold notes back and then play them all at once.
fn has_been_touched() -> bool {
    let activation = dom::window().navigator().user_activation();
    activation.is_undefined() || activation.has_been_active()
}

impl Speaker {
    pub fn play(&self, sound: Sound) -> Result<(), JsValue> {
        let open = || self.0.get_or_init(|| AudioContext::new().ok()).as_ref();
        let Some(audio) = has_been_touched().then(open).flatten() else {
            return Ok(());
        };
        dom::when_settled(audio.resume()?, Box::new(drop));
        let mut start = audio.current_time();
        for &pitch in hertz(sound) {
            let (note, volume) = (audio.create_oscillator()?, audio.create_gain()?);
            note.frequency().set_value(pitch);
            volume.gain().set_value_at_time(LOUDNESS, start)?;
            (volume.gain()).exponential_ramp_to_value_at_time(0.001, start + SECONDS_RINGING)?;
            (note.connect_with_audio_node(&volume)?)
                .connect_with_audio_node(&audio.destination())?;
            note.start_with_when(start)?;
            note.stop_with_when(start + SECONDS_RINGING)?;
            start += SECONDS_APART;
        }
        Ok(())
    }
}
