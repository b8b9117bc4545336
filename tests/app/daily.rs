//! The daily puzzle and its streak, across midnight, time zones and a changed clock.

use crate::browser::{Browser, NOW};
use crate::tab::Tab;
use ninefold::app::{common::Command, screens::puzzles::Action};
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
            .daily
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
        (
            view.daily.streak,
            view.daily.is_today_solved,
            view.is_solved
        ),
        (3, false, false)
    );
    assert_eq!(set_clock(&mut tab, 4, 0, 2).puzzle_view().daily.streak, 0);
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
        (
            view.is_solved,
            view.daily.streak,
            view.daily.is_today_solved
        ),
        (true, 1, false)
    );
    assert_eq!(tab.act(Action::Daily).solve().puzzle_view().daily.streak, 2);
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

fn wait_minutes(tab: &mut Tab, minutes: u64) -> &mut Tab {
    tab.browser().wait(minutes * 60_000);
    tab
}

#[test]
fn a_reload_after_midnight_keeps_the_puzzle_and_the_streak() {
    for moves_before_midnight in [0, 1] {
        let mut tab = Tab::new();
        streaks(&mut tab, &[(0, 12, 0)]);
        let puzzle = wait_minutes(set_clock(&mut tab, 1, 23, 0), 57)
            .act(Action::Daily)
            .puzzle();
        let mut own = puzzle
            .solution
            .iter()
            .step_by(2)
            .copied()
            .map(Command::Press);
        own.by_ref()
            .take(moves_before_midnight)
            .for_each(|press| _ = tab.act(press));
        let before = tab.panel().board;
        assert_eq!(wait_minutes(&mut tab, 5).reload().panel().board, before);
        own.for_each(|press| _ = tab.act(press));
        assert_eq!(
            tab.panel().message,
            "That counts for its own day. Next brings today's puzzle."
        );
        assert_eq!(tab.puzzle_view().daily.streak, 2);
        assert_eq!(tab.act(Action::Next).solve().puzzle_view().daily.streak, 3);
    }
}

#[test]
fn the_next_noon_daily_is_that_days_puzzle_whatever_was_begun() {
    let mut tab = Tab::new();
    streaks(&mut tab, &[(0, 12, 0)]);
    set_clock(&mut tab, 1, 12, 0).act(Action::Reveal).solve();
    let yesterday = set_clock(&mut tab, 2, 12, 0)
        .act(Action::Reveal)
        .puzzle_view()
        .daily
        .shown;
    // The tab stays in view, so nothing tells it of midnight.
    let view = wait_minutes(&mut tab, 24 * 60)
        .act(Action::Daily)
        .puzzle_view();
    assert_eq!(view.daily.shown, yesterday.map(|day| day + 1));
    assert_eq!(tab.puzzle(), daily(3, 12, 0));
    assert!(tab.solve().puzzle_view().daily.is_today_solved);
}

#[test]
fn a_puzzle_left_on_show_overnight_says_that_it_is_not_todays() {
    let mut tab = Tab::new();
    set_clock(&mut tab, 0, 12, 0).visit("#puzzle=daily");
    let message = wait_minutes(&mut tab, 24 * 60)
        .act(Command::Leave)
        .panel()
        .message;
    assert!(message.starts_with("This is not today's puzzle."));
    assert_eq!(
        tab.solve()
            .act(Action::Next)
            .solve()
            .puzzle_view()
            .daily
            .streak,
        2
    );
}

#[test]
fn two_tabs_at_the_daily_puzzle_do_not_keep_each_other_writing() {
    let mut tab = Tab::at("#puzzle=daily");
    let before = tab.window.own.borrow().clone();
    assert_eq!(
        *wait_minutes(&mut tab, 5).refresh().window.own.borrow(),
        before
    );
}
