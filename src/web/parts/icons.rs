//! Outlines in a 24 by 24 box.

pub const FIRST: &str = "M7 6v12M17 6l-6 6 6 6";
pub const BACK: &str = "m15 6-6 6 6 6";
pub const FORWARD: &str = "m9 6 6 6-6 6";
pub const LAST: &str = "M17 6v12M7 6l6 6-6 6";
pub const CLOSE: &str = "m7 7 10 10M17 7 7 17";
pub const DOWN: &str = "m7 10 5 5 5-5";
pub const TICK: &str = "m5 13 4 4L19 7";
pub const MORE: &str = "M5 12h1M11.5 12h1M18 12h1";
pub const BIN: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
pub const SETTINGS: &str = "M3 7h9m5 0h4M3 17h4m5 0h9\
    M12 7a2.5 2.5 0 1 0 0-.01M7 17a2.5 2.5 0 1 0 0-.01";
