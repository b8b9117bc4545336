//! This tab's copy of the stored texts, and the writes that storage does not have yet.

use std::mem;

/// A key and what it holds now. `None` if it is gone.
pub type Change = (String, Option<String>);

/// One write to storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub key: String,
    /// `None` removes the key.
    pub text: Option<String>,
    /// A key to remove once the write has worked, and not before.
    pub replaces: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Items {
    /// In order of key.
    texts: Vec<(String, String)>,
    unsaved: Vec<Write>,
    /// Something was written since `unsaved` was last tried.
    dirty: bool,
}

impl Items {
    fn find(&self, key: &str) -> Result<usize, usize> {
        self.texts.binary_search_by(|it| it.0.as_str().cmp(key))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.find(key).ok().map(|index| &*self.texts[index].1)
    }

    pub fn with_prefix(&self, prefix: &str) -> &[(String, String)] {
        let rest = &self.texts[self.find(prefix).unwrap_or_else(|index| index)..];
        &rest[..rest.partition_point(|it| it.0.starts_with(prefix))]
    }

    /// Changes this tab's copy alone.
    pub fn set(&mut self, key: &str, text: Option<String>) {
        match (self.find(key), text) {
            (Ok(index), Some(text)) => self.texts[index].1 = text,
            (Ok(index), None) => drop(self.texts.remove(index)),
            (Err(index), Some(text)) => self.texts.insert(index, (key.to_owned(), text)),
            (Err(_), None) => {}
        }
    }

    /// An unsaved write that `write` outdates is dropped, and hands on what it was to replace.
    pub fn queue(&mut self, mut write: Write) {
        let is_outdated =
            |it: &Write| it.key == write.key || Some(&it.key) == write.replaces.as_ref();
        if let Some(index) = self.unsaved.iter().position(is_outdated) {
            write.replaces = self.unsaved.remove(index).replaces;
        }
        self.unsaved.push(write);
        self.dirty = true;
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        (self.unsaved.iter()).any(|it| it.key == key || it.replaces.as_deref() == Some(key))
    }

    pub fn take_writes(&mut self) -> Vec<Write> {
        match mem::take(&mut self.dirty) {
            true => mem::take(&mut self.unsaved),
            false => Vec::new(),
        }
    }

    /// They are tried again with the next write.
    pub fn keep_failed(&mut self, writes: Vec<Write>) {
        self.unsaved.extend(writes);
    }
}
