//! The results of `match`, to read.

use super::json::{Results, RoundRobin};
use crate::arena::statistics::{SPRT_BOUND, Sprt, Tally, elo};

/// For the progress bar.
pub fn score_so_far(tally: &Tally, sprt: Option<Sprt>) -> String {
    let [rating, low, high] = tally.score().map(difference);
    let evidence = sprt.map(|it| format!(", LLR {:.2}", it.llr));
    let evidence = evidence.unwrap_or_default();
    format!("{tally}, Elo {rating} ({low} to {high}){evidence}")
}

pub fn duel(tally: &Tally, sprt: Option<(f64, Sprt)>) -> String {
    let [wins, draws, losses] = tally.record();
    let percent = 100.0 * tally.score()[0];
    let [rating, low, high] = tally.score().map(difference);
    let mut text = format!(
        "A: wins {wins}, draws {draws}, losses {losses}, score {percent:.1}%\n\
         Elo of A against B: {rating} (95% interval {low} to {high})\n"
    );
    if let Some((gain, Sprt { llr, is_stronger })) = sprt {
        let conclusion = match is_stronger {
            Some(true) => "A is stronger".to_owned(),
            Some(false) => format!("A is not {gain} Elo stronger"),
            None => "undecided".to_owned(),
        };
        text += &format!("SPRT: {conclusion} (LLR {llr:.2}, bounds ±{SPRT_BOUND:.2})\n");
    }
    text
}

pub fn table(table: &RoundRobin) -> String {
    let row = |cells: [&str; 6]| {
        let [rating, interval, wins, draws, losses, player] = cells;
        format!("{rating:>6}  {interval:>14}  {wins:>5}  {draws:>5}  {losses:>6}  {player}\n")
    };
    let mut text = row([
        "Rating",
        "95% interval",
        "Wins",
        "Draws",
        "Losses",
        "Player",
    ]);
    for standing in &table.ratings {
        let (rating, interval) = match standing.rated.rating.zip(standing.rated.interval) {
            Some((rating, [low, high])) => (format!("{rating:+}"), format!("{low:+} to {high:+}")),
            None => Default::default(),
        };
        let Results {
            wins,
            draws,
            losses,
        } = standing.results;
        let [wins, draws, losses] = [wins, draws, losses].map(|count| count.to_string());
        let player = format!("{} {}", standing.player, standing.name);
        text += &row([&rating, &interval, &wins, &draws, &losses, &player]);
    }
    text
}

fn difference(score: f64) -> String {
    match elo(score) {
        Some(rating) => format!("{:+}", rating.round() as i32),
        None if score > 0.5 => "+infinity".to_owned(),
        None => "-infinity".to_owned(),
    }
}
