//! `match` and `rate`: the games as they end, and what they show.

mod json;
mod rate;
mod session;
mod text;

pub(super) use rate::run as rate;

use super::Failure;
use super::args::MatchOptions;
use crate::arena::{Entrant, schedule};
use crate::rules::Position;
use session::Session;
use std::io::Write;
use std::ops::ControlFlow;

/// Each player is known by one of these.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Plays every two of `entrants` against each other, and prints the result.
pub(crate) fn run(
    start: Position,
    entrants: &[Entrant],
    options: &MatchOptions,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    let players = entrants.len();
    if !(2..=LETTERS.len()).contains(&players) {
        return Err(Failure::Usage("a match needs 2 to 26 players"));
    }
    if players > 2 && options.sprt.is_some() {
        return Err(Failure::Usage("--sprt compares two players"));
    }
    let opening_plies = options.opening_plies(&start);
    let mut arena = options.arena.open(entrants, start, opening_plies)?;
    let labels = LETTERS.chars().take(players).map(String::from).collect();
    let in_all = options.games().map(|it| it * players * (players - 1) / 2);
    let mut session = Session::new(labels, start, &options.arena, in_all, output);
    session.introduce(entrants, &arena)?;
    let fixtures = schedule::round_robin(players, options.games().unwrap_or(usize::MAX));
    arena.play(fixtures, |record| {
        session.add(record)?;
        let tally = session.standings.between([0, 1]);
        let sprt = options.sprt.map(|gain| tally.sprt(gain));
        if players == 2 {
            session.show_progress(text::score_so_far(&tally, sprt));
        }
        Ok(match sprt.and_then(|sprt| sprt.is_stronger) {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        })
    })?;
    let (standings, tally) = (&session.standings, session.standings.between([0, 1]));
    let sprt = options.sprt.map(|gain| (gain, tally.sprt(gain)));
    let is_decided = sprt.is_some_and(|(_, sprt)| sprt.is_stronger.is_some());
    let is_interrupted = arena.is_stopped() && !is_decided;
    if players == 2 {
        let (text, json) = (text::duel(&tally, sprt), json::Duel::new(&tally, sprt));
        session.finish(&arena, is_interrupted, &text, &json)
    } else {
        let table = json::RoundRobin::new(entrants, &session.labels, standings);
        session.finish(&arena, is_interrupted, &text::table(&table), &table)
    }
}
