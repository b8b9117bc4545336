//! The way to a live game's relay, which is any MQTT 5 broker, with no socket or clock in it.
//! A [`Client`] takes each [`Input`], and says what to do with the socket and what to tell the game.
//! docs/formats.md gives the topics and messages.

mod channel;
mod client;
mod framing;
mod presence;
mod session;

pub use client::{Client, Input, Output};
