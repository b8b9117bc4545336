//! Which games and studies the list shows.

use crate::app::store::{Record, Seats, Study};
use crate::rules::{Board, Outcome, Variant};
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Unfinished,
    /// By the person, against the computer or a friend by link.
    Won,
    Lost,
    Drawn,
    /// Finished or not, between two people.
    TwoPeople,
    ByLink,
    Studies,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub variant: Option<Variant>,
    pub category: Option<Category>,
}

impl Category {
    pub const ALL: [Self; 7] = [
        Self::Unfinished,
        Self::Won,
        Self::Lost,
        Self::Drawn,
        Self::TwoPeople,
        Self::ByLink,
        Self::Studies,
    ];

    pub fn title(self) -> String {
        match self {
            Self::Unfinished => t!("games-filter-unfinished"),
            Self::Won => t!("games-filter-won"),
            Self::Lost => t!("games-filter-lost"),
            Self::Drawn => t!("games-filter-drawn"),
            Self::TwoPeople => t!("games-filter-two-people"),
            Self::ByLink => t!("games-filter-by-link"),
            Self::Studies => t!("games-filter-studies"),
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
            Self::Studies => false,
        }
    }
}

impl Filter {
    pub(super) fn admits(self, record: &Record) -> bool {
        self.variant.is_none_or(|it| it == record.variant())
            && self.category.is_none_or(|it| it.fits(record))
    }

    pub(super) fn admits_study(self, study: &Study) -> bool {
        let variant = study.tree.start().variant();
        self.variant.is_none_or(|it| it == variant)
            && self.category.is_none_or(|it| it == Category::Studies)
    }
}
