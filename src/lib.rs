//! Tic-tac-toe on the 3x3 board and on the 9x9 board of nine grids, with an
//! analyzer that proves its hints.
//!
//! - A game is an immutable value whose state is in its type: [`Unstarted`],
//!   [`InPlay`] or [`Finished`]. [`Game`] holds any of the three.
//! - A [`Board`] is the marks and the turn without the history.
//! - `Engine`, under the `engine` feature, gives a [`Hint`] for every move and plays at ten [`Level`]s.
//! - [`notation`] reads and writes positions, games and links, and [`picture`] draws a position.
//!
//! Rows and columns count from 0 in calls, and from 1 in text. No function panics.
//!
//! ```
//! use ninefold::{Game, Player, Variant};
//! let game = Game::new(Variant::Classic, Player::X).play_at(1, 1)?;
//! assert_eq!(game.to_string(), "....x....");
//! assert_eq!(game.take_back(), Some(Game::new(Variant::Classic, Player::X)));
//! # Ok::<(), ninefold::IllegalMove>(())
//! ```

#[cfg(feature = "cli")]
mod arena;
#[cfg(feature = "engine")]
mod engine;
mod game;
pub mod notation;
pub mod picture;
mod protocol;
mod rules;

#[cfg(feature = "engine")]
pub use engine::{Engine, Prospect, Report, ReportError, perft};
pub use game::{Finished, Game, InPlay, NextGame, Played, Unfinished, Unstarted};
pub use protocol::{Chances, Explanation, Hint, Level, Limits, Verdict};
pub use rules::{
    BigBoard, BigRules, Board, Cell, ClassicBoard, IllegalMove, ImpossiblePosition, Line, Outcome,
    Player, Position, Setup, SetupFault, Square, UnknownName, Variant,
};

// The items below are public only so that this package's own programs and
// tests can reach them. They are not part of the API.
#[doc(hidden)]
pub use game::{Mark, MoveLine, Node, Tags, Tree, TreeError};
#[doc(hidden)]
pub use rules::{ByRules, Symmetry};
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(any(feature = "cli", feature = "app"))]
#[doc(hidden)]
pub mod coach;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod terminal;
#[cfg(any(feature = "cli", feature = "app"))]
#[doc(hidden)]
pub mod text;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod web;
#[cfg(feature = "wire")]
#[doc(hidden)]
pub use protocol::wire;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod worker;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use engine::service::Service;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;

#[cfg(all(doctest, feature = "engine"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
struct Manual;
