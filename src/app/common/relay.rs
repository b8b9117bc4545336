//! What a live game wants of the relay, and what it hears back.

use crate::app::store::{ChannelKey, Member};

/// The channel to listen to, and what to keep on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subscription {
    pub key: ChannelKey,
    /// The player to announce as present. A watcher has none, and only listens.
    pub member: Option<Member>,
    /// The whole game as that player has it, for the relay to keep until the next.
    pub text: Option<String>,
}

/// Each concerns the channel of the latest [`Subscription`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayEvent {
    /// All that the relay had kept has been heard.
    Connected,
    Disconnected,
    /// A text that was sealed with the channel's key, by anyone and at any time.
    Heard(String),
    /// The relay has this text.
    Delivered(String),
    /// Who is connected now.
    Present(Vec<Member>),
}
