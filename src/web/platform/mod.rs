//! What the page uses of the browser. Nothing here draws, or knows the page's state.

pub mod device;
pub mod double_tap;
pub mod files;
pub mod history;
pub mod locale;
pub mod pictures;
pub mod relay;
pub mod sharing;
pub mod site;
pub mod sound;
pub mod storage;
pub mod timing;
pub mod workers;
