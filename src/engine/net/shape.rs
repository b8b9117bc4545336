//! The sizes of the net's layers.
//!
//! ```text
//! class -> FEATURES -> ENCODER -> EMBEDDING -> one row of WIDTH for each slot
//! sum of ten rows -> clip, multiply the halves -> HIDDEN -> value, spread
//! ```

pub const ENCODER: usize = 64;
pub const EMBEDDING: usize = 32;
pub const WIDTH: usize = 128;
pub const HIDDEN: usize = 32;
/// The value as a logit, and the spread: how far a search is likely to move that.
pub const OUTPUTS: usize = 2;
/// A slot for each grid, then a slot for each grid as the one that must be played in.
pub const SLOTS: usize = 18;
