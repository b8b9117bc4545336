//! Whether the relay can be reached, and who else is there.

use crate::app::store::{ChannelKey, Member, Record};
use crate::rules::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Connection {
    #[default]
    Opening,
    /// Since this time.
    Up(u64),
    Down,
}

/// What this tab knows of one channel.
#[derive(Clone, Debug, Default)]
pub struct LiveStatus {
    pub(super) key: Option<ChannelKey>,
    pub(super) connection: Connection,
    pub(super) present: Vec<Member>,
    /// When the connection or a presence last changed.
    pub(super) changed: u64,
}

impl LiveStatus {
    pub(super) fn is_on(&self) -> bool {
        self.key.is_some()
    }

    pub(super) fn is_present(&self, game: &Record, side: Player) -> bool {
        let member = game.remote.member(side);
        member.is_some_and(|it| self.present.contains(&it))
    }
}
