//! A game against a friend, by link. Each link holds the whole game as its sender has it, so links
//! may come late, twice or out of order, and by any transport. docs/formats.md gives the format.

mod draw_offer;
mod link;
mod live;
mod merge;
mod presence;
mod question;
mod records;
mod reducer;
mod takeback;
mod transport;
mod view;

pub use draw_offer::DrawOffer;
pub use link::BadLink;
pub(super) use presence::LiveStatus;
pub(super) use question::Question;
pub use records::last_name;
pub use reducer::{FriendAction, Invitation};
pub use takeback::Takeback;
pub use transport::Transport;
pub use view::FriendView;
