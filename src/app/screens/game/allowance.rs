//! How much of its time a side may spend on a move, and charging it for that.

use crate::app::store::Record;
use crate::protocol::Limits;
use crate::rules::Board;

/// The most milliseconds that the side to move can be charged. The computer allows itself an even
/// share of its time and most of the increment, and pays no more however slow or hidden its tab is.
pub(super) fn allowance(record: &Record) -> Option<u32> {
    let clock = record.clock?;
    let position = record.position();
    let left = clock.left(position.turn());
    if record.seats.of(position.turn()).level().is_none() {
        return Some(left);
    }
    let moves_to_go = position.open_cells().len() as u32 / 2 + 2;
    let share = left / moves_to_go + 750 * u32::from(clock.control.increment);
    Some(share.min(left / 2))
}

/// Charges the side to move for the move that it is about to make.
pub(super) fn press_clock(record: &mut Record, now: u64) {
    let turn = record.position().turn();
    if let Some((most, clock)) = allowance(record).zip(record.clock.as_mut()) {
        clock.press(turn, now, most);
    }
}

/// Without a clock a level's budget is in nodes alone, so it plays alike on every device.
pub(super) fn limits(record: &Record) -> Limits {
    allowance(record).map_or(Limits::NONE, |millis| Limits::millis(millis.max(1).into()))
}
