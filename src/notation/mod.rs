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

pub(crate) mod annotations;
mod cell_numbers;
mod draft;
pub(crate) mod error;
mod fault;
mod fields;
mod forms;
pub(crate) mod frames;
pub(crate) mod links;
mod move_lists;
pub(crate) mod pictures;
mod positions;
mod reader;
pub(crate) mod rows;
mod semicolons;
mod signs;
pub(crate) mod start;
pub(crate) mod tidy;
mod uttt_ai;
pub(crate) mod words;
mod write;

pub use error::ReadError;
pub use fault::{Excerpt, Fault, MoveStyle, PictureFault};
pub use reader::{Reader, Reading};
pub use write::{link, moves};
#[doc(hidden)]
pub use write::{position_field, position_text, tree_link, tree_text};
