//! The puzzle of each calendar day, and the streak of days on which it was solved.

use crate::app::common::Context;
use crate::app::store::DailyResult;
use crate::coach::{Goal, Puzzle};
use crate::rules::Variant;

const MINUTES_A_DAY: i64 = 24 * 60;
/// The calendars of two places differ by up to this many days.
const ZONES_APART: i64 = 2;

/// The calendar day at `time`, counted from 1970, where the clock is `zone` minutes ahead of UTC.
pub(super) fn day(time: u64, zone: i32) -> i64 {
    ((time / 60_000) as i64 + i64::from(zone)).div_euclid(MINUTES_A_DAY)
}

pub(super) fn today(context: &Context) -> i64 {
    day(context.now, context.zone_minutes)
}

/// One of Ultimate's wins that is neither obvious nor long.
pub(super) fn puzzle(all: &[Puzzle], day: i64) -> Option<&Puzzle> {
    let suits = |it: &&Puzzle| {
        it.variant == Variant::Ultimate
            && it.goal != Goal::Draw
            && it.difficulty > 1
            && it.solution.len() <= 9
    };
    let place = day.checked_rem_euclid(all.iter().filter(suits).count() as i64)?;
    all.iter().filter(suits).nth(place as usize)
}

pub(super) fn is_solved(day: i64, context: &Context) -> bool {
    context.store.daily_result(day).is_some()
}

pub(super) fn record(day: i64, context: &mut Context) {
    if !is_solved(day, context) {
        let result = DailyResult {
            time: context.now,
            zone: context.zone_minutes,
        };
        context.store.put_daily_result(day, result);
    }
}

/// The days solved in a row, up to today or yesterday.
///
/// A journey neither breaks it nor shortens it. Crossing the date line one way skips a date, so a
/// gap is also measured in the time zone of the day before it. Crossing the other way leaves
/// solved days ahead of today, which count. Days further ahead come from a wrong clock.
pub(super) fn streak(context: &Context) -> usize {
    let today = today(context);
    let ahead = (1..=ZONES_APART).take_while(|days| is_solved(today + days, context));
    let mut earlier = today + ahead.count() as i64;
    let mut later = today;
    let mut later_time = context.now;
    let mut length = 0;
    while later - earlier <= 1 + ZONES_APART {
        if let Some(result) = context.store.daily_result(earlier) {
            if later.min(day(later_time, result.zone)) - earlier > 1 {
                break;
            }
            length += 1;
            later = earlier;
            later_time = result.time;
        }
        earlier -= 1;
    }
    length
}
