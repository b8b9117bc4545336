//! What makes a game with a friend live: a key to its channel at the relay, and who has each seat.

use super::fields::Malformed;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

/// A player's id in one game and its rematches.
pub type Member = u32;

/// The secret that an invitation carries. The relay never sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ChannelKey([u8; 16]);

impl ChannelKey {
    /// `None` if the system has no source of secrets.
    pub fn random() -> Option<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).ok()?;
        Some(Self(bytes))
    }

    pub fn bytes(&self) -> &[u8; 16] {
        &self.0
    }
}

impl From<[u8; 16]> for ChannelKey {
    fn from(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }
}

impl From<ChannelKey> for String {
    fn from(key: ChannelKey) -> Self {
        URL_SAFE_NO_PAD.encode(key.0)
    }
}

impl TryFrom<String> for ChannelKey {
    type Error = Malformed;

    fn try_from(text: String) -> Result<Self, Malformed> {
        let bytes = URL_SAFE_NO_PAD.decode(&text).unwrap_or_default();
        bytes.try_into().map(Self).map_err(|_| Malformed)
    }
}
