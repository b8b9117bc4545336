//! `rate`: one player against the ladder.

use super::json::Rated;
use super::session::Session;
use crate::arena::{Entrant, Standings, schedule};
use crate::protocol::Level;
use crate::rules::{Board, Position};
use crate::terminal::{Failure, args::Rate};
use std::io::Write;
use std::ops::ControlFlow;

/// The ladder was measured from the empty board. Its levels vary their own play.
const OPENING_PLIES: usize = 0;

pub fn run(start: Position, options: &Rate, output: &mut dyn Write) -> Result<(), Failure> {
    let ladder = Level::LADDER.iter();
    let ratings = ladder
        .clone()
        .map(|it| it.rating(start.variant()).map(f64::from));
    let ratings: Vec<_> = ratings.collect::<Option<_>>().ok_or(Failure::Usage(
        "classic has no ladder to be rated on: play a match against best, which never loses",
    ))?;
    let mut entrants = vec![options.player.clone()];
    entrants.extend(ladder.copied().map(Entrant::rung));
    let mut labels = vec!["A".to_owned()];
    labels.extend(entrants[1..].iter().map(ToString::to_string));

    let games = options.games as usize;
    let mut arena = options.arena.open(&entrants, start, OPENING_PLIES)?;
    let mut session = Session::new(labels, start, &options.arena, Some(games), output);
    session.introduce(&entrants[..1], &arena)?;
    let rating = |standings: &Standings| standings.performance(0, |rung| ratings[rung - 1]);
    while session.standings.games < games && !arena.is_stopped() {
        let estimate = rating(&session.standings).map(|it| it.value);
        let stage = schedule::ladder_stage(&ratings, estimate, session.standings.games, games);
        arena.play(stage, |record| {
            session.add(record)?;
            if let Some(rating) = rating(&session.standings) {
                session.show_progress(format!("rating {:.0} ±{:.0}", rating.value, rating.margin));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        let own = &session.standings.players[0];
        if let Some(cause) = &own.first_forfeit
            && own.forfeits == session.standings.games
            && !arena.is_stopped()
        {
            return Err(Failure::Unrated {
                player: options.player.to_string(),
                forfeit: cause.clone(),
            });
        }
    }
    let rated = Rated::from(rating(&session.standings));
    let text = describe(&session.standings, &ratings, &rated);
    session.finish(&arena, arena.is_stopped(), &text, &rated)
}

fn describe(standings: &Standings, ratings: &[f64], rated: &Rated) -> String {
    let mut text = String::new();
    for (rung, tally) in standings.results(0) {
        text += &format!("Against level {rung} ({}): {tally}\n", ratings[rung - 1]);
    }
    if let Some((rating, [low, high])) = rated.rating.zip(rated.interval) {
        text += &format!("Rating of A: {rating} (95% interval {low} to {high})\n");
    }
    text
}
