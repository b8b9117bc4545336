//! Keeping code out of the first download.
//!
//! The release build cuts the page's WebAssembly in two, and a first visit plays from the first
//! part while the rest arrives. `scripts/later.awk` puts in the rest whatever is reached only
//! through [`later`], or only through the `Place` methods of a place other than Play.
//!
//! A call into the rest before it has arrived would trap. None is made, because an early page has
//! no link and nothing stored to read, has `Absent` stand in for the other places, and holds
//! back every action that `Action::is_early` does not list. So [`later`] may wrap only what those
//! actions, and the drawing of Play after them, never reach.

/// Does `work`, whose code may be downloaded after the board.
#[inline(never)]
pub fn later<T>(work: impl FnOnce() -> T) -> T {
    work()
}
