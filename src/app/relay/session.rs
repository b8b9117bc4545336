//! MQTT on one open socket: connecting, subscribing, publishing and pinging.

use super::channel::{Channel, random};
use super::framing::{Framing, LONGEST_PACKET};
use super::presence::{Presence, Signal};
use crate::app::common::{RelayEvent, Subscription};
use crate::app::store::Member;
use mqtt_proto::v5::{
    Connack, Connect, ConnectReasonCode, LastWill, Packet, Puback, PubackReasonCode, Publish,
    Subscribe, SubscribeReasonCode, SubscriptionOptions,
};
use mqtt_proto::{Pid, QoS, QosPid, TopicName};
use std::collections::BTreeMap;

/// The relay waits half as long again for a sign of life. That must be over a minute, as the timers
/// of a hidden tab may run only so often.
const KEEP_ALIVE_SECONDS: u16 = 50;
/// How long a game waits at the relay for a friend who is away.
const EXPIRY_SECONDS: u32 = 14 * 24 * 60 * 60;
/// Sealed and with its topic, a text of this many bytes is well within [`LONGEST_PACKET`].
const LONGEST_TEXT: usize = 2048;

/// The relay has refused something, or is not speaking MQTT 5.
pub(super) struct Broken;

pub(super) struct Session {
    /// To be sent, and taken out by doing so.
    pub packets: Vec<Packet>,
    /// To be told, and taken out by doing so.
    pub events: Vec<RelayEvent>,
    /// The relay may ask for less.
    pub keep_alive_seconds: u16,
    channel: Channel,
    framing: Framing,
    presence: Presence,
    /// The members last told of.
    present: Vec<Member>,
    /// Its own greeting has come back, and so after all that the relay had kept.
    is_ready: bool,
    is_pinging: bool,
    text: Option<String>,
    /// The relay may lack `text`.
    is_text_due: bool,
    /// The last that the relay was heard to have on this member's topic is not `text`.
    is_overwritten: bool,
    unacknowledged: BTreeMap<Pid, String>,
    most_unacknowledged: u16,
    last_pid: Pid,
}

fn topic_name(topic: &str) -> TopicName {
    topic.try_into().expect("it has no wildcard")
}

impl Session {
    pub fn start(subscription: &Subscription) -> Self {
        let id = u64::from_be_bytes(random());
        let mut session = Self {
            packets: Vec::new(),
            events: Vec::new(),
            keep_alive_seconds: KEEP_ALIVE_SECONDS,
            channel: Channel::new(subscription.key),
            framing: Framing::default(),
            presence: Presence::new(id, subscription.member),
            present: Vec::new(),
            is_ready: false,
            is_pinging: false,
            text: subscription.text.clone(),
            is_text_due: true,
            is_overwritten: false,
            unacknowledged: BTreeMap::new(),
            most_unacknowledged: u16::MAX,
            last_pid: Pid::default(),
        };
        // The client's id is not the connection's, which only holders of the key may know.
        let client_id = format!("nf{:016x}", u64::from_be_bytes(random()));
        let mut connect = Connect::new(client_id.into(), KEEP_ALIVE_SECONDS);
        let (topic, farewell) = session.sealed(Signal::Gone(id));
        connect.last_will = Some(LastWill::new(QoS::Level0, topic, farewell.into()));
        connect.properties.max_packet_size = Some(LONGEST_PACKET);
        session.packets.push(connect.into());
        session
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Whether the relay owes an answer.
    pub fn is_waiting(&self) -> bool {
        self.is_pinging || !self.unacknowledged.is_empty()
    }

    /// A member, once given, must stay the same.
    pub fn update(&mut self, subscription: &Subscription) {
        if self.presence.member != subscription.member {
            self.presence.member = subscription.member;
            if self.is_ready {
                self.signal(self.presence.greeting(None));
            }
        }
        if self.text != subscription.text {
            self.text = subscription.text.clone();
            self.is_text_due = true;
        }
        self.catch_up();
    }

    /// It also puts back a text that was written over. Were that done at once, two tabs of one
    /// player could answer each other for ever.
    pub fn ping(&mut self) {
        self.packets.push(Packet::Pingreq);
        self.is_pinging = true;
        self.is_text_due |= self.is_overwritten;
        self.catch_up();
    }

    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), Broken> {
        for packet in self.framing.read(bytes).map_err(|_| Broken)? {
            match packet {
                Packet::Connack(answer) => self.subscribe(&answer)?,
                Packet::Suback(answer) if answer.topics == [SubscribeReasonCode::GrantedQoS0] => {
                    self.signal(self.presence.greeting(None));
                }
                Packet::Publish(message) => self.hear(&message),
                Packet::Puback(answer) => self.acknowledge(&answer)?,
                Packet::Pingresp => self.is_pinging = false,
                _ => return Err(Broken),
            }
        }
        self.catch_up();
        Ok(())
    }

