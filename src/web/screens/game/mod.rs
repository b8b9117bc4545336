//! The game on the board, whoever the opponent is.

mod clock;
mod controls;
mod friend;
mod opponent;
mod players;
mod qr_code;
mod screen;
mod send;

pub use friend::{FriendSheet, InvitationSheet};
pub use opponent::OpponentSheet;
pub use screen::GameScreen;
