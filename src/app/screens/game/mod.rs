//! The game on the board, whoever the opponent is: a person here, the computer, or a friend
//! elsewhere. Each of the three boards keeps its own game.

mod allowance;
mod clock;
mod controls;
mod friend;
mod hints;
mod moves;
mod rating;
mod reducer;
mod slot;
mod state;
mod view;

pub use clock::ClockView;
pub use controls::{Controls, Run};
pub use friend::{
    BadLink, DrawOffer, FriendAction, FriendView, Invitation, Takeback, Transport, last_name,
};
pub use reducer::{Action, levels};
pub use state::Game;
pub use view::{GameView, Side};
