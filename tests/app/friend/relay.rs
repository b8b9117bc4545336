//! Devices round a relay that keeps each player's latest text, as the page's connection shows it.

use crate::{browser::Browser, tab::Tab};
use ninefold::app::{common::RelayEvent, store::Member};
use std::collections::BTreeMap;

pub const ANN: usize = 0;
pub const BOB: usize = 1;

/// A browser that has seen no game, at a site that names a relay.
pub fn device(address: &str) -> Tab {
    let browser = Browser::default();
    browser.has_relay.set(true);
    // Its seed is its time, and no two devices have one.
    browser.wait(address.len() as u64);
    Tab::open(&browser, address)
}

impl Tab {
    /// Lets time pass, and wakes the page at its deadline as its timer does.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.browser().wait(millis);
        let now = self.browser().now();
        if self.deadline().is_some_and(|it| it <= now) {
            self.refresh();
        }
        self
    }

    /// X's and O's clocks, to the nearest second.
    pub fn seconds(&self) -> [u32; 2] {
        let now = self.browser().now();
        let sides = self.view().sides;
        sides.map(|it| (it.clock.unwrap().at(now) + 500) / 1000)
    }

    pub fn bar(&self) -> String {
        self.panel().eval_bar.text
    }
}

pub struct Relay {
    pub tabs: Vec<Tab>,
    pub invitation: String,
    /// For each tab that is connected, the text that it last gave.
    connections: BTreeMap<usize, Option<String>>,
    kept: BTreeMap<Member, String>,
}

impl Relay {
    /// Ann has opened `#friend=new` with these fields, and is connected.
    pub fn hosting(fields: &str) -> Self {
        let mut ann = device(&format!("#friend=new&{fields}"));
        let mut relay = Self {
            invitation: ann.send(),
            tabs: vec![ann],
            connections: BTreeMap::new(),
            kept: BTreeMap::new(),
        };
        relay.connect(ANN);
        relay
    }

    /// Ann and Bob are both connected, after `moves`.
    pub fn playing(fields: &str, moves: &str) -> Self {
        let mut relay = Self::hosting(fields);
        let bob = relay.visit();
        relay.connect(bob);
        for (ply, cell) in moves.split_whitespace().enumerate() {
            relay.on(ply % 2, |tab| tab.press(cell));
        }
        relay
    }

    /// Someone new opens the invitation, and has not connected yet.
    pub fn visit(&mut self) -> usize {
        let padding = ".".repeat(self.tabs.len());
        self.tabs
            .push(device(&(self.invitation.clone() + &padding)));
        self.tabs.len() - 1
    }

    pub fn on(&mut self, who: usize, act: impl FnOnce(&mut Tab) -> &mut Tab) -> &mut Self {
        act(&mut self.tabs[who]);
        self.settle()
    }

    pub fn connect(&mut self, who: usize) -> &mut Self {
        self.catch_up(who);
        self.settle()
    }

    /// Connects, but publishes nothing yet.
    pub fn catch_up(&mut self, who: usize) {
        for text in self.kept.values() {
            self.tabs[who].act(RelayEvent::Heard(text.clone()));
        }
        self.tabs[who].act(RelayEvent::Connected);
        self.connections.insert(who, None);
    }

    pub fn disconnect(&mut self, who: usize) -> &mut Self {
        self.connections.remove(&who);
        self.tabs[who].act(RelayEvent::Disconnected);
        self.settle()
    }

    pub fn reload(&mut self, who: usize) -> &mut Self {
        self.disconnect(who).tabs[who].reload();
        self.connect(who)
    }

    /// It stops, and forgets all that it kept.
    pub fn stop(&mut self) -> &mut Self {
        for who in Vec::from_iter(self.connections.keys().copied()) {
            self.disconnect(who);
        }
        self.kept.clear();
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        for tab in &mut self.tabs {
            tab.wait(millis);
        }
        self.settle()
    }

    /// Carries texts until nobody has a new one.
    pub fn settle(&mut self) -> &mut Self {
        let connected = Vec::from_iter(self.connections.keys().copied());
        while let Some((sender, member, text)) = connected.iter().find_map(|&it| self.news(it)) {
            self.connections.insert(sender, Some(text.clone()));
            self.kept.insert(member, text.clone());
            self.tabs[sender].act(RelayEvent::Delivered(text.clone()));
            for &who in &connected {
                self.tabs[who].act(RelayEvent::Heard(text.clone()));
            }
        }
        let member = |&who: &usize| self.tabs[who].subscription()?.member;
        let present = Vec::from_iter(connected.iter().filter_map(member));
        for who in connected {
            self.tabs[who].act(RelayEvent::Present(present.clone()));
        }
        self
    }

    fn news(&self, who: usize) -> Option<(usize, Member, String)> {
        let subscription = self.tabs[who].subscription()?;
        let is_new = subscription.text != self.connections[&who];
        is_new.then_some((who, subscription.member?, subscription.text?))
    }

    /// What every tab shows, which must be the same.
    pub fn moves(&self) -> String {
        self.agreed(Tab::moves)
    }

    pub fn headline(&self) -> String {
        self.agreed(|tab| tab.panel().headline)
    }

    fn agreed(&self, read: impl Fn(&Tab) -> String) -> String {
        let read = Vec::from_iter(self.tabs.iter().map(read));
        assert!(read.iter().all(|it| *it == read[0]), "{read:?}");
        read[0].clone()
    }
}
