//! The rating that is worked out from the first try at each puzzle.

use crate::app::common::Context;
use crate::app::store::{Finish, PuzzleResult, Rating, Store};
use crate::coach::Puzzle;

/// A newcomer starts among the obvious moves, and a few puzzles lift a good player out of them.
const FIRST_RATING: u16 = 600;

/// The rating of a puzzle of this `difficulty`.
pub(super) fn worth(difficulty: u8) -> u16 {
    200 * (u16::from(difficulty) + 1)
}

/// Says whether this is the first result, which alone counts.
pub(super) fn record(puzzle: &Puzzle, solved: bool, context: &mut Context) -> bool {
    if context.store.is_tried(&puzzle.id) {
        return false;
    }
    // Results stay in the order that they came, even if the clock is set back.
    let latest = context.store.puzzle_results().pop();
    let earliest = latest.map_or(0, |(_, result)| result.time.saturating_add(1));
    let result = PuzzleResult {
        time: context.now.max(earliest),
        difficulty: puzzle.difficulty,
        solved,
    };
    context.store.put_puzzle_result(&puzzle.id, result);
    true
}

fn after(rating: Rating, result: PuzzleResult) -> Rating {
    let finish = if result.solved {
        Finish::WIN
    } else {
        Finish::LOSS
    };
    rating.after(worth(result.difficulty), finish)
}

pub(super) fn current(store: &Store) -> Rating {
    let results = store.puzzle_results().into_iter().map(|(_, it)| it);
    results.fold(Rating::new(FIRST_RATING), after)
}

/// The points by which the puzzle `id` changed the rating.
pub(super) fn change(store: &Store, id: &str) -> Option<i32> {
    let mut rating = Rating::new(FIRST_RATING);
    for (tried, result) in store.puzzle_results() {
        let before = rating.points();
        rating = after(rating, result);
        if tried == id {
            return Some(i32::from(rating.points()) - i32::from(before));
        }
    }
    None
}
