//! The daily puzzle and its streak, across midnight, time zones and a changed clock.

use crate::browser::{Browser, NOW};
use crate::tab::Tab;
use ninefold::app::{common::Command, puzzles::Action};
use ninefold::coach::Puzzle;

const HOUR: i64 = 3_600_000;

/// Sets the clock to `hour` of `day` where it is `zone` hours ahead of UTC. Day 0 follows [`NOW`].
fn set_clock(tab: &mut Tab, day: i64, hour: i64, zone: i64) -> &mut Tab {
    let midnight = (NOW as i64 / (24 * HOUR) + 1) * 24 * HOUR;
    tab.browser()
        .set_clock((midnight + (24 * day + hour - zone) * HOUR) as u64);
    tab.app.context.zone_minutes = 60 * zone as i32;
    tab.refresh()
}

fn daily(day: i64, hour: i64, zone: i64) -> Puzzle {
    set_clock(&mut Tab::new(), day, hour, zone)
        .visit("#puzzle=daily")
        .puzzle()
}

/// Solves the daily puzzle at each day, hour and zone, and gives the streak after each.
fn streaks(tab: &mut Tab, times: &[(i64, i64, i64)]) -> Vec<usize> {
    let solve = |&(day, hour, zone): &(i64, i64, i64)| {
        *tab = Tab::open(tab.browser(), "");
        set_clock(tab, day, hour, zone)
            .visit("#puzzle=daily")
            .solve()
            .puzzle_view()
            .streak
    };
    times.iter().map(solve).collect()
}

#[test]
fn a_calendar_day_has_one_puzzle_everywhere_and_half_a_year_has_no_repeat() {
    assert_eq!(
        [daily(0, 0, 14), daily(0, 23, -12)],
        [daily(0, 12, 0), daily(0, 12, 0)]
    );
    let mut tab = Tab::open(&Browser::default(), "#puzzle=daily");
    let mut ids: Vec<_> = (0..183)
        .map(|day| set_clock(&mut tab, day, 0, 0).puzzle_view().id)
        .collect();
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 183);
}

#[test]
fn a_streak_counts_each_day_once_and_ends_with_a_day_missed() {
    let mut tab = Tab::new();
    assert_eq!(
        streaks(&mut tab, &[(0, 0, 2), (0, 23, 2), (1, 23, 2), (2, 0, 2)]),
        [1, 1, 2, 3]
    );
    let view = set_clock(&mut tab, 3, 23, 2).puzzle_view();
    assert_eq!(
        (view.streak, view.is_today_solved, view.is_solved),
        (3, false, false)
    );
    assert_eq!(set_clock(&mut tab, 4, 0, 2).puzzle_view().streak, 0);
    assert_eq!(streaks(&mut tab, &[(4, 0, 2), (5, 9, 2)]), [1, 2]);
}

#[test]
fn a_puzzle_begun_before_midnight_is_finished_as_that_days() {
    let mut tab = Tab::new();
    let puzzle = set_clock(&mut tab, 0, 23, 0)
        .visit("#puzzle=daily")
        .puzzle();
    tab.act(Command::Press(puzzle.solution[0]));
    set_clock(&mut tab, 1, 0, 0);
    for &cell in puzzle.solution.iter().step_by(2).skip(1) {
        tab.act(Command::Press(cell));
    }
    let view = tab.puzzle_view();
    assert_eq!(
        (view.is_solved, view.streak, view.is_today_solved),
        (true, 1, false)
    );
    assert_eq!(tab.act(Action::Daily).solve().puzzle_view().streak, 2);
}

#[test]
fn a_journey_neither_breaks_a_streak_nor_adds_to_it() {
    // From Los Angeles late one evening to Sydney, where the next date has gone by.
    let over_the_date_line = [(0, 22, -8), (2, 8, 11), (3, 8, 11)];
    assert_eq!(streaks(&mut Tab::new(), &over_the_date_line), [1, 2, 3]);
    let and_back = [(0, 8, 11), (1, 1, 11), (0, 20, -8), (1, 9, -8), (2, 9, -8)];
    assert_eq!(streaks(&mut Tab::new(), &and_back), [1, 2, 2, 2, 3]);
}

#[test]
fn a_wrong_clock_leaves_the_streak_as_it_was() {
    let times = [(0, 9, 0), (1, 9, 0), (400, 9, 0), (-9000, 9, 0), (2, 9, 0)];
    assert_eq!(streaks(&mut Tab::new(), &times), [1, 2, 1, 1, 3]);
}
