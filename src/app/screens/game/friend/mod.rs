//! A game against a friend, by link. Each link holds the whole game as its sender has it, so links
//! may come late, twice or out of order, and by any road. docs/formats.md gives the format.

mod draw_offer;
mod link;
mod live;
mod merge;
mod presence;
mod question;
mod records;
mod reducer;
mod road;
mod takeback;
mod view;

pub use draw_offer::DrawOffer;
pub use link::BadLink;
pub(super) use presence::Live;
pub(super) use question::Question;
pub use records::last_name;
pub use reducer::{FriendAction, Invitation};
pub use road::Road;
pub use takeback::Takeback;
pub use view::FriendView;
