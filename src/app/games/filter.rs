//! Which games the list shows.

use crate::app::store::{Record, Seats};
use crate::rules::{Outcome, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Unfinished,
    /// By the person, against the computer or a friend by link.
    Won,
    Lost,
    Drawn,
    /// Finished or not, between two people.
    TwoPeople,
    ByLink,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub variant: Option<Variant>,
    pub ending: Option<Ending>,
}

impl Ending {
    pub const ALL: [Self; 6] = [
        Self::Unfinished,
        Self::Won,
        Self::Lost,
        Self::Drawn,
        Self::TwoPeople,
        Self::ByLink,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Unfinished => "Unfinished",
            Self::Won => "You won",
            Self::Lost => "You lost",
            Self::Drawn => "Drawn",
            Self::TwoPeople => "Two people",
            Self::ByLink => "By link",
        }
    }

    fn fits(self, record: &Record) -> bool {
        let you = record.players().and_then(Seats::you);
        let is_won_by = |side| record.outcome() == Some(Outcome::Win(side));
        match self {
            Self::Unfinished => record.outcome().is_none(),
            Self::Won => you.is_some_and(is_won_by),
            Self::Lost => you.is_some_and(|you| is_won_by(you.other())),
            Self::Drawn => record.outcome() == Some(Outcome::Draw),
            Self::TwoPeople => record.players() == Some(Seats::default()),
            Self::ByLink => record.friend().is_some(),
        }
    }
}

impl Filter {
    pub(super) fn admits(self, record: &Record) -> bool {
        self.variant.is_none_or(|it| it == record.variant())
            && self.ending.is_none_or(|it| it.fits(record))
    }
}
