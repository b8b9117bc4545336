//! What the page uses of the browser. Nothing here knows the page's state.

pub mod dom;
pub mod double_tap;
pub mod files;
pub mod sound;
pub mod storage;
