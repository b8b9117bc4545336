//! A game's topics at the relay, and the cipher for what goes on them.

use crate::app::store::{ChannelKey, Member};
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use hkdf::Hkdf;
use sha2::Sha256;

const NONCE_BYTES: usize = 24;
/// Texts are padded to a multiple of this, so that their lengths say little of names and moves.
const BLOCK_BYTES: usize = 256;

pub(super) struct Channel {
    /// What its topics begin with. The key cannot be worked out from it.
    root: String,
    cipher: XChaCha20Poly1305,
}

fn derive<const N: usize>(key: ChannelKey, purpose: &str) -> [u8; N] {
    let mut derived = [0; N];
    Hkdf::<Sha256>::new(None, key.bytes())
        .expand(purpose.as_bytes(), &mut derived)
        .expect("HKDF gives far more bytes than these");
    derived
}

pub(super) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every browser that runs WebAssembly has getRandomValues");
    bytes
}

impl Channel {
    pub fn new(key: ChannelKey) -> Self {
        let name = u128::from_be_bytes(derive(key, "ninefold 1 topic"));
        Self {
            root: format!("ninefold/1/{name:032x}"),
            cipher: XChaCha20Poly1305::new(&derive::<32>(key, "ninefold 1 cipher").into()),
        }
    }

    pub fn all_topics(&self) -> String {
        format!("{}/+", self.root)
    }

    pub fn presence_topic(&self) -> String {
        format!("{}/presence", self.root)
    }

    pub fn game_topic(&self, member: Member) -> String {
        format!("{}/{member:08x}", self.root)
    }

    /// The topic is authenticated too, so that a message cannot be moved to another.
    pub fn seal(&self, topic: &str, text: &str) -> Vec<u8> {
        let mut padded = text.as_bytes().to_vec();
        padded.resize(text.len().next_multiple_of(BLOCK_BYTES), 0);
        let nonce: [u8; NONCE_BYTES] = random();
        let payload = Payload {
            msg: &padded,
            aad: topic.as_bytes(),
        };
        let sealed = self.cipher.encrypt(&XNonce::from(nonce), payload);
        [&nonce[..], &sealed.expect("the cipher takes gigabytes")].concat()
    }

    /// `None` unless `message` was sealed for `topic` with this channel's key.
    pub fn open(&self, topic: &str, message: &[u8]) -> Option<String> {
        let (nonce, msg) = message.split_first_chunk::<NONCE_BYTES>()?;
        let aad = topic.as_bytes();
        let padded = self
            .cipher
            .decrypt(&XNonce::from(*nonce), Payload { msg, aad });
        let padded = String::from_utf8(padded.ok()?).ok()?;
        Some(padded.trim_end_matches('\0').to_owned())
    }
}
