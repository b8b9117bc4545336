//! Reading JSON in the browser. `serde_json` writes it, but its reader, with its floats, ordered
//! maps and messages, would be a twelfth of the page's download.

mod parse;
#[cfg(test)]
mod tests;
mod typed;
mod value;

pub use typed::read;
#[cfg(any(feature = "page", test))]
pub use {
    parse::parse,
    value::{BadJson, Json},
};
