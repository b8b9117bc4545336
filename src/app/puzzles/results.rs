//! The first try at each puzzle, and the rating that is worked out from those.

use crate::app::common::Context;
use crate::app::store::{Fields, Finish, Rating, Store};
use crate::coach::Puzzle;

const PREFIX: &str = "puzzle.";
/// A newcomer starts among the obvious moves, and a few puzzles lift a good player out of them.
const FIRST_RATING: u16 = 600;

/// The rating of a puzzle of this `difficulty`.
pub(super) fn worth(difficulty: u8) -> u16 {
    200 * (u16::from(difficulty) + 1)
}

pub(super) fn is_tried(store: &Store, id: &str) -> bool {
    store.get(&[PREFIX, id].concat()).is_some()
}

/// Says whether this is the first result, which alone counts. Each puzzle has one key, so none
/// can count twice.
pub(super) fn record(puzzle: &Puzzle, is_solved: bool, context: &mut Context) -> bool {
    let is_first = !is_tried(&context.store, &puzzle.id);
    if is_first {
        // Results stay in the order that they came, even if the clock is set back.
        let latest = results(&context.store)
            .last()
            .map_or(0, |it| it.time.saturating_add(1));
        let mut fields = Fields::default();
        fields
            .add("time", &context.now.max(latest))
            .add("difficulty", &puzzle.difficulty)
            .add_if(is_solved, "solved", &1);
        context.store.put(&[PREFIX, &puzzle.id].concat(), fields.0);
    }
    is_first
}

struct Try<'a> {
    id: &'a str,
    time: u64,
    difficulty: u8,
    is_solved: bool,
}

/// Oldest first.
fn results(store: &Store) -> Vec<Try<'_>> {
    let mut results: Vec<Try> = Vec::new();
    for (key, text) in store.with_prefix(PREFIX) {
        let fields = Fields(text.as_str());
        if let (Some(time), Some(difficulty @ 1..=10)) =
            (fields.number("time"), fields.number("difficulty"))
        {
            let result = Try {
                id: &key[PREFIX.len()..],
                time,
                difficulty: difficulty as u8,
                is_solved: fields.has("solved"),
            };
            results.insert(results.partition_point(|it| it.time <= time), result);
        }
    }
    results
}

/// The person's rating, and the points by which the puzzle `id` changed it.
pub(super) fn rating(store: &Store, id: &str) -> (Rating, Option<i32>) {
    let (mut rating, mut change) = (Rating::new(FIRST_RATING), None);
    for result in results(store) {
        let before = rating.points();
        let finish = if result.is_solved {
            Finish::WIN
        } else {
            Finish::LOSS
        };
        rating = rating.after(worth(result.difficulty), finish);
        if result.id == id {
            change = Some(i32::from(rating.points()) - i32::from(before));
        }
    }
    (rating, change)
}
