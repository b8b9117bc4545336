//! A hint as a cell shows it, and in words.

use crate::protocol::{Chances, Verdict};
use crate::text::t;

pub struct HintLabel {
    verdict: Verdict,
    /// The game's length, where that says anything.
    plies: Option<u8>,
}

impl HintLabel {
    /// With `open` cells left, a bound that says only that the board must fill is left out.
    pub fn new(verdict: Verdict, open: usize) -> Self {
        let plies = verdict.informative_plies(open);
        Self { verdict, plies }
    }

    /// "W≤9".
    pub fn text(&self) -> String {
        match (self.verdict, self.plies) {
            (Verdict::Win { .. }, None) => "W".to_owned(),
            (Verdict::Loss { .. }, None) => "L".to_owned(),
            (verdict, _) => verdict.to_string(),
        }
    }

    /// As a part of its cell's name.
    pub fn spoken(&self, chances: Chances) -> String {
        let (hint, length, plies) = self.variables();
        match self.verdict {
            Verdict::Win { .. } => t!("cell-win", hint = hint, length = length, plies = plies),
            Verdict::Loss { .. } => t!("cell-loss", hint = hint, length = length, plies = plies),
            Verdict::Draw { .. } => t!("cell-draw", hint = hint, length = length, plies = plies),
            Verdict::Estimate { .. } if !chances.can_lose() => t!("cell-cannot-lose", hint),
            Verdict::Estimate { .. } if !chances.can_win() => t!("cell-cannot-win", hint),
            Verdict::Estimate { .. } => t!("cell-estimate", hint = hint),
        }
    }

    /// Over the line behind it.
    pub fn headline(&self) -> String {
        let (hint, length, plies) = self.variables();
        match self.verdict {
            Verdict::Win { .. } => t!("why-win", hint = hint, length = length, plies = plies),
            Verdict::Loss { .. } => t!("why-loss", hint = hint, length = length, plies = plies),
            Verdict::Draw { .. } => t!("why-draw", hint = hint, length = length, plies = plies),
            Verdict::Estimate { .. } => t!("why-estimate", hint = hint),
        }
    }

    fn variables(&self) -> (String, &'static str, u8) {
        let length = match (self.verdict, self.plies) {
            (_, None) => "unknown",
            (Verdict::Win { exact: false, .. } | Verdict::Loss { exact: false, .. }, _) => "bound",
            _ => "exact",
        };
        (self.text(), length, self.plies.unwrap_or(0))
    }
}