    /// Messages come at most once. A connection that might have lost one ends, and the next is
    /// sent what the relay has kept.
    fn subscribe(&mut self, answer: &Connack) -> Result<(), Broken> {
        if answer.reason_code != ConnectReasonCode::Success {
            return Err(Broken);
        }
        let limits = &answer.properties;
        self.most_unacknowledged = limits.receive_max.unwrap_or(u16::MAX);
        if let Some(seconds @ 1..) = limits.server_keep_alive {
            self.keep_alive_seconds = seconds;
        }
        let topics = self.channel.all_topics();
        let topics = topics.as_str().try_into().expect("it is a filter");
        let options = SubscriptionOptions::new(QoS::Level0);
        let subscribe = Subscribe::new(self.last_pid, vec![(topics, options)]);
        self.packets.push(subscribe.into());
        Ok(())
    }

    fn hear(&mut self, message: &Publish) {
        let topic: &str = &message.topic_name;
        let text = self.channel.open(topic, &message.payload);
        if topic == self.channel.presence_topic() {
            if let Some(signal) = text.and_then(|it| serde_json::from_str(&it).ok()) {
                self.hear_signal(signal);
            }
            return;
        }
        if self.own_topic().is_some_and(|own| own == topic) {
            self.is_overwritten = text != self.text;
        }
        self.events.extend(text.map(RelayEvent::Heard));
    }

    fn hear_signal(&mut self, signal: Signal) {
        match signal {
            Signal::Here { from, member, .. } if from == self.presence.id => {
                if !self.is_ready {
                    self.is_ready = true;
                    self.events.push(RelayEvent::Connected);
                    if member != self.presence.member {
                        self.signal(self.presence.greeting(None));
                    }
                }
            }
            _ => {
                if let Some(answer) = self.presence.hear(signal) {
                    self.signal(answer);
                    // What the relay had kept for this newcomer may have expired or been spoilt.
                    self.is_text_due |= matches!(signal, Signal::Here { to: None, .. });
                }
            }
        }
    }

    fn acknowledge(&mut self, answer: &Puback) -> Result<(), Broken> {
        use PubackReasonCode::{NoMatchingSubscribers, Success};
        if !matches!(answer.reason_code, Success | NoMatchingSubscribers) {
            return Err(Broken);
        }
        let text = self.unacknowledged.remove(&answer.pid);
        self.events.extend(text.map(RelayEvent::Delivered));
        Ok(())
    }

    /// Tells who is present, and publishes the text, if either has changed.
    fn catch_up(&mut self) {
        if !self.is_ready {
            return;
        }
        let present = self.presence.members();
        if present != self.present {
            self.present = present.clone();
            self.events.push(RelayEvent::Present(present));
        }
        if self.is_text_due
            && self.unacknowledged.len() < self.most_unacknowledged.into()
            && let Some(topic) = self.own_topic()
            && let Some(text) = self.text.clone().filter(|it| it.len() <= LONGEST_TEXT)
        {
            self.last_pid += 1;
            let sealed = self.channel.seal(&topic, &text).into();
            let mut publish =
                Publish::new(QosPid::Level1(self.last_pid), topic_name(&topic), sealed);
            publish.retain = true;
            publish.properties.message_expiry_interval = Some(EXPIRY_SECONDS);
            self.packets.push(publish.into());
            self.unacknowledged.insert(self.last_pid, text);
            self.is_text_due = false;
        }
    }

    fn own_topic(&self) -> Option<String> {
        Some(self.channel.game_topic(self.presence.member?))
    }

    fn signal(&mut self, signal: Signal) {
        let (topic, sealed) = self.sealed(signal);
        let publish = Publish::new(QosPid::Level0, topic, sealed.into());
        self.packets.push(publish.into());
    }

    fn sealed(&self, signal: Signal) -> (TopicName, Vec<u8>) {
        let topic = self.channel.presence_topic();
        let text = serde_json::to_string(&signal).expect("numbers are JSON");
        (topic_name(&topic), self.channel.seal(&topic, &text))
    }
}
