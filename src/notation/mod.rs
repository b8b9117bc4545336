//! Games and positions as text.
//!
//! A [`Reader`] recognises move lists, positions, links, and the notations of
//! uttt.ai, ultimattt and uttt.org. [`moves`] and [`link`] write a game, and
//! every board and game displays as its position.
//!
//! ```
//! use ninefold::{Game, notation};
//! let game: Game = "https://uttt.ai/init?actions=x40o38".parse()?;
//! assert_eq!(notation::moves(&game), "55 46");
//! assert_eq!(notation::link(&game, false), "#variant=ultimate&first=x&moves=55-46");
//! assert!(game.to_string().starts_with("X;..@......;"));
//! # Ok::<(), notation::ReadError>(())
//! ```

mod annotations;
mod draft;
mod entries;
mod error;
mod fields;
mod forms;
mod lines;
mod links;
mod move_lists;
mod pictures;
mod positions;
mod reader;
mod rows;
mod signs;
mod start;
mod tidy;
mod uttt_ai;
mod write;

use error::LIMIT;
pub use error::ReadError;
pub use reader::{Reader, Reading};
pub use write::{link, moves};
#[doc(hidden)]
pub use {
    entries::Entries,
    reader::Study,
    write::{position_text, tree_link, tree_text},
};
#[cfg(feature = "cli")]
pub(crate) use {error::quote, lines::Lines, tidy::tidy};
