//! A person's strength by Glicko-2, with each result a rating period of its own.

pub use skillratings::Outcomes as Finish;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// How far off a level's or a puzzle's rating may be for a person.
const OPPONENT_DEVIATION: f64 = 50.0;
/// Above this deviation a rating is still finding its place.
const SETTLED_DEVIATION: f64 = 110.0;
/// No run of losses goes below this.
const FLOOR: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Rating {
    /// A first guess, which the first results move a long way.
    pub fn new(points: u16) -> Self {
        Self(Glicko2Rating {
            rating: points.into(),
            ..Glicko2Rating::new()
        })
    }

    #[must_use]
    pub fn after(self, opponent: u16, finish: Finish) -> Self {
        let opponent = Glicko2Rating {
            deviation: OPPONENT_DEVIATION,
            ..Self::new(opponent).0
        };
        let next = glicko2_rating_period(&self.0, &[(opponent, finish)], &Glicko2Config::new());
        Self(Glicko2Rating {
            rating: next.rating.max(FLOOR),
            ..next
        })
    }

    /// Whole, since formatting a float would add kilobytes to the page.
    pub fn points(self) -> u16 {
        (self.0.rating + 0.5) as u16
    }

    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }
}
