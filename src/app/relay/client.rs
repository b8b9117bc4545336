//! Keeping a connection to the relay: opening it, noticing that it has died, and trying again.
//! Times are milliseconds on a clock that never goes back.

use super::channel::random;
use super::session::Session;
use crate::app::common::{RelayEvent, Subscription};
use std::mem;

/// After this long the game is told that the relay is out of reach, though the attempt goes on.
const SLOW_MILLIS: u64 = 5_000;
const ATTEMPT_MILLIS: u64 = 20_000;
const PING_MILLIS: u64 = 15_000;
/// A relay that owes an answer, and says nothing for this long, is taken for gone.
const SILENCE_MILLIS: u64 = 8_000;
/// The pause before another attempt doubles from the first of these to the second.
const FIRST_PAUSE_MILLIS: u64 = 250;
const LONGEST_PAUSE_MILLIS: u64 = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// What the game wants now. Its key is the one that the client began with.
    Subscribe(Subscription),
    Opened,
    Received(Vec<u8>),
    Closed,
    /// [`Client::alarm`] has come.
    Alarm,
    /// The tab is in view again, or the network is back.
    Wake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Opens a WebSocket with the subprotocol `mqtt`.
    Open,
    Send(Vec<u8>),
    /// Closes the socket, of which nothing more is to be heard.
    Close,
    Tell(RelayEvent),
}

enum State {
    Paused {
        until: u64,
    },
    /// There is a session from when the socket is open.
    Connecting {
        since: u64,
        session: Option<Session>,
    },
    Connected {
        session: Session,
        next_ping: u64,
        /// When to give up, if the relay owes an answer.
        answer_due: Option<u64>,
    },
}

/// Serves one channel. Closing its socket is all that it takes to leave.
pub struct Client {
    subscription: Subscription,
    state: State,
    pause: u64,
    /// The game has been told of the latest failure.
    has_told: bool,
    outputs: Vec<Output>,
}

impl Client {
    /// Its first alarm is due at once.
    pub fn new(subscription: Subscription) -> Self {
        Self {
            subscription,
            state: State::Paused { until: 0 },
            pause: FIRST_PAUSE_MILLIS,
            has_told: false,
            outputs: Vec::new(),
        }
    }

    /// When it next needs [`Input::Alarm`].
    pub fn alarm(&self) -> u64 {
        match self.state {
            State::Paused { until } => until,
            State::Connecting { since, .. } if self.has_told => since + ATTEMPT_MILLIS,
            State::Connecting { since, .. } => since + SLOW_MILLIS,
            State::Connected {
                next_ping,
                answer_due,
                ..
            } => answer_due.unwrap_or(next_ping).min(next_ping),
        }
    }

    pub fn handle(&mut self, input: Input, now: u64) -> Vec<Output> {
        match input {
            Input::Subscribe(subscription) => self.subscribe(subscription, now),
            Input::Opened => {
                if let State::Connecting { session, .. } = &mut self.state {
                    *session = Some(Session::start(&self.subscription));
                }
            }
            Input::Received(bytes) => self.receive(&bytes, now),
            Input::Closed => self.give_up(now),
            Input::Alarm if now < self.alarm() => {}
            Input::Alarm => self.ring(now),
            Input::Wake => match &mut self.state {
                State::Paused { until: due } | State::Connected { next_ping: due, .. } => {
                    *due = now
                }
                State::Connecting { .. } => {}
            },
        }
        self.gather(now);
        mem::take(&mut self.outputs)
    }

    fn session(&mut self) -> Option<&mut Session> {
        match &mut self.state {
            State::Paused { .. } => None,
            State::Connecting { session, .. } => session.as_mut(),
            State::Connected { session, .. } => Some(session),
        }
    }

    fn subscribe(&mut self, subscription: Subscription, now: u64) {
        // The others would go on taking this connection for the member that it was.
        let member = self.subscription.member;
        if member.is_some() && member != subscription.member && self.session().is_some() {
            self.give_up(now);
        }
        if let Some(session) = self.session() {
            session.update(&subscription);
        }
        self.subscription = subscription;
    }

    fn receive(&mut self, bytes: &[u8], now: u64) {
        if self.session().is_some_and(|it| it.receive(bytes).is_err()) {
            return self.give_up(now);
        }
        match &mut self.state {
            State::Connecting { session, .. } => {
                if let Some(session) = session.take_if(|it| it.is_ready()) {
                    self.has_told = false;
                    self.state = State::Connected {
                        next_ping: now + ping_interval(&session),
                        session,
                        answer_due: None,
                    };
                }
            }
            State::Connected { answer_due, .. } => *answer_due = None,
            State::Paused { .. } => {}
        }
    }

    fn ring(&mut self, now: u64) {
        match &mut self.state {
            State::Paused { .. } => {
                self.state = State::Connecting {
                    since: now,
                    session: None,
                };
                self.outputs.push(Output::Open);
            }
            State::Connecting { .. } if !self.has_told => self.tell_of_failure(),
            State::Connected {
                session,
                next_ping,
                answer_due,
            } if answer_due.is_none_or(|it| now < it) => {
                session.ping();
                *next_ping = now + ping_interval(session);
                // Only a connection that lasts counts, or one that breaks at once would never pause.
                self.pause = FIRST_PAUSE_MILLIS;
            }
            State::Connecting { .. } | State::Connected { .. } => self.give_up(now),
        }
    }

    fn give_up(&mut self, now: u64) {
        // A share of chance keeps a restarted relay's clients from all coming back at once.
        let chance = u64::from_be_bytes(random()) % (self.pause / 2);
        self.state = State::Paused {
            until: now + self.pause - chance,
        };
        self.pause = (2 * self.pause).min(LONGEST_PAUSE_MILLIS);
        self.outputs.push(Output::Close);
        self.tell_of_failure();
    }

    fn tell_of_failure(&mut self) {
        if !mem::replace(&mut self.has_told, true) {
            self.outputs.push(Output::Tell(RelayEvent::Disconnected));
        }
    }

    /// Takes what the session has to send and to tell.
    fn gather(&mut self, now: u64) {
        if let State::Connected {
            session,
            answer_due,
            ..
        } = &mut self.state
        {
            *answer_due = session
                .is_waiting()
                .then(|| answer_due.unwrap_or(now + SILENCE_MILLIS));
        }
        let Some(session) = self.session() else {
            return;
        };
        let packets = mem::take(&mut session.packets);
        let events = mem::take(&mut session.events);
        for packet in packets {
            let bytes = packet
                .encode()
                .expect("the session keeps its packets short");
            self.outputs.push(Output::Send(bytes.as_ref().to_vec()));
        }
        self.outputs.extend(events.into_iter().map(Output::Tell));
    }
}

fn ping_interval(session: &Session) -> u64 {
    PING_MILLIS.min(1000 * u64::from(session.keep_alive_seconds))
}
