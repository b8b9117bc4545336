//! How likely a move is to win, draw and lose.

use std::fmt;

/// A move's chances for the player making it, in thousandths.
///
/// They sum to 1,000, and the win plus half the draw is the expected score. A chance is 0 only
/// where that is proven, so an estimate can still say "cannot lose".
///
/// ```
/// use ninefold::Chances;
/// let chances = Chances { win: 314, draw: 686, loss: 0 };
/// assert!(!chances.can_lose());
/// assert_eq!(chances.to_string(), "31% win, 69% draw, 0% loss");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Chances {
    /// The chance of a win.
    pub win: u16,
    /// The chance of a draw.
    pub draw: u16,
    /// The chance of a loss.
    pub loss: u16,
}

impl Chances {
    /// The chances with this expected score, from 0 to 1,000, and twice `half_draw` as the
    /// chance of a draw, or as much of that as the score leaves room for.
    pub(crate) fn around(permille: u16, half_draw: u16) -> Self {
        let half_draw = half_draw.min(permille).min(1000 - permille);
        Self {
            win: permille - half_draw,
            draw: 2 * half_draw,
            loss: 1000 - permille - half_draw,
        }
    }

    /// The expected score in thousandths, a draw counting half.
    pub const fn permille(self) -> u16 {
        self.win.saturating_add(self.draw / 2)
    }

    /// False if a win is proven to be out of reach against best play.
    pub const fn can_win(self) -> bool {
        self.win > 0
    }

    /// False if best play is proven not to draw, as it never does under Nested.
    pub const fn can_draw(self) -> bool {
        self.draw > 0
    }

    /// False if the player is proven to have at least a draw.
    pub const fn can_lose(self) -> bool {
        self.loss > 0
    }

    /// The same chances for the opponent.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self {
            win: self.loss,
            draw: self.draw,
            loss: self.win,
        }
    }

    /// Win, draw and loss, from 0 to 1.
    pub fn fractions(self) -> [f64; 3] {
        [self.win, self.draw, self.loss].map(|chance| f64::from(chance) / 1000.0)
    }

    /// Win, draw and loss as whole percentages that sum to 100. Only a proof gives a 0.
    pub fn percents(self) -> [u8; 3] {
        let chances = [self.win, self.draw, self.loss].map(|chance| chance.min(1000));
        let mut percents = chances.map(|chance| ((chance + 5) / 10).max(chance.min(1)));
        // The largest takes up what rounding leaves over, since it shows least there.
        let largest = (0..3).max_by_key(|&place| chances[place]).unwrap_or(0);
        let others = percents.iter().sum::<u16>() - percents[largest];
        percents[largest] = 100_u16.saturating_sub(others);
        percents.map(|percent| percent as u8)
    }
}

impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [win, draw, loss] = self.percents();
        write!(f, "{win}% win, {draw}% draw, {loss}% loss")
    }
}

#[cfg(test)]
mod tests {
    use super::Chances;

    #[test]
    fn rounding_keeps_the_sum_and_never_makes_a_proof() {
        for (permille, half_draw) in (0..=1000).flat_map(|it| (0..=500).map(move |half| (it, half)))
        {
            let chances = Chances::around(permille, half_draw);
            let exact = [chances.win, chances.draw, chances.loss];
            assert_eq!(exact.iter().sum::<u16>(), 1000);
            assert_eq!(chances.permille(), permille);
            let percents = chances.percents();
            assert_eq!(percents.iter().sum::<u8>(), 100);
            for (exact, percent) in exact.into_iter().zip(percents) {
                assert_eq!(exact == 0, percent == 0, "{chances:?}");
                assert!(exact.abs_diff(10 * u16::from(percent)) < 20, "{chances:?}");
            }
        }
    }
}
