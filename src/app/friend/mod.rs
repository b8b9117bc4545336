//! A game against a friend, by link. Each link holds the whole game as its sender has it, so links
//! may come late, twice or out of order. docs/friends.md gives the format.

mod link;
mod merge;
mod reducer;
mod view;

pub use link::{BadLink, is_link};
pub use reducer::{Action, Friend, Invitation};
pub use view::{Controls, FriendView, Offer};
