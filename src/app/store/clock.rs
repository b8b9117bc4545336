//! A game's clock. It goes by how much time has passed on this device, and never by another's date.

use super::fields::Malformed;
use crate::rules::Player;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Each side's time at the start, and what it gains by each move, in seconds. Written `180-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub seconds: u16,
    pub increment: u16,
}

impl TimeControl {
    pub const OFFERED: [Self; 5] = [
        Self::minutes(1, 0),
        Self::minutes(1, 2),
        Self::minutes(3, 2),
        Self::minutes(5, 3),
        Self::minutes(10, 5),
    ];

    const fn minutes(minutes: u16, increment: u16) -> Self {
        Self {
            seconds: 60 * minutes,
            increment,
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.seconds, self.increment)
    }
}

impl FromStr for TimeControl {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (seconds, increment) = text.split_once('-').unwrap_or((text, "0"));
        match (seconds.parse(), increment.parse()) {
            (Ok(seconds @ 1..), Ok(increment)) => Ok(Self { seconds, increment }),
            _ => Err(()),
        }
    }
}

/// Written `180-2_175000_181000_x`: the control, each side's time, and whose flags have fallen.
/// When it was started is this device's own affair, and no part of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Clock {
    pub control: TimeControl,
    /// X's and O's milliseconds, as they stood after the last move.
    pub left: [u32; 2],
    /// Who has lost on time.
    pub flagged: [bool; 2],
    /// Milliseconds since 1970 at which it began to run for the side to move.
    pub since: Option<u64>,
    /// A friend who is to move is known to have the last move, so their own clock runs too.
    pub is_confirmed: bool,
}

impl Clock {
    /// Each side's first move is free, so that no time runs out before both are there.
    pub const FREE_PLIES: usize = 2;

    pub fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: [1000 * u32::from(control.seconds); 2],
            flagged: [false; 2],
            since: None,
            is_confirmed: false,
        }
    }

    pub fn left(&self, side: Player) -> u32 {
        self.left[side as usize]
    }

    /// Charges `side` for the move that it has just made, but no more than `at_most` milliseconds.
    pub fn press(&mut self, side: Player, now: u64, at_most: u32) {
        if let Some(since) = self.since {
            let spent = now.saturating_sub(since).min(at_most.into()) as u32;
            let gained = 1000 * u32::from(self.control.increment);
            self.left[side as usize] = self.left(side).saturating_sub(spent).saturating_add(gained);
        }
        self.stop();
    }

    pub fn stop(&mut self) {
        self.since = None;
        self.is_confirmed = false;
    }
}

impl From<Clock> for String {
    fn from(clock: Clock) -> Self {
        let [x, o] = clock.left;
        let flagged = Player::ALL
            .into_iter()
            .filter(|&it| clock.flagged[it as usize]);
        let flagged: String = flagged.map(Player::name).collect();
        format!("{}_{x}_{o}_{flagged}", clock.control)
    }
}

impl TryFrom<String> for Clock {
    type Error = Malformed;

    fn try_from(text: String) -> Result<Self, Malformed> {
        let read = || {
            let [control, x, o, flagged] = Vec::from_iter(text.split('_'))[..] else {
                return None;
            };
            Some(Self {
                left: [x.parse().ok()?, o.parse().ok()?],
                flagged: Player::ALL.map(|it| flagged.contains(it.name())),
                ..Self::new(control.parse().ok()?)
            })
        };
        read().ok_or(Malformed)
    }
}
