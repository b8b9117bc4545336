//! Clients, a clock, and as much of a broker as they use. The browser tests have a real one.

use mqtt_proto::v5::{
    Connack, ConnectReasonCode, LastWill, Packet, Puback, PubackReasonCode, Publish, Suback,
    SubscribeReasonCode,
};
use mqtt_proto::{QosPid, TopicName};
use ninefold::app::common::{RelayEvent, Subscription};
use ninefold::app::relay::{Client, Input, Output};
use std::collections::BTreeMap;
use std::mem;

#[derive(Default)]
struct Socket {
    /// What the topics that it has subscribed to begin with.
    prefix: Option<String>,
    will: Option<LastWill>,
    /// On its way to the client.
    bytes: Vec<u8>,
}

struct Device {
    client: Client,
    socket: Option<Socket>,
    events: Vec<RelayEvent>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Up,
    /// Every connection is closed at once.
    Down,
    /// Sockets open, and nothing comes back.
    Silent,
    RefusesToConnect,
    RefusesToSubscribe,
    RefusesToPublish,
}

#[derive(Default)]
pub struct Network {
    pub health: Health,
    /// Bytes come to a client so many at a time, if not all at once.
    pub chunk: Option<usize>,
    pub retained: BTreeMap<TopicName, Publish>,
    /// Every message that has been published.
    pub messages: Vec<Publish>,
    /// Every byte that a client has sent.
    pub received: Vec<u8>,
    /// When a client opened a socket.
    pub attempts: Vec<u64>,
    now: u64,
    devices: BTreeMap<&'static str, Device>,
}

fn encoded(packet: impl Into<Packet>) -> Vec<u8> {
    packet.into().encode().unwrap().as_ref().to_vec()
}

impl Network {
    pub fn join(&mut self, name: &'static str, subscription: Subscription) -> &mut Self {
        let device = Device {
            client: Client::new(subscription),
            socket: None,
            events: Vec::new(),
        };
        self.devices.insert(name, device);
        self.input(name, Input::Alarm)
    }

    pub fn leave(&mut self, name: &str) -> &mut Self {
        self.close(name);
        self.devices.remove(name);
        self.deliver()
    }

    pub fn drop_connection(&mut self, name: &str) -> &mut Self {
        self.close(name);
        self.input(name, Input::Closed)
    }

    /// The broker forgets all, and sends no wills.
    pub fn crash(&mut self) -> &mut Self {
        self.health = Health::Down;
        self.retained.clear();
        for name in self.names() {
            self.device(name).socket = None;
            self.handle(name, Input::Closed);
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.now + millis;
        loop {
            let alarms = self
                .devices
                .iter()
                .map(|(&name, it)| (it.client.alarm(), name));
            let Some((time, name)) = alarms.min().filter(|&(time, _)| time <= end) else {
                self.now = end;
                return self;
            };
            self.now = self.now.max(time);
            self.input(name, Input::Alarm);
        }
    }

    /// What `name` has been told since this was last asked.
    pub fn told(&mut self, name: &str) -> Vec<RelayEvent> {
        mem::take(&mut self.device(name).events)
    }

    pub fn forget_events(&mut self) -> &mut Self {
        self.devices.values_mut().for_each(|it| it.events.clear());
        self
    }

    pub fn input(&mut self, name: &str, input: Input) -> &mut Self {
        self.handle(name, input);
        self.deliver()
    }

    /// A message from someone who is not a client here. No limit of size holds for it.
    pub fn inject(&mut self, message: Publish) -> &mut Self {
        self.publish(message);
        self.deliver()
    }

    fn names(&self) -> Vec<&'static str> {
        self.devices.keys().copied().collect()
    }

    fn device(&mut self, name: &str) -> &mut Device {
        self.devices.get_mut(name).unwrap()
    }

    fn deliver(&mut self) -> &mut Self {
        for _ in 0..10_000 {
            let mut sockets = self.devices.iter_mut().filter_map(|(&name, device)| {
                let socket = device.socket.as_mut().filter(|it| !it.bytes.is_empty())?;
                Some((name, mem::take(&mut socket.bytes)))
            });
            let Some((name, bytes)) = sockets.next() else {
                return self;
            };
            for chunk in bytes.chunks(self.chunk.unwrap_or(usize::MAX)) {
                self.handle(name, Input::Received(chunk.to_vec()));
            }
        }
        panic!("the clients never stop answering each other");
    }

    fn handle(&mut self, name: &str, input: Input) {
        let now = self.now;
        for output in self.device(name).client.handle(input, now) {
            match output {
                Output::Open => self.open(name),
                Output::Send(bytes) => self.serve(name, &bytes),
                Output::Close => self.close(name),
                Output::Tell(event) => self.device(name).events.push(event),
            }
        }
    }

    fn open(&mut self, name: &str) {
        self.attempts.push(self.now);
        if self.health == Health::Down {
            return self.handle(name, Input::Closed);
        }
        self.device(name).socket = Some(Socket::default());
        self.handle(name, Input::Opened);
    }

    fn close(&mut self, name: &str) {
        if let Some(will) = self.device(name).socket.take().and_then(|it| it.will) {
            let mut message = Publish::new(QosPid::Level0, will.topic_name, will.payload);
            message.retain = will.retain;
            self.publish(message);
        }
    }

    fn serve(&mut self, name: &str, bytes: &[u8]) {
        self.received.extend(bytes);
        let health = self.health;
        let socket = self.devices.get_mut(name).unwrap().socket.as_mut().unwrap();
        match Packet::decode(bytes).unwrap().unwrap() {
            _ if health == Health::Silent => {}
            Packet::Connect(connect) => {
                socket.will = connect.last_will;
                let code = match health {
                    Health::RefusesToConnect => ConnectReasonCode::NotAuthorized,
                    _ => ConnectReasonCode::Success,
                };
                socket.bytes.extend(encoded(Connack::new(false, code)));
            }
            Packet::Subscribe(subscribe) => {
                let prefix = subscribe.topics[0].0.strip_suffix('+').unwrap();
                let code = match health {
                    Health::RefusesToSubscribe => SubscribeReasonCode::NotAuthorized,
                    _ => SubscribeReasonCode::GrantedQoS0,
                };
                socket
                    .bytes
                    .extend(encoded(Suback::new(subscribe.pid, vec![code])));
                let kept = self
                    .retained
                    .values()
                    .filter(|it| it.topic_name.starts_with(prefix));
                socket.bytes.extend(kept.cloned().flat_map(encoded));
                socket.prefix = Some(prefix.to_owned());
            }
            Packet::Publish(message) => match message.qos_pid.pid() {
                Some(pid) if health == Health::RefusesToPublish => {
                    socket
                        .bytes
                        .extend(encoded(Puback::new(pid, PubackReasonCode::QuotaExceeded)));
                }
                pid => {
                    socket
                        .bytes
                        .extend(pid.map(Puback::new_success).into_iter().flat_map(encoded));
                    self.publish(message);
                }
            },
            Packet::Pingreq => socket.bytes.extend(encoded(Packet::Pingresp)),
            other => panic!("{other:?}"),
        }
    }

    fn publish(&mut self, mut message: Publish) {
        message.qos_pid = QosPid::Level0;
        for socket in self
            .devices
            .values_mut()
            .filter_map(|it| it.socket.as_mut())
        {
            if socket
                .prefix
                .as_ref()
                .is_some_and(|it| message.topic_name.starts_with(it))
            {
                socket.bytes.extend(encoded(message.clone()));
            }
        }
        if message.retain {
            self.retained
                .insert(message.topic_name.clone(), message.clone());
        }
        self.messages.push(message);
    }
}
