//! By link or live.

use super::{presence::Connection, records::you};
use crate::app::screens::game::Game;

/// How what the person does reaches the friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    /// As a link that the person sends.
    Link,
    /// Through the relay, once the friend has taken up the invitation.
    Invitation,
    Relay,
}

impl Game {
    pub(super) fn transport(&self) -> Transport {
        let game = self.record();
        if self.live.is_on() && game.remote.member(you(game).other()).is_none() {
            Transport::Invitation
        } else if self.live.is_on() && self.live.connection != Connection::Down {
            Transport::Relay
        } else {
            Transport::Link
        }
    }
}
