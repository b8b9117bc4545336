//! Quiet notes, made on the spot so that there is nothing to download.

use crate::app::common::Sound;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::AudioContext;

const LOUDNESS: f32 = 0.05;
const SECONDS_APART: f64 = 0.09;
const SECONDS_RINGING: f64 = 0.16;
/// Opening the speaker takes long enough to hold up the mark, so the mark is drawn first.
const DELAY_MILLIS: u32 = 30;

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
    let activation = window().navigator().user_activation();
    activation.is_undefined() || activation.has_been_active()
}

impl Speaker {
    pub async fn play(&self, sound: Sound) -> Result<(), JsValue> {
        TimeoutFuture::new(DELAY_MILLIS).await;
        if !has_been_touched() {
            return Ok(());
        }
        let Some(audio) = self.0.get_or_init(|| AudioContext::new().ok()) else {
            return Ok(());
        };
        let resumed = JsFuture::from(audio.resume()?);
        let mut start = audio.current_time();
        for &pitch in hertz(sound) {
            ring(audio, pitch, start)?;
            start += SECONDS_APART;
        }
        resumed.await.map(drop)
    }
}

fn ring(audio: &AudioContext, pitch: f32, start: f64) -> Result<(), JsValue> {
    let end = start + SECONDS_RINGING;
    let volume = audio.create_gain()?;
    volume.gain().set_value_at_time(LOUDNESS, start)?;
    volume
        .gain()
        .exponential_ramp_to_value_at_time(0.001, end)?;
    volume.connect_with_audio_node(&audio.destination())?;

    let note = audio.create_oscillator()?;
    note.frequency().set_value(pitch);
    note.connect_with_audio_node(&volume)?;
    note.start_with_when(start)?;
    note.stop_with_when(end)
}
