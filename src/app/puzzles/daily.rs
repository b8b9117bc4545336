//! The puzzle of each calendar day, and the streak of days on which it was solved.

use crate::app::common::Context;
use crate::app::store::Fields;
use crate::coach::{Goal, Puzzle};
use crate::rules::Variant;

const PREFIX: &str = "daily.";
const MINUTES_A_DAY: i64 = 24 * 60;
/// The calendars of two places differ by up to this many days.
const ZONES_APART: i64 = 2;

/// The calendar day at `time`, counted from 1970, where the clock is `zone` minutes ahead of UTC.
fn day(time: u64, zone: i64) -> i64 {
    ((time / 60_000) as i64 + zone).div_euclid(MINUTES_A_DAY)
}

pub(super) fn today(context: &Context) -> i64 {
    day(context.now, context.zone_minutes.into())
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

/// When a day's puzzle was solved, and in which time zone.
fn solved(day: i64, context: &Context) -> Option<(u64, i64)> {
    let fields = Fields(context.store.get(&format!("{PREFIX}{day}"))?);
    let zone: i32 = fields.get("zone")?.parse().ok()?;
    Some((fields.number("time")?, zone.into()))
}

pub(super) fn is_solved(day: i64, context: &Context) -> bool {
    solved(day, context).is_some()
}

pub(super) fn record(day: i64, context: &mut Context) {
    if !is_solved(day, context) {
        let mut fields = Fields::default();
        fields
            .add("time", &context.now)
            .add("zone", &context.zone_minutes);
        context.store.put(&format!("{PREFIX}{day}"), fields.0);
    }
}

/// The days solved in a row, up to today or yesterday.
///
/// A journey neither breaks it nor shortens it. Crossing the date line one way skips a date, so a
/// gap is also measured in the time zone of the day before it. Crossing the other way leaves
/// solved days ahead of today, which count. Days further ahead come from a wrong clock.
pub(super) fn streak(context: &Context) -> usize {
    let today = today(context);
    let (mut length, mut later) = (0, (today, context.now));
    let ahead = (1..=ZONES_APART).take_while(|days| is_solved(today + days, context));
    let mut earlier = today + ahead.count() as i64;
    while later.0 - earlier <= 1 + ZONES_APART {
        if let Some((time, zone)) = solved(earlier, context) {
            if later.0.min(day(later.1, zone)) - earlier > 1 {
                break;
            }
            (length, later) = (length + 1, (earlier, time));
        }
        earlier -= 1;
    }
    length
}
