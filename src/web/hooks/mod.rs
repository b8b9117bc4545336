//! Hooks that keep the browser in step with the state, and the state with the browser.

mod address;
mod deadline;
mod effects;
mod focus;
mod language;
mod relay;
mod shortcuts;
mod storage_sync;
mod theme;
mod workers;

pub use address::use_address;
pub use deadline::use_deadline;
pub use effects::use_effects;
pub use focus::use_focus_rescue;
pub use language::use_language;
pub use relay::use_relay;
pub use shortcuts::{Shortcut, use_shortcuts};
pub use storage_sync::use_storage_sync;
pub use theme::use_theme;
pub use workers::use_workers;
