//! Puzzles to solve on paper. A worksheet is named by its puzzles' ids, so its address always
//! gives the same pages.

use super::choice::Filter;
use crate::app::common::Context;
use crate::coach::Puzzle;

pub const PUZZLES_A_PAGE: usize = 6;
/// Their answers fit one page.
const MOST_PUZZLES: usize = 4 * PUZZLES_A_PAGE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorksheetView {
    pub puzzles: Vec<Puzzle>,
    pub can_add_page: bool,
}

/// The puzzles of `all` that `ids` name, each once.
pub(super) fn puzzles<'a>(ids: &[String], all: &'a [Puzzle]) -> Vec<&'a Puzzle> {
    let is_first = |&(place, id): &(usize, &String)| !ids[..place].contains(id);
    let named = ids.iter().enumerate().filter(is_first);
    let found = named.filter_map(|(_, id)| all.iter().find(|it| it.id == *id));
    found.take(MOST_PUZZLES).collect()
}

pub(super) fn can_add_page(ids: &[String], filter: Filter, all: &[Puzzle]) -> bool {
    let is_spare = |it: &Puzzle| filter.admits(it) && !ids.contains(&it.id);
    ids.len() < MOST_PUZZLES && all.iter().any(is_spare)
}

/// Adds a page of puzzles, or as many as are left, with its easiest first.
pub(super) fn add_page(
    ids: &mut Vec<String>,
    filter: Filter,
    all: &[Puzzle],
    context: &mut Context,
) {
    let mut spare: Vec<_> = all.iter().filter(|it| !ids.contains(&it.id)).collect();
    let mut page = Vec::new();
    while page.len() < PUZZLES_A_PAGE.min(MOST_PUZZLES.saturating_sub(ids.len()))
        && let Some(puzzle) = filter.choose(spare.iter().copied(), "", context)
    {
        spare.retain(|it| it.id != puzzle.id);
        page.push(puzzle);
    }
    page.sort_by_key(|it| (it.difficulty, it.solution.len()));
    ids.extend(page.into_iter().map(|it| it.id.clone()));
}
