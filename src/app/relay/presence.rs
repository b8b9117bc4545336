//! Who else is connected to the channel.
//!
//! Each connection has a random id, and greets the others. A player counts as present only once
//! they have answered this connection by its id, so no greeting that was recorded earlier can stand
//! for them. The relay sends a connection's farewell when it ends, and that id never counts again.

use crate::app::store::Member;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub(super) type ConnectionId = u64;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Signal {
    Here {
        from: ConnectionId,
        /// `None` for a watcher.
        member: Option<Member>,
        /// The connection that this answers. `None` greets all.
        to: Option<ConnectionId>,
    },
    Gone(ConnectionId),
}

#[derive(Default)]
struct Peer {
    member: Option<Member>,
    has_answered: bool,
    is_answered: bool,
    has_left: bool,
}

pub(super) struct Presence {
    pub id: ConnectionId,
    pub member: Option<Member>,
    peers: BTreeMap<ConnectionId, Peer>,
}

impl Presence {
    pub fn new(id: ConnectionId, member: Option<Member>) -> Self {
        let peers = BTreeMap::new();
        Self { id, member, peers }
    }

    pub fn greeting(&self, to: Option<ConnectionId>) -> Signal {
        Signal::Here {
            from: self.id,
            member: self.member,
            to,
        }
    }

    /// Takes in another connection's signal, and gives the answer that it needs, if any.
    pub fn hear(&mut self, signal: Signal) -> Option<Signal> {
        match signal {
            Signal::Gone(from) => {
                self.peers.entry(from).or_default().has_left = true;
                None
            }
            Signal::Here { from, member, to } => {
                let peer = self.peers.entry(from).or_default();
                peer.member = peer.member.or(member);
                peer.has_answered |= to == Some(self.id);
                // Watchers need not know of each other, and a classroom has many.
                let is_due = !peer.is_answered && self.member.or(peer.member).is_some();
                peer.is_answered |= is_due;
                is_due.then(|| self.greeting(Some(from)))
            }
        }
    }

    /// The players who are connected, this one too, in order.
    pub fn members(&self) -> Vec<Member> {
        let peers = self
            .peers
            .values()
            .filter(|it| it.has_answered && !it.has_left);
        let members: BTreeSet<_> = peers
            .filter_map(|it| it.member)
            .chain(self.member)
            .collect();
        members.into_iter().collect()
    }
}
