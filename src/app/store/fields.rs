//! The text of a stored item: `name=value&name=value`. A reader ignores names that it does not
//! know, so a later release can add some.

use crate::rules::Cell;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use std::fmt::{Display, Write};

/// No value may hold `&`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields<T = String>(pub T);

impl<'a> Fields<&'a str> {
    pub fn get(&self, name: &str) -> Option<&'a str> {
        (self.0.split('&')).find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        self.get(name)?.parse().ok()
    }

    /// What [`Fields::add_text`] wrote, or `None` if it is damaged.
    pub fn text(&self, name: &str) -> Option<String> {
        String::from_utf8(URL_SAFE_NO_PAD.decode(self.get(name).unwrap_or("")).ok()?).ok()
    }

    /// An absent field is no cells.
    pub fn cells(&self, name: &str) -> Option<Vec<Cell>> {
        let index = |digit: u8| usize::from(digit.wrapping_sub(b'1'));
        let cell = |digits: &[u8]| Cell::new(index(digits[0]), index(*digits.get(1)?));
        let digits = self.get(name).unwrap_or("").as_bytes();
        digits.chunks(2).map(cell).collect()
    }
}

impl Fields {
    pub fn add(&mut self, name: &str, value: &dyn Display) -> &mut Self {
        let separator = if self.0.is_empty() { "" } else { "&" };
        // Writing to a string cannot fail.
        let _ = write!(self.0, "{separator}{name}={value}");
        self
    }

    pub fn add_if(&mut self, wanted: bool, name: &str, value: &dyn Display) -> &mut Self {
        if wanted { self.add(name, value) } else { self }
    }

    /// A person's own text, in base64. An empty one takes no field.
    pub fn add_text(&mut self, name: &str, text: &str) -> &mut Self {
        self.add_if(!text.is_empty(), name, &URL_SAFE_NO_PAD.encode(text))
    }

    /// Two digits a cell, with nothing between.
    pub fn add_cells(&mut self, name: &str, cells: &[Cell]) -> &mut Self {
        self.add(name, &cells.iter().map(Cell::to_string).collect::<String>())
    }
}

/// FNV-1a. It goes into stored keys, so it must never change, as the standard hasher may.
pub fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
