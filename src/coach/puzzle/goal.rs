//! What a puzzle asks for.

use crate::protocol::Verdict;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// A win within this many marks of both players, the first move included.
    WinIn(u8),
    /// Not losing.
    Draw,
}

impl Goal {
    /// What is left of the goal after `marks` more marks.
    #[must_use]
    pub fn after(self, marks: usize) -> Self {
        match self {
            Self::WinIn(most) => Self::WinIn(most.saturating_sub(marks as u8)),
            open_ended => open_ended,
        }
    }

    /// Whether a move with this verdict meets the goal, or `None` if the verdict does not tell.
    pub fn is_met_by(self, verdict: Verdict) -> Option<bool> {
        match (self, verdict) {
            (_, Verdict::Estimate { .. }) => None,
            (Self::WinIn(most), Verdict::Win { plies, exact }) => {
                (exact || plies <= most).then_some(plies <= most)
            }
            (_, Verdict::Win { .. }) | (Self::Draw, Verdict::Draw { .. }) => Some(true),
            _ => Some(false),
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        match text {
            "W" => Some(Self::Win),
            "D" => Some(Self::Draw),
            _ => text.strip_prefix('W')?.parse().ok().map(Self::WinIn),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win => f.write_str("W"),
            Self::WinIn(marks) => write!(f, "W{marks}"),
            Self::Draw => f.write_str("D"),
        }
    }
}
