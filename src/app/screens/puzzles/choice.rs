//! Which puzzle comes next.

use super::rating;
use crate::app::common::Context;
use crate::coach::{Puzzle, Theme};
use crate::rules::Variant;

/// Puzzles come from up to this far below the person's rating, so that most are solved.
const EASIEST: u16 = 200;
/// The width of the range of ratings that they come from.
const SPREAD: u32 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    All,
    Theme(Theme),
    /// The person's own proven errors.
    Mistakes,
}

impl Topic {
    /// Its name in addresses.
    pub(super) fn name(self) -> Option<&'static str> {
        match self {
            Self::All => None,
            Self::Theme(theme) => Some(theme.name()),
            Self::Mistakes => Some("mistakes"),
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "all" => Some(Self::All),
            "mistakes" => Some(Self::Mistakes),
            _ => Theme::named(name).map(Self::Theme),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn of(puzzle: &Puzzle) -> Self {
        match puzzle.difficulty {
            ..=3 => Self::Easy,
            4..=6 => Self::Medium,
            7.. => Self::Hard,
        }
    }

    /// Its name in addresses and messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }
}

/// The puzzles that an address asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Choice {
    /// With none, the person's own, unless only another has the theme.
    pub variant: Option<Variant>,
    pub topic: Topic,
    pub difficulty: Option<Difficulty>,
}

impl Choice {
    /// The nearest filter that admits any of `all`. The difficulty gives way first, then the topic.
    pub fn resolve(self, preferred: Variant, all: &[Puzzle]) -> Filter {
        let asked = Filter {
            variant: self.variant.unwrap_or(preferred),
            topic: self.topic,
            difficulty: None,
        };
        let is_stocked = |filter: &Filter| filter.count(all) > 0;
        let others = [Variant::Ultimate, Variant::Nested, Variant::UltimateCount]
            .into_iter()
            .filter(|_| self.variant.is_none())
            .map(|variant| Filter { variant, ..asked });
        let themed = [asked].into_iter().chain(others).find(is_stocked);
        let themed = themed.unwrap_or(Filter::whole(asked.variant));
        let graded = Filter {
            difficulty: self.difficulty.filter(|_| self.topic != Topic::Mistakes),
            ..themed
        };
        if is_stocked(&graded) { graded } else { themed }
    }
}

/// The puzzles that are being served.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    pub variant: Variant,
    pub topic: Topic,
    /// With none, the person's rating alone decides.
    pub difficulty: Option<Difficulty>,
}

impl Filter {
    pub(super) fn whole(variant: Variant) -> Self {
        Self {
            variant,
            topic: Topic::All,
            difficulty: None,
        }
    }

    pub(super) fn admits(self, puzzle: &Puzzle) -> bool {
        let has_theme = match self.topic {
            Topic::Theme(theme) => puzzle.themes.contains(&theme),
            Topic::All | Topic::Mistakes => true,
        };
        let is_as_hard = self
            .difficulty
            .is_none_or(|it| it == Difficulty::of(puzzle));
        puzzle.variant == self.variant && has_theme && is_as_hard
    }

    pub(super) fn count(self, all: &[Puzzle]) -> usize {
        all.iter().filter(|it| self.admits(it)).count()
    }

    /// An untried puzzle near the person's rating, or when all are tried, any but the `last`.
    pub(super) fn choose<'a>(
        self,
        all: impl IntoIterator<Item = &'a Puzzle>,
        last: &str,
        context: &mut Context,
    ) -> Option<&'a Puzzle> {
        let points = rating::current(&context.store).points();
        let target = points.saturating_sub(EASIEST) + (context.random() % SPREAD) as u16;
        all.into_iter()
            .filter(|it| self.admits(it))
            .min_by_key(|it| {
                let is_tried = context.store.is_tried(&it.id);
                // Repeats go round all the puzzles, not just the nearest few.
                let distance = (!is_tried).then(|| target.abs_diff(rating::worth(it.difficulty)));
                (it.id == last, is_tried, distance, context.random())
            })
    }
}
