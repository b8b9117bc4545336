//! The text of a stored item: `name=value&name=value`. It is a web form's encoding with only `%`,
//! `&` and line breaks escaped, since earlier releases undo no escapes. A reader ignores names that
//! it does not know, so a later release can add some.

use percent_encoding::percent_decode_str;
use serde::{Serialize, de::DeserializeOwned};

/// A field's value is not in the form that its type writes.
#[derive(Debug, thiserror::Error)]
#[error("the value is malformed")]
pub struct Malformed;

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_urlencoded::from_str(&text.replace('+', "%2B")).ok()
}

pub fn write<T: Serialize>(fields: &T) -> String {
    let text = serde_urlencoded::to_string(fields).expect("an item is a flat list of fields");
    let kept = (text.replace('+', " "))
        .replace("%25", "%2525")
        .replace("%26", "%2526")
        .replace("%0A", "%250A");
    percent_decode_str(&kept).decode_utf8_lossy().into_owned()
}

/// A `bool` that is stored as `name=1`, and left out by [`is_unset`] if it is false.
pub mod flag {
    use serde::{Deserialize, Deserializer, Serializer, de::IgnoredAny};

    pub fn serialize<S: Serializer>(_: &bool, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(1)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
        IgnoredAny::deserialize(deserializer).map(|_| true)
    }
}

/// Cells that are stored as two digits each, with nothing between.
pub mod cells {
    use crate::rules::Cell;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(cells: &[Cell], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&cells.iter().map(Cell::to_string).collect::<String>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Cell>, D::Error> {
        let digits = String::deserialize(deserializer)?;
        let cell = |digits| str::from_utf8(digits).ok()?.parse().ok();
        let cells: Option<_> = digits.as_bytes().chunks(2).map(cell).collect();
        cells.ok_or_else(|| D::Error::custom("no such cell"))
    }
}

pub fn is_unset(flag: &bool) -> bool {
    !flag
}

/// FNV-1a. It goes into stored keys, so it must never change, as the standard hasher may.
pub fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
