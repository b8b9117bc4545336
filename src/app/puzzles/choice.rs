//! Which puzzle comes next.

use super::{results, task::Task};
use crate::app::common::Context;
use crate::coach::{Kind, Puzzle};
use crate::rules::Variant;

/// Puzzles come from up to this far below the person's rating, so that most are solved.
const EASIEST: u16 = 200;
/// The width of the range of ratings that they come from.
const SPREAD: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    All,
    Theme(Kind),
    /// The person's own proven errors.
    Errors,
}

impl Topic {
    /// Its name in addresses.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Theme(kind) => kind.name(),
            Self::Errors => "mistakes",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let mut all = [Self::All, Self::Errors]
            .into_iter()
            .chain(Kind::ALL.map(Self::Theme));
        all.find(|it| it.name() == name)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::All => "All themes",
            Self::Theme(kind) => kind.title(),
            Self::Errors => "Your mistakes",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    pub variant: Variant,
    pub topic: Topic,
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            variant: Variant::Ultimate,
            topic: Topic::All,
        }
    }
}

impl Filter {
    pub(super) fn admits(self, puzzle: &Puzzle) -> bool {
        puzzle.variant == self.variant
            && match self.topic {
                Topic::Theme(kind) => puzzle.themes.contains(&kind),
                Topic::All | Topic::Errors => true,
            }
    }

    /// This topic, under another variant if this one has no puzzle of it.
    pub(super) fn widened(self, all: &[Puzzle]) -> Self {
        let others = [
            self.variant,
            Variant::Ultimate,
            Variant::Nested,
            Variant::UltimateCount,
        ];
        let mut filters = others.into_iter().map(|variant| Self { variant, ..self });
        filters
            .find(|filter| all.iter().any(|it| filter.admits(it)))
            .unwrap_or(self)
    }

    /// An untried puzzle near the person's rating, or when all are tried, any but the `last`.
    pub(super) fn choose<'a>(
        self,
        all: &'a [Puzzle],
        last: &str,
        context: &mut Context,
    ) -> Option<&'a Puzzle> {
        let rating = results::rating(&context.store, "").0.points();
        let target = rating.saturating_sub(EASIEST) + (context.random() % SPREAD) as u16;
        all.iter().filter(|it| self.admits(it)).min_by_key(|it| {
            let is_tried = results::is_tried(&context.store, &it.id);
            let distance = target.abs_diff(results::worth(it.difficulty));
            (it.id == last, is_tried, distance, context.random())
        })
    }
}

/// One of the errors that are not yet put right, and the `last` only if there is no other.
pub(super) fn error(last: &str, variant: Option<Variant>, context: &mut Context) -> Option<Task> {
    let luck = context.random() as usize;
    let ids = context.store.unmended_errors();
    let shuffled = (0..ids.len()).map(|place| ids[(luck % ids.len() + place) % ids.len()]);
    let again = ids
        .iter()
        .copied()
        .filter(|&id| id == last && variant.is_none());
    let ids = shuffled.filter(|&id| id != last).chain(again);
    (ids.filter_map(|id| Task::of_error(id, context)))
        .find(|task| variant.is_none_or(|variant| variant == task.game.variant()))
}
