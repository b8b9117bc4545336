//! The score of a pairing, worked out from the records each time.

use super::{
    cache::Store,
    fields,
    items::Change,
    record::{Counting, Record},
    seats::Seats,
};
use crate::rules::{Outcome, Player, Variant};
use std::collections::BTreeMap;

/// Under this and an origin: the totals of format 1, a field for each pairing.
pub(super) const BALANCE: &str = "balance.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub x: u64,
    pub o: u64,
    pub draws: u64,
}

pub(super) fn pairing(variant: Variant, seats: Seats) -> String {
    format!("{variant} {}", seats.name())
}

/// Each pairing's wins for X, wins for O and draws.
pub(super) fn read_balance(text: &str) -> Option<BTreeMap<String, [u32; 3]>> {
    let read = |(pairing, totals): (String, String)| {
        let totals: Option<Vec<_>> = totals.split(' ').map(|it| it.parse().ok()).collect();
        Some((pairing, totals?.try_into().ok()?))
    };
    fields::read::<Vec<_>>(text)?
        .into_iter()
        .map(read)
        .collect()
}

fn reset_key(variant: Variant, seats: Seats) -> String {
    format!("reset.{}", pairing(variant, seats))
}

fn scored(store: &Store, variant: Variant, seats: Seats) -> impl Iterator<Item = &Record> {
    store.games().iter().map(|it| &**it).filter(move |it| {
        it.counting == Counting::Scored && it.variant() == variant && it.players() == Some(seats)
    })
}

/// The results since the score was last reset, on top of the carried totals if it never was.
pub fn score(store: &Store, variant: Variant, seats: Seats) -> Score {
    let reset = (store.get(&reset_key(variant, seats))).and_then(|time| time.parse::<u64>().ok());
    let mut counts = [0_u64; 3];
    for (_, balance) in store.with_prefix(BALANCE).filter(|_| reset.is_none()) {
        let totals = read_balance(balance).and_then(|mut it| it.remove(&pairing(variant, seats)));
        for (count, total) in counts.iter_mut().zip(totals.unwrap_or_default()) {
            *count += u64::from(total);
        }
    }
    for record in scored(store, variant, seats).filter(|it| Some(it.time) > reset) {
        match record.outcome() {
            Some(Outcome::Win(Player::X)) => counts[0] += 1,
            Some(Outcome::Win(Player::O)) => counts[1] += 1,
            Some(Outcome::Draw) => counts[2] += 1,
            None => {}
        }
    }
    let [x, o, draws] = counts;
    Score { x, o, draws }
}

/// The change that starts a score afresh. It goes by the games' times and not the clock, which
/// may have been set back since.
pub fn reset_score(store: &Store, variant: Variant, seats: Seats) -> Change {
    let latest = scored(store, variant, seats).map(|it| it.time).max();
    let time = latest.unwrap_or(0).to_string();
    (reset_key(variant, seats), Some(time))
}
