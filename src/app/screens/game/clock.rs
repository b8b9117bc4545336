//! What the clocks show, and when a flag falls.
//!
//! A person's own page is the judge of their time. In a live game it starts their clock when a move
//! arrives and sends what is left with their reply, so the time on the way is nobody's.

use super::{allowance::allowance, state::Game};
use crate::app::common::Context;
use crate::app::store::Seat;
use crate::rules::{Board, Player};

/// One side's clock. While it runs, it shows `left` less the time from `since`, down to `floor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockView {
    pub left: u32,
    pub since: Option<u64>,
    pub floor: u32,
}

impl ClockView {
    /// The milliseconds on show at `now`.
    pub fn at(self, now: u64) -> u32 {
        let spent = self.since.map_or(0, |since| now.saturating_sub(since));
        let left = u64::from(self.left).saturating_sub(spent) as u32;
        left.max(self.floor)
    }
}

impl Game {
    pub(super) fn clock_view(&self, side: Player) -> Option<ClockView> {
        let record = self.record();
        let clock = record.clock?;
        let is_to_move = record.outcome().is_none() && record.position().turn() == side;
        let since = clock.since.filter(|_| is_to_move);
        let left = if record.is_flagged(side) {
            0
        } else {
            clock.left(side)
        };
        let floor = since
            .and(allowance(record))
            .map_or(left, |most| left - most);
        Some(ClockView { left, since, floor })
    }

    /// When the flag of the side to move falls, if nothing happens before.
    pub fn deadline(&self, context: &Context) -> Option<u64> {
        let record = self.record();
        let is_on = record.outcome().is_none() && context.store.is_whole();
        let clock = record.clock.filter(|_| is_on)?;
        let turn = record.position().turn();
        match record.seats.of(turn) {
            Seat::Person => Some(clock.since? + u64::from(clock.left(turn))),
            Seat::Computer(_) => None,
            Seat::Friend => self.friends_deadline(clock, turn),
        }
    }

    /// Ends the game if its deadline has passed.
    pub fn keep_time(&mut self, context: &mut Context) {
        let Some(mut clock) = self.record().clock.filter(|_| context.store.is_whole()) else {
            return;
        };
        let now = context.now;
        if self
            .deadline(context)
            .is_some_and(|deadline| deadline <= now)
        {
            clock.flagged[self.record().position().turn() as usize] = true;
            self.change_slot();
        } else if self.record().outcome().is_none() && clock.since > Some(now) {
            // The device's date has been set back.
            clock.since = Some(now);
        } else {
            return;
        }
        if self.record().friend().is_some() {
            self.set_clock_by_link(clock, context);
        } else {
            self.slot_mut().edit(context, |record| {
                record.clock = Some(clock);
                record.time = now.max(record.time);
            });
        }
    }
}
